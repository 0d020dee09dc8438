"""The cards of one game, and which of them have been drawn."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.cards import Card, Level
from engine.chance import Chance

_LEVELS = tuple(Level)
Wanted = Callable[[Card], bool]
# The higher, the sooner it is drawn. Its first part counts for more than being unseen, and its second less.
Preference = Callable[[Card], tuple[int, int]]


def fit_to_level(card: Card, level: Level | None) -> tuple[int, int]:
    """Being unseen outweighs the step between family and hard, but not one between children and adults.

    With no level, any adult's card fits.
    """
    steps = abs(_LEVELS.index(level) - _LEVELS.index(card.level)) if level else card.level == Level.KIDS
    return -steps if Level.KIDS in (level, card.level) else 0, -steps


@dataclass(frozen=True)
class Box:
    """`cards` never changes during a game, so a front end need store it only once."""

    cards: tuple[Card, ...] = field(default=(), repr=False)
    drawn: tuple[str, ...] = ()
    recycled: tuple[str, ...] = ()  # drawn once, then shuffled back in
    retired: tuple[str, ...] = ()
    seen: int = 0  # how many cards, at the bottom, were met before this game

    @classmethod
    def shuffle(cls, cards: Iterable[Card], seen: Sequence[str], chance: Chance) -> tuple[Chance, "Box"]:
        """Unseen cards go on top, then the older half of `seen` (oldest first), then the newer half."""
        age = {card_id: 1 + 2 * index // len(seen) for index, card_id in enumerate(seen)}
        by_id = {card.id: card for card in cards}
        chance, mixed = chance.shuffled(by_id[card_id] for card_id in sorted(by_id))
        stacked = sorted(mixed, key=lambda card: age.get(card.id, 0))
        return chance, cls(tuple(stacked), seen=len(age.keys() & by_id.keys()))

    def draw(
        self, chance: Chance, piles: Sequence[Wanted], prefer: Preference, held: Collection[str] = ()
    ) -> tuple[Chance, "Box", Card]:
        """Draw from the first of `piles` that has any card, reshuffling it when it is used up.

        `held` cards are out on the table, and come again only when the box has nothing else. A card
        whose answer has come up already waits until the rest of its pile is gone.
        """
        for barred in ({*self.retired, *held}, set(self.retired), set[str]()):
            for pile in piles:
                if cards := [card for card in self.cards if card.id not in barred and pile(card)]:
                    return self._draw_from(cards, prefer, chance)
        raise ValueError("no pile holds a card")

    def retire(self, card: Card) -> "Box":
        return self if card.id in self.retired else replace(self, retired=(*self.retired, card.id))

    def without(self, ids: Iterable[str]) -> "Box":
        """Kept under those really drawn, the last of which must not come straight back."""
        gone = set(self.drawn)
        return replace(self, drawn=(*(card for card in ids if card not in gone), *self.drawn))

    def _draw_from(self, pile: list[Card], prefer: Preference, chance: Chance) -> tuple[Chance, "Box", Card]:
        drawn, recycled = self.drawn, self.recycled
        gone = set(drawn)
        left = [card for card in pile if card.id not in gone]
        if not left:
            # The card just played doesn't come straight back.
            left = [card for card in pile if card.id != drawn[-1]] or pile
            ids = {card.id for card in pile}
            drawn = tuple(card_id for card_id in drawn if card_id not in ids)
            recycled = tuple(sorted({*recycled, *ids}))
        met = {*recycled, *(card.id for card in self.cards[len(self.cards) - self.seen :])}
        out = set(drawn)
        told = {card.gist for card in self.cards if card.id in out} - {""}
        marks = [
            (card.gist not in told, more, card.id not in met, less)
            for card in left
            for more, less in [prefer(card)]
        ]
        best = max(marks)
        left = [card for card, mark in zip(left, marks, strict=True) if mark == best]
        card = left[0]
        if card.id in recycled:
            chance, index = chance.below(len(left))
            card = left[index]
        return chance, replace(self, drawn=(*drawn, card.id), recycled=recycled), card
