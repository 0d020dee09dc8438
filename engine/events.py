"""What followed from an action, in order. Only `CardDrawn` holds a secret."""

from engine.actions import Miss
from engine.cards import Card, Deck
from engine.record import Record


class Event(Record):
    """Something that a front end may tell."""


class TurnBegan(Event):
    team: int


class CardDrawn(Event):
    card: Card
    club: bool


class CardSettled(Event):
    card: Card
    winner: int | None
    miss: Miss | None


class RivalPlayed(Event):
    team: int
    deck: Deck
    successes: int
    tries: int


class Rolled(Event):
    team: int
    deck: Deck | None  # None is purple


class Spun(Event):
    deck: Deck | None  # None is a free choice
    lights: int


class TrackTaken(Event):
    team: int
    fast: bool


class Moved(Event):
    team: int
    spaces: int
    planet: int | None = None  # the planet it stopped on, counted from 1


class EnteredCircle(Event):
    team: int
    deck: Deck


class CardHeld(Event):
    team: int
    deck: Deck
    still_needed: int


class EnteredCentral(Event):
    team: int


class RallyEnded(Event):
    team: int
    successes: int


class AnotherTurn(Event):
    """The team on turn goes again: after a Club card, or after three of three in the Finale."""

    team: int
    after_club: bool


class RoundBegan(Event):
    whoozit: str


class GiftRevealed(Event):
    card: Card
    givers: tuple[str, ...]  # an open menu's thing may have none, or several
    points: int


class Scored(Event):
    team: int
    points: int


class Lengthened(Event):
    """The race has more planets, or everyone gets another round as the Whoozit."""


class GameOver(Event):
    winners: tuple[str, ...]
