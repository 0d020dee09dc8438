"""What there is to look at, in step with what the host has said so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.events import GiftRevealed
from voice_host.meaning import Option


@dataclass(frozen=True)
class Caption:
    speaker: Literal["host", "players"]
    text: str
    by: str | None = None  # the seat of the phone that it came from


@dataclass(frozen=True)
class ClockFace:
    seconds_left: float
    seconds: float
    running: bool


@dataclass(frozen=True)
class CardFace:
    """The public side of the card in play."""

    title: str  # the activity's name
    colour: str  # blue, red, yellow or green
    text: str = ""
    hint: str = ""
    choices: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()  # those read out so far
    club: bool = False
    how: str = ""  # what to do, where the card itself doesn't say


@dataclass(frozen=True)
class VerdictFace:
    right: bool
    title: str
    team: str
    answer: str = ""
    rally: int = 0  # the card's place in a Rally, from 1


@dataclass(frozen=True)
class SettingRow:
    title: str
    options: tuple[Option, ...]
    chosen: tuple[str, ...] | None = None  # their labels; None where each option is a deed


@dataclass(frozen=True)
class LobbyFace:
    game: str  # as it would begin now
    teams: tuple[tuple[str, tuple[str, ...]], ...]  # none in a game without teams


@dataclass(frozen=True)
class PhonePanel:
    """What one seat's phone offers.

    - secret: `items[0]` is the performer's answer.
    - hand: choose `count` of `items`. A `count` of 0 only shows them.
    - choices: the same for a card's choices, as the final answer.
    - ranking: order `items`, favourite first, starting from `order`.
    - words: enter `count` words.
    - answer: enter one, and commit it with the button `items[0]`.
    - lobby: change the `settings`.
    """

    kind: Literal["plain", "secret", "hand", "ranking", "words", "buzzer", "choices", "answer", "lobby"] = (
        "plain"
    )
    title: str = ""
    items: tuple[str, ...] = ()
    count: int = 0
    buttons: tuple[Option, ...] = ()  # replies to the question
    order: tuple[int, ...] = ()
    settings: tuple[SettingRow, ...] = ()
    commands: tuple[Option, ...] = ()  # the likeliest first
    notice: str = ""  # what became of the last thing that it sent
    question: int = 0  # the id of the one that its controls answer


@dataclass(frozen=True)
class Scene:
    """`panels` holds each seat's own secrets. All else is public."""

    board: Mapping[str, object] | None = None
    standings: Mapping[str, int] = field(default_factory=dict)
    players: tuple[str, ...] = ()
    card: CardFace | None = None
    things: tuple[str, ...] = ()  # Whoonu's envelope or menu, once read out
    reveal: tuple[GiftRevealed, ...] = ()  # so far this round, least favourite first
    remark: str = ""  # the latest, until the next turn has been played
    awards: tuple[tuple[str, str], ...] = ()  # each player and their award, once the game is over
    captions: tuple[Caption, ...] = ()  # the latest, oldest first
    clock: ClockFace | None = None
    listening: bool = False
    paused: bool = False
    panels: Mapping[str, PhonePanel] = field(default_factory=dict)
    verdict: VerdictFace | None = None  # until the next turn or card
    roll: str = ""  # the colour on the die, for as long
    buzzer: str = ""  # who buzzed first, while the guess is theirs
    lobby: LobbyFace | None = None
    turned_away: tuple[str, ...] = ()  # latecomers, once for each time
    own_panel: PhonePanel | None = None  # for the table page on the host's own machine
