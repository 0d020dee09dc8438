"""A scene for every view, built on real engine states."""

from dataclasses import replace

from engine import (
    Activity,
    Card,
    Deck,
    Length,
    Player,
    Team,
    apply,
    legal_actions,
    new_classic,
    new_quiz,
    new_turbo,
    new_whoonu,
)
from engine.actions import Deal, Draw
from engine.cranium.classic import Pawn
from engine.events import GiftRevealed
from voice_host.dialogue.panels import with_board
from voice_host.games import GAMES
from voice_host.meaning import Option, Reply
from voice_host.scene import (
    Caption,
    CardFace,
    ClockFace,
    LobbyFace,
    PhonePanel,
    Scene,
    SettingRow,
    VerdictFace,
)

NAMES = ("Ann", "Bob", "Cy", "Di")
SECRET = "lighthouse keeper"
THINGS = (
    *("Thunderstorms", "Pancakes for dinner", "Roller coasters", "Jigsaw puzzles", "Camping", "Karaoke"),
    *("Bubble wrap", "Snowball fights", "Second-hand bookshops", "Sushi", "Hammocks", "Fireworks"),
    *("Board games", "Gardening", "Long train rides", "Hot chocolate"),
)
_TEAMS = (
    ("Red", "Ann", "Bob"),
    ("Blue", "Cy", "Di"),
    ("The Otters", "Ed", "Flo"),
    ("Quizzly Bears", "Gus", "Hal"),
)
_CARDS = [Card("cameo-1", Activity.CAMEO, answer=SECRET, hint="a job", clues=("works by the sea",))]
_QUESTIONS = [Card("factoid-1", Activity.FACTOID, "Largest planet?", "Jupiter")]
_CLOCK = ClockFace(42, 60, running=False)
QUESTION = CardFace(
    "Selectaquest",
    "red",
    "Which of these animals has fingerprints almost like ours?",
    choices=("The koala", "The sea otter", "The raccoon", "The giant panda"),
)
CAMEO = CardFace("Cameo", "green", hint="a job", how="Cameo. Ann, act it out without a sound.")


def buttons(*labels):
    return tuple(Option(label, Reply(label)) for label in labels)


def teams(count=2):
    return [Team(name, tuple(map(Player, players))) for name, *players in _TEAMS[:count]]


def classic(*pawns, length=Length.FULL):
    state = new_classic(teams(max(2, len(pawns))), _CARDS, length=length)
    return replace(state, pawns=pawns or state.pawns)


def turbo(*spaces, length=Length.FULL):
    state = new_turbo(teams(len(spaces)), _CARDS, length=length, seed=1)
    return replace(state, spaces=spaces)


def performing():
    return apply(classic(), Draw(Deck.STAR_PERFORMER))[0]


def whoonu(names=NAMES, gifts=0):
    cards = [Card(f"thing-{index}", Activity.WHOONU, thing) for index, thing in enumerate(THINGS)]
    state, _ = apply(new_whoonu([Player(name) for name in names], cards), Deal())
    for _ in range(gifts):
        state, _ = apply(state, legal_actions(state)[0])
    return state


def said(*lines):
    """The host has the last word, and the speakers alternate."""
    return tuple(Caption("host" if (len(lines) - i) % 2 else "players", line) for i, line in enumerate(lines))


def _scored(state):
    return replace(
        state, seats=tuple(replace(s, score=n) for s, n in zip(state.seats, (7, 16, 11, 9), strict=True))
    )


def lobby_panel(*rows):
    games = SettingRow("Game", buttons("Classic Cranium", "Cranium Turbo", "Whoonu"), ("Cranium Turbo",))
    teams = (SettingRow(row, buttons("Fox", "Panda", "Tiger", "Penguin"), ("Fox",)) for row in rows)
    settings = (games, SettingRow("Length", buttons("quick", "full"), ("quick",)), *teams)
    return PhonePanel(
        "lobby", "Start when everyone is in", buttons=buttons("start the game"), settings=settings
    )


def showing(state, **fields):
    return with_board(Scene(**fields), state, GAMES) if state else Scene(**fields)


SEATED = Scene(players=NAMES)
PERFORMING = showing(
    performing(), players=NAMES, card=CAMEO, panels={"Ann": PhonePanel("secret", "", (SECRET,))}
)


def _scene(state, *lines, panel=None, **more):
    commands = buttons("pause", "repeat", "pass", "we were right", "skip", "undo", "last round")
    panels = {"Ann": replace(panel or PhonePanel(), commands=commands if state else ())}
    return showing(state, players=NAMES, captions=said(*lines), panels=panels, **more)


