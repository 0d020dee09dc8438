"""A command in a game of cards, and the cards that it may be about."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Host
from voice_host.dialogue.questions import agreed
from voice_host.game import Checkpoint
from voice_host.games.cards.card_plan import CardPlan, Outcome
from voice_host.games.cards.playing import CardHosting
from voice_host.meaning import Command


@dataclass(frozen=True)
class Request:
    game: CardHosting[Any]
    host: Host
    command: Command

    @property
    def plan(self) -> CardPlan | None:
        """Of the card that is out: not merely drawn, since the players have been told of it."""
        match = self.host.match
        is_out = match.playing and match.state.card and match.state.card.id == match.announced
        return self.game.plan(match.state, match.rules) if is_out else None

    @property
    def verdict(self) -> Checkpoint | None:
        return self.host.match.game.last_verdict if self.host.match.game else None

    @property
    def judged(self) -> CardPlan | None:
        """Of the last card that had a verdict."""
        return self.game.plan(self.verdict.state, self.host.match.rules) if self.verdict else None

    @property
    def told(self) -> CardPlan | None:
        """The same, unless a reshuffle has put that card back in play, where its answer is a secret again."""
        judged, card = self.judged, self.host.match.state.card
        return None if judged and card and card.id == judged.card.id else judged

    def agreed(self, question: str, about: CardPlan | None = None) -> Flow[bool]:
        """`about` the card that is out, unless another is given."""
        plan = about or self.plan
        return agreed(
            self.host.voice, self.command, f"confirm.{question}", plan.teams.values() if plan else ()
        )

    def give_verdict(self, outcome: Outcome) -> None:
        self.game.give_verdict(self.host, outcome)


CardHandler = Callable[[Request], Flow[None] | None]
