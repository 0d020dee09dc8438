"""Whole evenings of luck, undo, overrules and resumes, with every remark and award put to the oracle."""

import random
import re
from collections import Counter

import pytest

import engine
from engine import Level, Player, Team
from harness.table import BLUE, RED, Table, builtin_cards
from tests.voice_host.commentary.claims import CLAIMS, is_true
from tests.voice_host.commentary.truth import Step, Truth, longest
from voice_host.dialogue.effects import NoteGroup, Save, Trace
from voice_host.games import GAMES
from voice_host.groups import updated
from voice_host.storage.games import dump_game, load_game

GREEN = Team("Green", (Player("Eve"), Player("Flo", Level.KIDS)))
COMPANIES = {
    "pairs": {"teams": (RED, BLUE)},
    "family": {"teams": (RED, BLUE, GREEN), "by_ear": ("Cy",)},
    "car": {"teams": (RED, BLUE), "rules": {"car": True, "secrets": "none"}, "driver": "Bob"},
    "alone": {"teams": (Team("Fox", (Player("Ann"),)),)},
    "solo": {"teams": (), "players": ("Ann", "Bob", "Cy", "Di"), "levels": {"Di": Level.KIDS}},
    "together": {"way": "together"},
    "gifts": {"teams": (RED, BLUE), "rules": {"secrets": "none"}, "way": "full"},
}
EVENINGS = [
    *((game, company) for game in GAMES for company in ("pairs", "family", "car")),
    *((game, "alone") for game in GAMES if game != "whoonu"),
    *(("quiz", "solo"), ("quiz", "together"), ("whoonu", "gifts")),
]
MEDDLING = (
    "undo",
    "undo",
    "we were right",
    "that was wrong",
    "skip",
    "repeat",
    "Gus joins",
    "Gus is leaving",
)


def book(*sections):
    return {s.name: s for game in GAMES.values() for part in sections for s in game.story.situations(part)}


REMARKS, RECAP, AWARDS = book("remarks"), book("recap"), book("awards")


class Ledger:
    """Each state's way back to the start of its game, taken from the engine as it is called."""

    def __init__(self, monkeypatch):
        self.steps, self.thought, self.records, self.groups = {}, Counter(), Counter(), ()
        self.said, self.texts, self.turns, self.checked = 0, [], 0, Counter()
        apply = engine.apply

        def watch(state, action):
            after, events = apply(state, action)
            card = getattr(state, "card", None)
            step = Step(state, action, events, after, self.thought[card and card.id])
            self.steps[id(after)] = (*self.steps.get(id(state), ()), step)
            return after, events

        monkeypatch.setattr(engine, "apply", watch)


class Evening(Table):
    def __init__(self, ledger, *arguments, **options):
        self.ledger, self._this_turn, self._due = ledger, 0, []
        super().__init__(*arguments, **options)

    def witness(self, effect):
        ledger = self.ledger
        match effect:
            case NoteGroup(group):
                ledger.groups = updated(ledger.groups, group, ())
            case Save(game):
                # The rival may have played by the time that a remark is spoken, but has not yet been told of.
                self._due += [(line, game.state) for line in game.said[ledger.said :]]
                ledger.said = len(game.said)
            case Trace("turn"):
                self._this_turn = 0
            case Trace("say", {"text": text}):
                for line, state in self._due:
                    name, _, index = line.partition("/")
                    situation = REMARKS.get(name) or RECAP.get(name)
                    if situation and _could_be(form := (*situation.say, *situation.tease)[int(index)], text):
                        self._due.remove((line, state))
                        self._check(state, situation, form, text)
                        break

    def _check(self, state, situation, form, text):
        ledger = self.ledger
        steps, record = ledger.steps[id(state)], ledger.records[frozenset(self.host.match.names)]
        truths = (Truth(steps, name, record=record) for name in state.standings)
        subjects = [truth.name for truth in truths if _holds(truth, situation.name, form, text)]
        assert subjects, (situation.name, text)
        ledger.checked[situation.name] += 1
        if situation.name in RECAP:
            return
        self._this_turn += 1
        assert self._this_turn == 1
        assert text not in ledger.texts
        ledger.texts.append(text)
        if form in situation.tease:
            teams = [team for team in state.teams if team.name in subjects]
            assert any(len(t.players) > 1 and all(p == Player(p.name) for p in t.players) for t in teams)
        for secret in _secrets(state):
            assert secret.casefold() not in text.casefold() or secret.casefold() in form.casefold(), text

    def check_awards(self):
        assert not [line for line, _ in self._due if line.partition("/")[0] in REMARKS | RECAP]
        steps, awards = self.ledger.steps[id(self.state)], self.dialogue.scene(self.now).awards
        assert sorted(name for name, _ in awards) == sorted(player.name for player in self.state.players)
        for player, text in awards:
            assert player in self.host_said()
            [situation] = [s for s in AWARDS.values() if _could_be(s.say[0], f"{text}.")]
            teams = getattr(self.state, "teams", ())
            side = next((t.name for t in teams if player in [p.name for p in t.players]), player)
            assert is_true(Truth(steps, side, player), situation.name, situation.say[0], text), (player, text)
            self.ledger.checked[situation.name] += 1

    def resumed(self):
        saved = self.host.match.game
        loaded = load_game(dump_game(saved), 2, saved.state.box.cards)
        for old, new in zip((saved, *saved.past), (loaded, *loaded.past), strict=True):
            self.ledger.steps[id(new.state)] = self.ledger.steps.get(id(old.state), ())
        self.ledger.steps[id(loaded)] = (loaded,)  # keeps its states alive, and so their ids apart
        return Evening(self.ledger, None, teams=(), saved=loaded, groups=self.ledger.groups)


