"""Which token holds which seat, and whether its phone is still about."""

import hashlib
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from math import inf
from typing import Literal

Status = Literal["free", "here", "away"]
_MOST_CLAIMS = 64


class Seats:
    """A claim outlasts its phone's absence, and its player's too: an undo may bring the name back."""

    def __init__(
        self, grace: float, digests: Mapping[str, str], keep: Callable[[Mapping[str, str]], None]
    ) -> None:
        self.grace, self._keep = grace, keep
        self._claims = dict(digests)  # the digest of each seat's token
        self._unplugged_at = dict.fromkeys(digests, -inf)  # the claims that have no phone now
        self._keep(dict(self._claims))

    def claim(self, seat: str) -> str | None:
        """The seat's new token, or None if it is taken."""
        if seat in self._claims:
            return None
        token = secrets.token_urlsafe(24)
        self._claims[seat] = _digest(token)
        self._keep(dict(self._claims))
        return token

    def release(self, seat: str) -> None:
        if self._claims.pop(seat, None):
            self._unplugged_at.pop(seat, None)
            self._keep(dict(self._claims))

    def make_room(self, wanted: str, players: Collection[str]) -> None:
        """A claim with neither a player nor a phone gives way to a namesake, or when there are too many."""
        for seat in list(self._unplugged_at):
            if seat not in players and (seat == wanted or len(self._claims) >= _MOST_CLAIMS):
                self.release(seat)

    def held_by(self, token: str) -> str | None:
        digest = _digest(token)
        for seat, claim in self._claims.items():
            if secrets.compare_digest(claim, digest):
                return seat
        return None

    def note_connected(self, connected: Collection[str | None]) -> None:
        now, before = time.monotonic(), self._unplugged_at
        self._unplugged_at = {seat: before.get(seat, now) for seat in self._claims if seat not in connected}

    def status(self, seat: str) -> Status:
        if seat not in self._claims:
            return "free"
        return "away" if time.monotonic() >= self._unplugged_at.get(seat, inf) + self.grace else "here"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
