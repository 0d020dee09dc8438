"""The scenes of real games that are played by taps, one for each way in which the pages can look."""

from itertools import cycle

from harness.table import Table
from tests.voice_host.table.live import SILENT
from voice_host.events import PhonesChanged, Tapped, Watched
from voice_host.meaning import Option, Wish

LONG_NAMES = (
    "Maximiliana Featherstonehaugh",
    "Oluwaseun Adebayo-Williams",
    "Grandma Josephine",
    "Bartholomew Jr",
    "Wilhelmina Vanderbilt",
    "Christopher Papadopoulos",
)
GAMES = {
    "classic": ("Classic Cranium", "full"),
    "turbo": ("Cranium Turbo", "full"),
    "quiz": ("Quiz",),
    "whoonu": ("Whoonu",),
    "box": ("Classic Cranium", "our own whole box"),
}


def scenes_of(taps, names, sides=("Fox", "Panda", "Tiger")):
    """From the lobby to the awards. Two cards in three are won."""
    table = Table(None, teams=(), length=None, room=SILENT, seed=1)
    table.send(Watched(now=True))
    for count, (name, side) in enumerate(zip(names, cycle(sides)), start=1):
        table.send(Tapped(Option(name, Wish("join", who=name))))
        table.send(PhonesChanged(frozenset(names[:count])))
        if "Quiz" not in taps:
            table.tap(side, name)
    for label in (*taps, "start the game"):
        table.wait(20)
        if label == "start the game":
            yield table.scene
        table.tap(label, names[0])
    while table.waiting_for != "play_again":
        while not table.dialogue.listening:
            yield table.scene
            table.wait(0.5)
        yield table.scene
        if len(table.verdicts()) == 24 and not table.state.last_round:
            table.say("hey host, last round")
        elif table.waiting_for != "play_again":
            _take_a_turn(table, knows=len(table.verdicts()) % 3 != 2)


def _take_a_turn(table, knows):
    panels, played = table.scene.panels.items(), getattr(table.state, "card", None)
    name, panel = min((n, p) for n, p in panels if p.buttons or p.kind not in ("plain", "secret"))
    replies = [option.label for option in panel.buttons]
    if panel.kind in ("answer", "words"):
        right = played.letters if played.activity.play == "spelling" else played.answer or "sand"
        table.tap(by=name, words=[right if knows or played.activity.is_guessing else "Mars"])
    elif panel.kind == "choices":
        right = [played.choices.index(choice) for choice in played.right_choices]
        table.tap(by=name, items=[(index + (not knows)) % len(panel.items) for index in right])
    elif replies:
        is_a_deck = table.waiting_for == "deck"
        table.tap(
            replies[len(table.verdicts()) % len(replies) if is_a_deck else 0 - ("anything" in replies)], name
        )
    else:
        table.tap(by=name, items=list(range(panel.count or len(panel.items))))


def moments(names=LONG_NAMES):
    """The last scene of each look for the television, and of each for a phone, with the seat that sees it."""
    television, phone = {}, {}
    for game, taps in GAMES.items():
        for scene in scenes_of(taps, names):
            if scene.board and scene.board["winners"] and not (scene.awards or scene.verdict):
                continue
            television[f"{game}-{_look(scene)}"] = scene
            for seat, panel in sorted(scene.panels.items()):
                is_idle = panel.kind == "plain" and not panel.buttons
                look = _look(scene).split("-")[0] if is_idle else f"{panel.kind}-{bool(panel.buttons)}"
                phone[look] = scene, seat
    return television, phone


def _look(scene):
    if card := scene.card:
        return "card-" + (
            "choices" if card.choices else "clues" if card.clues else "text" if card.text else "hint"
        )
    parts = ("lobby", "awards", "reveal", "things", "roll", "verdict", "remark")
    return next((part for part in parts if getattr(scene, part)), "between")
