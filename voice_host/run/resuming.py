"""Brings a saved game up to date with the cards that were played or retired while it waited."""

from contextlib import suppress
from dataclasses import replace

import engine
from engine import RefusedError, State
from engine.actions import Replace
from engine.step import CardState
from voice_host.game import Game
from voice_host.storage.remembered import History


def caught_up(game: Game, history: History) -> Game:
    """Its way back too, so that an undo brings none of those cards back."""
    box, met = game.state.box, set(game.known or game.state.box.drawn)
    began = next((index for index, card in enumerate(history.seen) if card in met), 0)
    to_come = {card.id for card in box.cards}.difference(box.retired)
    retired = tuple(card for card in history.retired if card in to_come)
    to_come.difference_update(box.drawn, box.recycled)
    played = [card for card in history.seen[began:] if card in to_come]

    def updated(state: State) -> State:
        return replace(state, box=replace(state.box.without(played), retired=(*state.box.retired, *retired)))

    state = updated(game.state)
    if isinstance(state, CardState) and state.card and state.card.id in retired:
        with suppress(RefusedError):
            state, _ = engine.apply(state, Replace())
    return replace(game, state=state, past=tuple(replace(p, state=updated(p.state)) for p in game.past))
