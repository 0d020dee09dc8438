"""The list of games. Each has a folder here, and `cards` holds the exchanges that several share."""

from typing import Any

from voice_host.dialogue.host import Hosting
from voice_host.games.cranium.classic import Classic
from voice_host.games.cranium.printed import ClassicWithCards, TurboWithCards, WithWholeBox
from voice_host.games.cranium.real_board import OnRealBoard
from voice_host.games.cranium.turbo import Turbo
from voice_host.games.quiz.hosting import Quiz, Together
from voice_host.games.whoonu.hosting import Whoonu
from voice_host.games.whoonu.printed import WhoonuWithPrintedCards
from voice_host.games.whoonu.quick import QuickWhoonu

_LIST: tuple[Hosting[Any], ...] = (
    *(
        game.with_boxes(cards=with_cards, board=OnRealBoard(game), both=WithWholeBox(game))
        for game, with_cards in ((Classic(), ClassicWithCards()), (Turbo(), TurboWithCards()))
    ),
    Whoonu()
    .with_ways("full", quick=QuickWhoonu())
    .with_boxes(**dict.fromkeys(("cards", "both"), WhoonuWithPrintedCards())),
    Quiz().with_ways("turns", "all_play", together=Together()),
)
GAMES = {game.name: game for game in _LIST}