def views():
    """By name. The panels are Ann's."""
    blue, red = Deck.CREATIVE_CAT, Deck.DATA_HEAD
    spread = classic(Pawn(1, 5, scenic=True), Pawn(2, 3), Pawn(4, circle=red, held=(blue,)), Pawn(3))
    envelope = _scored(whoonu(gifts=3))
    things = THINGS[:6]
    rally = apply(on_planet := turbo(6, 3), legal_actions(on_planet)[0])[0]
    awards = tuple(
        (name, f"Mind reader: gave the favourite gift {n} times") for n, name in enumerate(NAMES, 2)
    )
    givers = ("Cy", "Di", "Bob", "Cy", "Di", "Bob")
    reveal = tuple(
        GiftRevealed(Card("", Activity.WHOONU, thing), (giver,), points)
        for points, (thing, giver) in enumerate(zip(things, givers, strict=True), start=1)
    )
    return {
        "set-up": _scene(
            None, "Ann, Bob, Cy and Di", "Take a seat on your phone, or say ready.", listening=True
        ),
        "lobby": _scene(
            None,
            "Welcome, Di.",
            panel=lobby_panel("Your team"),
            own_panel=lobby_panel(*NAMES),
            lobby=LobbyFace("Cranium Turbo, quick", (("Fox", NAMES[:2]), ("Panda", NAMES[2:]))),
        ),
        "classic-start": _scene(
            classic(),
            "Red, you're on a planet. Which deck?",
            listening=True,
            remark="Three in a row for Blue. Somebody has been revising.",
            panel=PhonePanel(buttons=buttons("Creative Cat", "Data Head", "Word Worm", "Star Performer")),
        ),
        "verdict": _scene(
            spread,
            "The die says yellow.",
            verdict=VerdictFace(True, "Right!", "Red", "The koala"),
            roll="yellow",
        ),
        "rally": _scene(
            replace(rally, in_play=rally.in_play[1:], rally_successes=1),
            "Time's up!",
            verdict=VerdictFace(False, "Time's up", "Red", "Antananarivo", rally=2),
        ),
        "mending": _scene(
            replace(rally, in_play=rally.in_play[2:], rally_successes=1),
            "Your word is: “mischeivus”.",
            card=CardFace(
                "Spellbound", "yellow", " ".join("MISCHEIVUS"), "A … grin.", how="Give its right spelling."
            ),
            clock=_CLOCK,
            panel=PhonePanel("answer", "Your team's spelling", ("Final answer",)),
        ),
        "buzzed": _scene(
            classic(Pawn(0, 2), Pawn(0, 2)),
            "Team Blue!",
            card=replace(CAMEO, club=True),
            clock=_CLOCK,
            buzzer="Di (Blue)",
            panel=PhonePanel(title="Over to Cy and Di", notice="That's for Cy and Di just now."),
        ),
        "check": _scene(
            spread,
            "Pass, and lose this card?",
            card=QUESTION,
            panel=PhonePanel("choices", "Tap one", QUESTION.choices, 1, buttons("yes", "no")),
        ),
        "classic": _scene(
            spread,
            "I think it's the koala",
            "A. Final answer?",
            card=QUESTION,
            clock=_CLOCK,
            listening=True,
            panel=PhonePanel("choices", "Tap your team's final answer", QUESTION.choices, 1),
        ),
        "classic-quick": _scene(
            classic(Pawn(0, 3, scenic=True), Pawn(2, held=(blue, red), central=True), length=Length.QUICK),
            "Ann, your answer is on your phone. Say ready when you are.",
            card=CAMEO,
            panel=PhonePanel("secret", "Act this out", (SECRET,), buttons=buttons("ready", "skip")),
        ),
        "club": _scene(
            classic(Pawn(0, 2), Pawn(0, 2)),
            "Ten seconds!",
            card=replace(CAMEO, club=True),
            clock=ClockFace(9, 60, running=True),
            panel=PhonePanel("buzzer", "Know it? Buzz!", buttons=buttons("buzz")),
        ),
        "turbo": _scene(turbo(4, 12, 17, 25), "Paused. Say resume when you're back.", paused=True),
        "turbo-quick": _scene(
            turbo(2, 5, length=Length.QUICK),
            "Think of three words each.",
            card=CardFace("Mindmeld", "yellow", "Things you take to the beach"),
            panel=PhonePanel("words", "Three words", count=3),
        ),
        "clues": _scene(
            turbo(0, 0),
            "Second clue: a row of tiny teeth.",
            card=CardFace(
                "Zooma", "blue", hint="something you wear", clues=("A metal tab", "A row of tiny teeth")
            ),
            clock=_CLOCK,
        ),
        "puzzle": _scene(
            classic(Pawn(0, 3), Pawn(1)),
            "The hint is: something on a wall.",
            card=CardFace("Blankout", "yellow", "F _ R _ / E _ T _ N _ U _ S _ E _", "something on a wall"),
        ),
        "scoreboard": _scene(new_quiz(teams(3), _QUESTIONS), "First question.", card=QUESTION, clock=_CLOCK),
        "giving": _scene(
            replace(_scored(whoonu(gifts=1)), whoozit="Di"),
            "Everyone but Di, choose two cards.",
            panel=PhonePanel("hand", "Choose two for Di", THINGS[6:10], 2),
        ),
        "ranking": _scene(
            envelope,
            "Ann, put them in order.",
            things=things,
            listening=True,
            panel=PhonePanel("ranking", "Rank your gifts", things),
        ),
        "reveal": _scene(
            envelope, "For four points: jigsaw puzzles, from Cy!", things=things, reveal=reveal[:4]
        ),
        "whoonu-over": _scene(
            replace(envelope, winners=("Bob",)), "Bob wins, with sixteen points!", awards=awards
        ),
        "classic-over": _scene(replace(spread, winners=("Blue", "The Otters")), "It's a tie!"),
    }
