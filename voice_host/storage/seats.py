"""How the pages got into a game, so that they get in again when it is resumed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from engine import Player
from voice_host.storage.documents import Store

SEATS_FILE = "seats.json"


@dataclass(frozen=True)
class Seating:
    code: Annotated[str, Field(pattern=r"^([1-9]{5})?$")] = ""
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    # By seat. A token itself is never stored, so the file opens no seat.
    digests: Mapping[str, Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]] = field(default_factory=dict)

    def of(self, players: Iterable[Player]) -> "Seating":
        """With only these players' seats."""
        names = {player.name for player in players}
        return replace(self, digests={seat: digest for seat, digest in self.digests.items() if seat in names})


def load_seating(folder: Path, notices: list[str]) -> Seating:
    return Store(SEATS_FILE, Seating(), folder).load(notices)


def save_seating(folder: Path, seating: Seating) -> None:
    Store(SEATS_FILE, Seating(), folder).save(seating)
