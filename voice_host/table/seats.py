"""Which token holds which seat, and whether its phone is still about."""

import hashlib
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Literal

Status = Literal["free", "here", "away"]
_MOST_CLAIMS = 64


@dataclass
class _Claim:
    digest: str
    unplugged_at: float | None = None


class Seats:
    """A claim outlasts its phone's absence, and its player's too: an undo may bring the name back."""

    def __init__(
        self, grace: float, digests: Mapping[str, str], keep: Callable[[Mapping[str, str]], None]
    ) -> None:
        self.grace, self._keep = grace, keep
        self._claims = {seat: _Claim(digest, float("-inf")) for seat, digest in digests.items()}
        self._changed()

    def claim(self, seat: str) -> str | None:
        """The seat's new token, or None if it is taken."""
        if seat in self._claims:
            return None
        token = secrets.token_urlsafe(24)
        self._claims[seat] = _Claim(_digest(token))
        self._changed()
        return token

    def release(self, seat: str) -> None:
        if self._claims.pop(seat, None):
            self._changed()

    def make_room(self, wanted: str, players: Collection[str]) -> None:
        """A claim with neither a player nor a phone gives way to a namesake, or when there are too many."""
        idle = [
            seat for seat, c in self._claims.items() if seat not in players and c.unplugged_at is not None
        ]
        for seat in idle:
            if seat == wanted or len(self._claims) >= _MOST_CLAIMS:
                self.release(seat)

    def held_by(self, token: str) -> str | None:
        digest = _digest(token)
        for seat, claim in self._claims.items():
            if secrets.compare_digest(claim.digest, digest):
                return seat
        return None

    def note_connected(self, connected: Collection[str | None]) -> None:
        for seat, claim in self._claims.items():
            if seat in connected:
                claim.unplugged_at = None
            elif claim.unplugged_at is None:
                claim.unplugged_at = time.monotonic()

    def status(self, seat: str) -> Status:
        claim = self._claims.get(seat)
        if claim is None:
            return "free"
        is_away = claim.unplugged_at is not None and time.monotonic() >= claim.unplugged_at + self.grace
        return "away" if is_away else "here"

    def _changed(self) -> None:
        self._keep({seat: claim.digest for seat, claim in self._claims.items()})


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
