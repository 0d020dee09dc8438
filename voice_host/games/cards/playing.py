"""A card from its announcement to its verdict, in any game that is played a card at a time."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from engine import Team
from engine.actions import Fail, Replace, Succeed
from engine.cards import Play
from engine.events import Event
from engine.step import CardState
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.effects import NoteCards
from voice_host.dialogue.host import Hosting, Kit
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.guessing import play_guessing
from voice_host.games.cards.kindness import offering_a_hint
from voice_host.games.cards.mindmeld import play_mindmeld
from voice_host.games.cards.one_shot import play_one_shot
from voice_host.games.cards.performing import pass_to_a_phone
from voice_host.games.cards.reading import first_face, introduce
from voice_host.games.cards.spelling import play_spelling
from voice_host.games.cards.story import CardStory
from voice_host.games.cards.verdicts import say_verdict, verdict_face
from voice_host.preferences import HouseRules
from voice_host.scene import CardFace

C = TypeVar("C", bound=CardState)
_VERDICT_SECONDS = 3.5

_EXCHANGES: dict[Play, Callable[[CardKit, CardPlan], Flow[Outcome]]] = {
    **dict.fromkeys((Play.PERFORMED, Play.CLUED, Play.PUZZLE), play_guessing),
    **dict.fromkeys((Play.OPEN, Play.CHOICE), play_one_shot),
    Play.SPELLING: play_spelling,
    Play.MINDMELD: play_mindmeld,
}
_OFF_THE_CLOCK = (Play.SPELLING, Play.MINDMELD)  # for part of their time


def scoreboard(teams: Iterable[Team], scores: Mapping[str, int]) -> list[dict[str, object]]:
    return [{"name": team.name, "players": list(team.names), "score": scores[team.name]} for team in teams]


def put_out(kit: CardKit, plan: CardPlan, face: CardFace, **traced: str) -> None:
    """Wind the clock, and show the card. It counts as announced once the voice has got so far."""
    match, card = kit.match, plan.card
    kit.clock.wind(card.id, plan.seconds)
    if match.announced != card.id:
        kit.screen.trace("card", id=card.id, **traced, choices=list(card.choices), club=plan.club)
    kit.screen.show(state=match.state, card=face, subject=plan, panels={}, buzzer="")
    kit.screen.then(lambda: setattr(match, "announced", card.id))
    if plan.rally:
        kit.voice.say("rally.card", number=plan.rally)


class CardHosting(Hosting[C]):
    story = CardStory

    @abstractmethod
    def plan(self, state: C, rules: HouseRules) -> CardPlan:
        """Of the card in play."""

    @abstractmethod
    def narrate(self, kit: Kit[C], events: Sequence[Event]) -> None:
        """Tell what followed from a verdict."""

    @abstractmethod
    def deal_again(self, kit: Kit[C], before: C) -> bool:
        """After an overrule, give back the card that was under way, if it is still that team's to play."""

    def teams_of(self, state: C) -> tuple[Team, ...]:
        return tuple(team for team in state.teams if not team.rival)

    def buttons(self, kit: Kit[C], seat: str) -> tuple[str, ...]:
        shown, verdict = kit.screen.subject, kit.match.game and kit.match.game.last_verdict
        is_open = isinstance(shown, CardPlan) and seat in shown.names and not kit.screen.scene.buzzer
        on_card = ("pass", "skip") if is_open else ()
        dispute = "that_was_wrong" if verdict and verdict.deed == "right" else "we_were_right"
        return (*on_card, dispute) if verdict else on_card

    def _another_card(self, kit: Kit[C]) -> CardPlan:
        kit.match.apply(Replace(retire=False))
        kit.clock.clear()
        return self.plan(kit.match.state, kit.match.rules)

    def play_card(self, kit: Kit[C]) -> Flow[None]:
        match = kit.match
        plan = self.plan(match.state, match.rules)
        if match.is_known(plan.card.id, to_any_of=plan.guessers):
            spoilt, plan = plan.card, self._another_card(kit)
            if plan.card != spoilt:
                kit.voice.say("card.known")
        if plan.card.activity.play is Play.MINDMELD and len(plan.names) < 2:  # a teammate has just left
            plan = self._another_card(kit)
        for _ in plan.names:
            if pass_to_a_phone(kit, plan):
                plan = self.plan(match.state, match.rules)
        card = plan.card
        # The clock misses the thought given to a card that was out before, or that a screen reader read.
        is_fresh = (
            match.game is not None and card.id not in match.game.known and not match.rules.screen_reader
        )
        match.make_known(card.id)
        match.note(NoteCards(seen=(card.id,)))
        fields = {"activity": card.activity.value, "question": card.question, "answer": card.answer}
        put_out(kit, plan, first_face(kit, plan), **fields)
        introduce(kit, plan)
        exchange = play_guessing if len(plan.teams) > 1 else _EXCHANGES[card.activity.play]
        outcome = yield from offering_a_hint(kit, plan, exchange(kit, plan))
        self.give_verdict(kit, replace(outcome, timed=is_fresh and card.activity.play not in _OFF_THE_CLOCK))

    def give_verdict(self, kit: Kit[C], outcome: Outcome) -> None:
        match, winner = kit.match, outcome.winner
        plan = self.plan(match.state, match.rules)
        clock = kit.clock.face(kit.clock.now) if outcome.timed else None
        timing = (ceil(clock.seconds - clock.seconds_left), ceil(clock.seconds_left)) if clock else None
        events = (
            match.apply(Fail(outcome.miss), "miss")
            if winner is None
            else match.apply(Succeed(winner), "right", timing)
        )
        # Saved second, or a crash between the two would cost the team its verdict and its card.
        match.make_known(plan.card.id, to=() if plan.stays_secret(outcome) else match.names)
        kit.clock.clear()
        reason = "overruled" if outcome.overruled else "right" if winner is not None else outcome.miss.value
        match.announced, match.ruling = "", (reason, outcome.heard)
        who = plan.who if winner is None else plan.teams[winner].name
        kit.screen.trace(
            "verdict", card=plan.card.id, verdict="wrong" if winner is None else "right", who=who
        )
        kit.screen.show(card=None, panels={}, verdict=verdict_face(plan, outcome), linger=_VERDICT_SECONDS)
        kit.secrets.put_away()
        say_verdict(kit.voice, plan, outcome)
        self.narrate(kit, events)
        kit.commentator.remark()