def _could_be(form, text):
    fixed = [part.strip(".").casefold() for part in re.split(r"\$\w+", form)]
    return all(part in text.casefold() for part in fixed)


def _holds(truth, situation, form, text):
    try:
        return is_true(truth, situation, form, text)
    except (AttributeError, IndexError, TypeError):  # it speaks of a card or a round that this side never had
        return False


def _secrets(state):
    """Long enough not to be a number or a word that a remark may have by chance."""
    hands = (card.question for seat in getattr(state, "seats", ()) for card in (*seat.hand, *seat.gift))
    answers = (card.answer for card in getattr(state, "in_play", ()))
    return [secret for secret in (*hands, *answers) if len(secret) > 6]


def take_a_step(table, chance, skill):
    listen, clock, roll = table.listen, table.clock, chance.random()
    if roll < 0.05:
        table.say(f"hey host, {chance.choice(MEDDLING)}")
    elif listen["for"] in ("answer", "guess", "spelling"):
        if clock and clock.running:
            left = clock.seconds_left
            seconds = min(left, chance.choice((0, 5, 5, 10, 10, 10, 10, left - 4, left - 0.5, left)))
            if seconds > 0:
                table.ledger.thought[table.state.card.id] += seconds
                table.now += seconds - 0.5
                table.wait(0.5)
            if seconds == left:
                return
        if chance.random() < skill.setdefault(listen["who"], chance.choice((0.4, 0.7, 0.9))):
            table.follow_example()
        else:
            table.say(f"hey host, {chance.choice(('pass', 'pass', 'mark it wrong', 'foul'))}")
    elif listen["for"] == "gift" and table.state.variant_in_play == "open_menu":
        table.type(chance.choice(table.state.envelope[:3]).question)
    elif listen["for"] == "ranking":
        things = [card.question for card in table.state.envelope]
        table.type(", ".join(chance.sample(things, len(things))))
    elif listen["for"] == "who":
        table.say(chance.choice(listen["examples"]))
    else:
        table.follow_example()


def play_evening(monkeypatch, game, company, seed, games=2):
    chance, ledger = random.Random(f"{game} {company} {seed}"), Ledger(monkeypatch)
    cards = random.Random(seed).sample(builtin_cards(), 900)
    table = Evening(ledger, game, cards, seed=seed, **COMPANIES[company])
    for _ in range(games):
        skill = {}
        for _ in range(2000):
            if table.state.over and table.waiting_for == "play_again":
                break
            if chance.random() < 0.01 and table.host.match.playing:
                table = table.resumed()
            take_a_step(table, chance, skill)
        table.check_awards()
        steps = ledger.steps[id(table.state)]
        runs = (longest(Truth(steps, name).results) for name in table.state.standings)
        people = frozenset(table.host.match.names)
        ledger.records[people] = max(ledger.records[people], *runs)
        ledger.turns += sum(
            not getattr(s.after, "card", None) for s in Truth(steps, table.state.winners[0]).turns
        )
        ledger.thought.clear()
        table.say("play again")
    return ledger


@pytest.mark.parametrize(("game", "company"), EVENINGS)
def test_every_remark_and_award_is_true_and_none_repeats(monkeypatch, game, company):
    ledger = play_evening(monkeypatch, game, company, seed=0, games=1 if game == "turbo" else 2)
    assert ledger.texts


@pytest.mark.full
@pytest.mark.timeout(1200)
def test_many_evenings_reach_nearly_every_situation_on_about_a_third_of_turns():
    checked, remarks, turns = Counter(), 0, 0
    for seed in range(1, 7):
        for game, company in EVENINGS:
            with pytest.MonkeyPatch.context() as monkeypatch:
                ledger = play_evening(monkeypatch, game, company, seed)
            checked, remarks, turns = (
                checked + ledger.checked,
                remarks + len(ledger.texts),
                turns + ledger.turns,
            )
    print(f"{remarks} remarks in {turns} turns; never said: {set(CLAIMS) - set(checked)}")
    assert len(set(REMARKS) & set(checked)) >= 0.85 * len(REMARKS)
    assert 0.25 <= remarks / turns <= 0.4


def test_the_oracle_has_a_claim_for_every_situation():
    assert set(CLAIMS) == {*REMARKS, *RECAP, *AWARDS}


def test_there_are_many_remarks_and_they_are_short():
    lines = [line for situation in REMARKS.values() for line in (*situation.say, *situation.tease)]
    assert len(REMARKS) >= 60
    assert len(set(lines)) == len(lines) >= 400
    # A team's name takes two words.
    lengths = [len(line.replace("$who", "Team Red").replace("$top", "Team Red").split()) for line in lines]
    assert sum(lengths) / len(lengths) <= 9
    assert max(lengths) <= 12
