"""What can be done to a game. Teams are numbered from 0 in the order given; players go by name."""

from enum import StrEnum

from engine.cards import Card, Deck
from engine.people import Player, Team
from engine.record import Record


class Miss(StrEnum):
    WRONG = "wrong"
    TIME = "time"
    PASS = "pass"
    FOUL = "foul"


class Variant(StrEnum):
    """How Whoonu is dealt."""

    STANDARD = "standard"
    FRESH_HANDS = "fresh_hands"
    OPEN_MENU = "open_menu"
    QUICK = "quick"

    @property
    def has_hands(self) -> bool:
        return self in (Variant.STANDARD, Variant.FRESH_HANDS)


class Action(Record):
    """A move, or a change to the game."""


class Draw(Action):
    deck: Deck | None = None  # a Quiz question comes from none in particular
    card: Card | None = None  # one drawn by hand, in place of the box's next


class Roll(Action):
    """A real die's face, which stands in for the next seeded roll."""

    face: Deck | None  # None is purple


class Spin(Action):
    """What a real Turbo timer shows, in place of this turn's seeded pick."""

    deck: Deck | None  # None is a free choice
    lights: int


class SetAside(Action):
    """These cards are not drawn before their deck is next reshuffled."""

    cards: tuple[str, ...]  # ids


class Succeed(Action):
    team: int


class Fail(Action):
    miss: Miss = Miss.WRONG


class Skip(Action):
    """Another card without penalty, once a turn."""


class Replace(Action):
    """Another card because this one is unfit. It doesn't use up the turn's skip."""

    retire: bool = True
    card: Card | None = None  # one drawn by hand, in place of the box's next


class NextPerformer(Action):
    """The team's performer hands over to the next in turn."""

    team: int


class EnterCircle(Action):
    deck: Deck


class LeavePlanet(Action):
    """A Turbo Club winner on a planet moves on, or stays for its Rally."""

    leave: bool


class RivalTurn(Action):
    """The host's own team plays."""


class SetTeams(Action):
    """Other players or needs. Cranium keeps the same teams, in the same order."""

    teams: tuple[Team, ...]
    host_performs: bool = False


class Deal(Action):
    """Begin a Whoonu round."""

    by_hand: bool = False  # the players hold real cards, so none are dealt


class Reveal(Action):
    """How a round that was dealt by hand came out."""

    givers: tuple[str, ...]  # of each gift, least favourite first


class Announce(Action):
    """On a real board: this turn is for the win, or else it is a Rally."""

    final: bool


class AskRoll(Action):
    """On a real board: the seeded die or Turbo timer stands in for a real one."""


class Furthest(Action):
    """On a real board: who leads after a last round."""

    team: int | None  # None is a tie


class Give(Action):
    player: str
    cards: tuple[str, ...]  # ids


class Rank(Action):
    cards: tuple[str, ...]  # ids, least favourite first; in Quick Whoonu, the favourite alone


class SetPlayers(Action):
    """Seats change between rounds. A round that would wait for someone who has left is dealt again."""

    players: tuple[Player, ...]


class SetVariant(Action):
    """A round under way is dealt again."""

    variant: Variant


class SetTopic(Action):
    topic: str  # as on the cards, or a deck; empty for any
    team: int | None = None  # None is every team


class SetAllPlay(Action):
    """Whether anyone may call out in a Quiz, or it is played in turns."""

    on: bool


class Hint(Action):
    """The Quiz question in play is worth less from now on."""


class BreakTie(Action):
    """A round of sudden death for the leaders, or a shared win."""

    play_on: bool = True


class LastRound(Action):
    """End the game after equal turns."""


class Stop(Action):
    """End the game now, as it stands."""


class SetRounds(Action):
    """Size the game to last about this many rounds in all. Only a Quiz can be made shorter."""

    rounds: int
    leeway: float = 0.0  # rounds that it may fall short by, rather than be made longer


class Adjust(Action):
    """Give a side points, or in Cranium spaces along its path. Less than 0 takes them away."""

    side: str  # as in `standings`
    points: int


class Redeal(Action):
    """A new Whoonu hand, for someone who has yet to give."""

    player: str
