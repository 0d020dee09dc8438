"""The commands that a game of cards has in place of the usual ones."""

from collections.abc import Mapping
from typing import Any

from voice_host.dialogue.host import Handler
from voice_host.games.cards import asking_about, overruling
from voice_host.games.cards.playing import CardHosting
from voice_host.games.cards.request import CardHandler, Request

_COMMANDS = {**asking_about.COMMANDS, **overruling.COMMANDS}


def card_commands(game: CardHosting[Any], *own: Mapping[str, CardHandler]) -> dict[str, Handler]:
    def bound(handler: CardHandler) -> Handler:
        return lambda host, command: handler(Request(game, host, command))

    return {name: bound(handler) for table in (_COMMANDS, *own) for name, handler in table.items()}
