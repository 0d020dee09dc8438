"""The players' own printed cards, which they read and judge. The host keeps turns, board, die and clock."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import engine
from engine import Activity, Card, Deck, Team
from engine.actions import Miss, Replace, Roll, Succeed
from engine.cranium.classic import ClassicState
from engine.events import Rolled
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, Signal, reply_name, slots_of
from voice_host.dialogue.commands.asking_about import saying
from voice_host.dialogue.host import Handler, Kit
from voice_host.dialogue.questions import confirmation
from voice_host.games.cards import asking_about, overruling
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.commands import card_commands
from voice_host.games.cards.playing import put_out
from voice_host.games.cards.request import Request
from voice_host.games.cards.verdicts import who_got_it
from voice_host.games.cranium.classic import Classic
from voice_host.games.cranium.hosting import Cranium
from voice_host.games.cranium.real_board import OnRealBoard
from voice_host.games.cranium.turbo import Turbo
from voice_host.meaning import Meaning, Reply
from voice_host.scene import CardFace
from voice_host.understanding.expectation import WantsOneOf
from voice_host.wording.phrases import team_title, title

# The engine wants a card in play, and so gets a blank one of the right deck that needs no performer.
_BLANKS = {
    activity.deck: Card(f"printed-{activity.deck}", activity)
    for activity in (Activity.ZOOMA, Activity.FACTOID, Activity.LEXICON, Activity.STARSTRUCK)
}
_SAID_IN_PASSING = {"yes": "printed.got_it?", "no": "printed.missed?"}


class WithPrintedCards(Cranium[Any]):
    @property
    def commands(self) -> Mapping[str, Handler]:
        another = partial(overruling.change_card, action=Replace(retire=False), line="printed.another")
        about_the_card = {*asking_about.COMMANDS, "swap_performer"} - {"rules", "explain", "what_heard"}
        own = {
            **card_commands(self, {"rolled": _use_real_roll, "roll": _choose_die, "own_die": _choose_die}),
            **super().commands,
            "bad_card": lambda host, command: another(Request(self, host, command)),
            **dict.fromkeys(sorted(about_the_card), saying("printed.unseen")),
        }
        return {name: handler for name, handler in own.items() if name not in ("rules", "explain")}

    def play_card(self, kit: CardKit) -> Flow[None]:
        match, deck = kit.match, kit.match.state.deck
        assert deck is not None
        if match.state.in_play[0].id != _BLANKS[deck].id:
            match.apply(Replace(retire=False, card=_BLANKS[deck]))
        plan = self.plan(match.state, match.rules)
        face = CardFace(title(deck), deck.colour, "A card from your box", club=plan.club)
        put_out(kit, plan, face, activity="printed", question="", answer="")
        reply = yield from _hear_result(kit, plan, deck)
        if reply_name(reply) == "club_card":
            kit.clock.clear()
            match.announced = ""
            match.apply(Replace(retire=False, card=replace(plan.card, club=True)), "choice")
            return
        if (who := slots_of(reply).get("who")) and plan.team_of(who, who) is None:
            kit.voice.say("printed.other_team", team=team_title(plan.teams[plan.team]))
            return
        winner = yield from _winner(kit, plan, reply)
        if winner is not None and _earns_a_roll(match.state, winner):
            yield from _take_roll(kit, plan.teams[winner], reply)
        self.give_verdict(kit, Outcome(winner, Miss.TIME if reply is Signal.TIME_UP else Miss.WRONG))


class ClassicWithCards(WithPrintedCards, Classic):
    def buttons(self, kit: Kit[ClassicState], seat: str) -> tuple[str, ...]:
        die = "roll" if kit.match.rules.real_die else "own_die"
        return *super().buttons(kit, seat), *[die] * kit.match.playing


class TurboWithCards(WithPrintedCards, Turbo):
    """The host's timer still picks the deck."""


class WithWholeBox(WithPrintedCards, OnRealBoard):
    """The host is left the turns and the clock."""


