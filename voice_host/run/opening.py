"""Gathers from disk what the host remembers."""

import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from engine import Card
from grammars.acts import Do
from voice_host import folders
from voice_host.decks import load_cards
from voice_host.dialogue.commands import acts_of
from voice_host.dialogue.opening import Opening
from voice_host.dialogue.plan import Plan
from voice_host.errors import BadInputError
from voice_host.game import Game
from voice_host.games import GAMES
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.meaning import Acts, Command, Meaning, Reply
from voice_host.preferences import HouseRules
from voice_host.storage.remembered import GROUPS, HISTORY, SETTINGS, History
from voice_host.storage.saves import Slot, saved_slots, unfinished_games

_MOST_OF_AN_ACTIVITY = 10_000
_ASK_FOR_A_NEW_GAME = (Do.GAME, Do.PLAYERS, Do.TEAM, Do.QUESTIONS, Do.START_AGAIN)


def prepare_opening(cards: tuple[Card, ...], game: str | None) -> Opening:
    notices: list[str] = []
    settings, history, groups = SETTINGS.load(notices), HISTORY.load(notices), GROUPS.load(notices).groups
    cards = _for_tonight(cards, history)
    complaints = [GAMES[name].lacks(cards) for name in ([game] if game else GAMES)]
    if all(complaints):
        raise BadInputError(str(complaints[-1]))
    paraphraser, now = installed_paraphraser(folders.models(), notices), time.localtime()
    return Opening(
        cards,
        Plan(midnight=time.monotonic() - 3600 * now.tm_hour - 60 * now.tm_min - now.tm_sec),
        paraphraser=paraphraser,
        settings=settings,
        seen=history.seen,
        groups=groups,
        notices=tuple(notices),
    )


def opening_for(call: Meaning, rules: HouseRules) -> tuple[Opening, Slot | None]:
    """What came with the wake phrase stands for the flags of `play`. The decks are read afresh."""
    opening = prepare_opening(load_cards(), None)
    acts = call.acts if isinstance(call, Acts) else ()
    acts = acts_of(call.name, call.slots) if isinstance(call, Command | Reply) else acts
    rules = replace(rules, timer=opening.settings.timer)
    plan = replace(opening.plan, rules=rules, seed=random.randrange(2**32))
    is_new = any(act.do in _ASK_FOR_A_NEW_GAME for act in acts)
    return find_unfinished(replace(opening, plan=plan, flags=acts, call=call), offer=not is_new)


def find_unfinished(opening: Opening, *, offer: bool) -> tuple[Opening, Slot | None]:
    """Offer the unfinished game, or else say that it is safe."""
    notices = list(opening.notices)
    if offer and (saved := next(unfinished_games(lambda: opening.cards, notices), None)):
        cards = _for_tonight(cards_after(saved.game), HISTORY.load([]))
        offering = replace(opening, saved=saved.game, saved_cards=cards, offer_saved=True)
        return replace(offering, notices=tuple(notices)), saved.slot
    if not offer and any(slot.is_waiting() for slot in saved_slots()):
        notices.append("Your earlier game is still saved.")
    return replace(opening, notices=tuple(notices)), None


def cards_after(game: Game) -> tuple[Card, ...]:
    """The cards for another game after a resumed one: its own, and the decks that it was started with."""
    cards = {card.id: card for card in game.state.box.cards}
    # A fault in those decks doesn't stop this game, which needs none of them.
    with suppress(BadInputError):
        files, rules = [Path(deck) for deck in game.rules.decks], game.rules
        decks = load_cards(files, only_extra=rules.only_decks, encoding=rules.encoding)
        # A version 1 save doesn't name its decks, but if it has no card of the usual ones it left them out.
        if game.rules.decks or any(card.id in cards for card in decks):
            cards |= {card.id: card for card in decks}
    return tuple(cards.values())


def _for_tonight(cards: tuple[Card, ...], history: History) -> tuple[Card, ...]:
    """No retired card, and of a vast deck only a share, unseen cards first: every draw looks at them all."""
    retired, age = set(history.retired), {card_id: index for index, card_id in enumerate(history.seen)}
    cards = tuple(card for card in cards if card.id not in retired) or cards
    spare: set[str] = set()
    for activity, count in Counter(card.activity for card in cards).items():
        if count > _MOST_OF_AN_ACTIVITY:
            ids = [card.id for card in cards if card.activity is activity]
            ids.sort(key=lambda card_id: (age.get(card_id, -1), crc32(card_id.encode())))
            spare.update(ids[_MOST_OF_AN_ACTIVITY:])
    return tuple(card for card in cards if card.id not in spare)
