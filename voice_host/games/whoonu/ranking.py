"""The Whoozit's ranking, taken in whatever form it comes, and read back before it is locked."""

from collections.abc import Sequence
from dataclasses import replace

from engine.actions import Variant
from grammars.lists import write_items
from voice_host.dialogue.asking import Ask, Flow, Prompt, Signal, reply_name
from voice_host.dialogue.questions import YES_OR_NO
from voice_host.games.whoonu.gifts import WhoonuKit, check
from voice_host.games.whoonu.menu import IN_A_DRIVERS_MIND
from voice_host.games.whoonu.order import Places
from voice_host.meaning import Meaning, Order, Reply
from voice_host.understanding.expectation import WantsOrder
from voice_host.wording.phrases import joined, listed, numbered

_PAUSE_IN_A_LIST = 2.5
_LOCKS = ("yes", "ready", "done")


def hear_ranking(kit: WhoonuKit) -> Flow[tuple[str, ...]]:
    """The ids of the envelope's cards, least favourite first."""
    state = kit.match.state
    things = tuple(card.question for card in state.envelope)
    kit.screen.show(things=things, panels={})
    is_driving = any(player.driver and player.name == state.whoozit for player in state.players)
    best_first = yield from (_by_favourites if is_driving else _all_at_once)(kit, things)
    return tuple(state.envelope[index].id for index in reversed(best_first))


def _ask(kit: WhoonuKit, things: tuple[str, ...], order: Places, *, upwards: bool = False) -> Ask:
    state = kit.match.state
    return Ask(
        "ranking",
        state.whoozit,
        (write_items(things, order.left),) if order.left else (),
        wanted=WantsOrder(things, order.placed, upwards),
        players=(state.whoozit,),
        private=bool(state.yet_to_give),
    )


def _lock(ask: Ask, prompt: Prompt) -> Ask:
    also = ("ready", "done", "start_over", "undo")
    return replace(
        ask, name="ranking_confirm", examples=YES_OR_NO, replies=YES_OR_NO, prompt=prompt, also=also
    )


def _checked(kit: WhoonuKit, ask: Ask, things: Sequence[str]) -> Flow[Meaning | Signal]:
    reply = yield ask
    while isinstance(reply, Order) and (said := reply.ranking).doubtful and not reply.by:
        named = (things[index] for index in (*said.top, *dict(said.places), *reversed(said.bottom)))
        question = kit.voice.prompt("rank.check", things=joined(named, ", then "))
        reply = yield from check(ask, question, replace(reply, ranking=replace(said, doubtful=False)))
    return reply


def _all_at_once(kit: WhoonuKit, things: tuple[str, ...]) -> Flow[Sequence[int]]:
    voice, state = kit.voice, kit.match.state
    order = Places(len(things))
    picks_are_out = bool(state.yet_to_give)
    ask_for_all = voice.prompt("rank", who=state.whoozit)

    def read_all() -> None:
        voice.say("envelope", things=numbered(things) if picks_are_out else joined(things, "; "))
        ask_for_all()

    def ask_for_rest() -> None:
        voice.say("rank.rest", things=numbered(things, order.left))

    prompt: Prompt | None = ask_for_all if state.variant_in_play is Variant.OPEN_MENU else read_all
    upwards = silent = False
    patience = None
    while True:
        ask = _ask(kit, things, order, upwards=upwards)
        if order.complete:
            # Keyed in while picks are still unspoken, the order must stay unheard.
            in_order = joined((things[index] for index in order.placed), "; ")
            ask = _lock(ask, voice.prompt("rank.silent" if silent else "rank.read_back", things=in_order))
        else:
            again = ask_for_rest if order.placed and not silent else read_all
            also = ("start_over", "undo") if order.placed else ("start_over",)
            ask = replace(ask, prompt=prompt, again=again, also=also, patience=patience)
        reply = yield from _checked(kit, ask, things)
        prompt, patience = None, None
        match reply:
            case Reply(name) if name in _LOCKS:
                return order.placed
            case Order(said, final=True):
                return said.top
            case Reply():
                order, upwards, prompt = Places(len(things)), False, read_all
            case Signal.LULL:
                upwards, prompt = False, ask_for_rest if order.placed else ask_for_all
            case Order(said, spoken=spoken):
                silent = picks_are_out and not spoken
                order.take(said)
                # "From least to most: this, that ..." goes on in the same direction after a breath.
                upwards = len(said.bottom) > (not upwards) and spoken and not order.complete
                patience, prompt = (
                    (_PAUSE_IN_A_LIST, None) if spoken else (None, None if silent else ask_for_rest)
                )


def _by_favourites(kit: WhoonuKit, things: tuple[str, ...]) -> Flow[Sequence[int]]:
    """For a driver: a few at a time, and then the best of each few against each other."""
    kit.voice.say("rank.driver", who=kit.match.state.whoozit)
    while True:
        ranked: list[int] = []
        for start in range(0, len(things), IN_A_DRIVERS_MIND):
            few = yield from _rank_a_few(kit, things, range(len(things))[start : start + IN_A_DRIVERS_MIND])
            merged: list[int] = []
            while ranked and few:
                better, _ = yield from _rank_a_few(kit, things, (ranked[0], few[0]))
                merged.append((ranked if better == ranked[0] else few).pop(0))
            ranked = [*merged, *ranked, *few]
        prompt = kit.voice.prompt("rank.driver_lock", thing=things[ranked[0]])
        if reply_name((yield _lock(replace(_ask(kit, things, Places(0)), wanted=None), prompt))) in _LOCKS:
            return ranked


def _rank_a_few(kit: WhoonuKit, things: tuple[str, ...], few: Sequence[int]) -> Flow[list[int]]:
    left, top, bottom = list(few), list[int](), list[int]()
    while len(left) > 1:
        names, order = tuple(things[index] for index in left), Places(len(left))
        prompt = kit.voice.prompt("rank.few", things=listed(names, "or"))
        ask = replace(_ask(kit, names, order), prompt=prompt, help="help.rank_a_few")
        if isinstance(reply := (yield from _checked(kit, ask, names)), Order):
            best, worst = ([left[n] for n in end] for end in (reply.ranking.top, reply.ranking.bottom))
            top, bottom = [*top, *best], [*reversed(worst), *bottom]
            left = [index for index in left if index not in (*best, *worst)]
    return [*top, *left, *bottom]