def _hear_result(kit: CardKit, plan: CardPlan, deck: Deck) -> Flow[Meaning | Signal]:
    voice = kit.voice
    results = ("got_it", "missed", *(() if plan.card.club else ("club_card",)))
    line = "printed.club" if plan.club else "printed.not_club" if plan.card.club else "printed.deck"

    def name_the_deck() -> None:
        voice.say(line, deck=title(deck), colour=deck.colour)
        voice.say("printed.go" if plan.seconds else "printed.how")

    def start() -> None:
        voice.say("go")
        voice.say("printed.how")

    prompt: Prompt | None = name_the_deck
    if plan.seconds:
        examples, also = ("go", "club card"), ("yes", "resume", "who_got_it")
        ask = Ask("ready", plan.who, examples, prompt, replies=("ready", *results), also=also, pace=Pace.BUSY)
        reply = yield replace(ask, players=plan.names, help="help.printed_go")
        if reply_name(reply) not in ("ready", "yes", "resume"):
            return reply
        prompt = start
    ask = Ask(
        "result",
        plan.who,
        ("got it", "missed it"),
        again=voice.prompt("help.printed"),
        replies=results,
        also=("who_got_it", "rolled", "nobody", *_SAID_IN_PASSING),
        players=plan.names,
        pace=Pace.TIMED,
        help="help.printed",
    )
    while True:
        reply, prompt = (yield replace(ask, prompt=prompt)), None
        # Performers and guessers say yes and no to each other all the time.
        if not (isinstance(reply, Reply) and reply.name in _SAID_IN_PASSING and reply.spoken) or reply.woken:
            return reply
        check = confirmation(voice.prompt(_SAID_IN_PASSING[reply.name]), plan.names)
        answer = yield replace(check, also=results)
        if reply_name(answer) in ("yes", *results):
            return reply if reply_name(answer) == "yes" else answer


def _winner(kit: CardKit, plan: CardPlan, reply: Meaning | Signal) -> Flow[int | None]:
    if reply_name(reply) not in ("got_it", "who_got_it", "rolled", "yes"):
        return None
    who = slots_of(reply).get("who") or (reply.by if isinstance(reply, Reply) else None)
    named = plan.team_of(who, who)
    return (yield from who_got_it(kit.voice, plan)) if named is None else named


def _earns_a_roll(state: engine.State, team: int) -> bool:
    return any(isinstance(event, Rolled) for event in engine.apply(state, Succeed(team))[1])


def _take_roll(kit: CardKit, team: Team, reply: Meaning | Signal) -> Flow[None]:
    """A table that has told one roll is asked for the rest, until it asks the host to roll."""
    if reply_name(reply) != "rolled" and kit.match.rules.real_die:
        reply = yield Ask(
            "roll",
            None,
            ("we rolled green", "roll for us"),
            kit.voice.prompt("printed.roll?"),
            wanted=WantsOneOf("deck", tuple((deck.value, deck.colour) for deck in Deck)),
            replies=("purple", "roll"),
            also=("rolled", "any"),
            players=team.names,
            help="help.roll",
        )
    is_told = reply_name(reply) in ("rolled", "deck", "purple")
    if is_told != kit.match.rules.real_die:
        kit.match.set_rules(real_die=is_told)
    if is_told:
        _tell_roll(kit, slots_of(reply))


def _tell_roll(kit: CardKit, slots: Mapping[str, str]) -> None:
    kit.match.apply(Roll(Deck(slots["deck"]) if "deck" in slots else None))


def _use_real_roll(request: Request) -> Flow[None]:
    """The host rolls as soon as a card is won, so the move that it made is taken back."""
    host, verdict, judged = request.host, request.verdict, request.judged
    if not (verdict and judged and verdict.deed == "right" and isinstance(verdict.state, ClassicState)):
        host.voice.say("printed.no_roll")
        return
    is_a_rival = request.command.by not in (None, *judged.names)
    if is_a_rival and not (yield from request.agreed("real_roll", judged)):
        return
    winner = yield from who_got_it(host.voice, judged)
    if winner is None or not _earns_a_roll(verdict.state, winner):
        host.voice.say("printed.no_roll")
        return
    overruling.go_back_to_the_card(request)
    host.match.set_rules(real_die=True)
    if host.match.playing and host.match.state.card and winner in host.match.state.contenders:
        _tell_roll(host, request.command.slots)
        request.give_verdict(Outcome(winner, line=host.voice.word("printed.your_die")))


def _choose_die(request: Request) -> None:
    host, is_real = request.host, request.command.name == "own_die"
    if is_real and not isinstance(host.match.state, ClassicState):
        host.voice.say("printed.no_die")
    else:
        host.match.set_rules(real_die=is_real)
        host.voice.say("printed.own_die" if is_real else "printed.my_die")
