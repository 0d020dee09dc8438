"""Hands and gifts, kept from the Whoozit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.actions import Give
from engine.events import Event
from engine.whoonu import Seat, WhoonuState
from grammars.lists import write_items
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, Signal, reply_name
from voice_host.dialogue.floor import Route
from voice_host.dialogue.host import Kit
from voice_host.dialogue.questions import confirmation
from voice_host.meaning import Meaning, Order, Pick
from voice_host.scene import PhonePanel
from voice_host.understanding.expectation import WantsPick
from voice_host.wording.lines import Text
from voice_host.wording.phrases import joined, listed, numbered

WhoonuKit = Kit[WhoonuState]


def collect_gifts(kit: WhoonuKit) -> Flow[None]:
    voice, match, invited = kit.voice, kit.match, False
    if match.state.yet_to_give:
        voice.say("gift.how_two" if match.state.gifts_each > 1 else "gift.how", who=match.state.whoozit)
    while seats := match.state.yet_to_give:
        if without_phones := [seat for seat in seats if kit.secrets.route(seat.player) is not Route.PHONE]:
            yield from _collect_gift(kit, without_phones[0])
            continue
        kit.secrets.put_away()
        if len(away := kit.secrets.are_away([seat.name for seat in seats])) == len(seats):
            kit.screen.show(state=match.state, panels={})
            yield from kit.secrets.await_phones(away)
            continue
        who = listed(seat.name for seat in seats)
        examples = (f"{voice.wake}, secrets by ears",)
        ask = with_hands(kit, Ask("gifts", who, examples, again=voice.prompt("gift.waiting", who=who)))
        if not invited:
            invited = True
            voice.say("gift.phones")
            for seat in seats:
                kit.secrets.tell(_hand(kit, seat), [seat.name], Route.PHONE, ())
        reply = yield replace(ask, pace=Pace.GATHERING, private=True, help="help.gift_phones")
        if isinstance(reply, Pick):
            give(kit, str(reply.by), reply.things)
    kit.secrets.put_away()


def pick_of(state: WhoonuState, seat: Seat) -> WantsPick:
    return WantsPick(tuple(card.question for card in state.on_offer(seat)), state.gifts_each)


def with_hands(kit: WhoonuKit, ask: Ask) -> Ask:
    """A phone may give at any moment of the round, whoever is being asked."""
    state = kit.match.state
    titles = {seat.name: f"Your {'guess' if state.quick else 'gift'} is in" for seat in state.seats}
    titles[state.whoozit] = "Which is your favourite?" if ask.who == state.whoozit else "You are the Whoozit"
    titles |= {seat.name: f"What does {state.whoozit} like best?" for seat in state.yet_to_give}
    kit.screen.show(state=state, panels={seat: PhonePanel(title=title) for seat, title in titles.items()})
    hands = {seat.name: pick_of(state, seat) for seat in state.yet_to_give}
    return replace(ask, players=(str(ask.who),), seats=hands, about=kit.match.state.whoozit)


def check(ask: Ask, prompt: Prompt, doubt: Pick | Order) -> Flow[Meaning | Signal]:
    """What may have been talk needs a yes, and without it comes to a lull. Another try takes its place."""
    question = confirmation(prompt, ask.players)
    reply = yield replace(question, wanted=ask.wanted, seats=ask.seats, private=ask.private)
    return reply if isinstance(reply, Pick | Order) else doubt if reply_name(reply) == "yes" else Signal.LULL


def hear_pick(
    kit: WhoonuKit, ask: Ask, tell: Callable[[Text], None], *, has_picked: bool = False
) -> Flow[Meaning | Signal]:
    reply = yield (ask := with_hands(kit, ask))
    if isinstance(reply, Pick) and reply.amends and not has_picked:
        reply = replace(reply, doubtful=True)  # it may be the player before, with second thoughts
    while isinstance(reply, Pick) and reply.doubtful and not reply.by and isinstance(ask.wanted, WantsPick):
        doubt, things = reply, listed(ask.wanted.things[index] for index in reply.things)
        question = partial(tell, kit.voice.word("gift.check", things=things))
        reply = yield from check(ask, question, replace(doubt, doubtful=False))
        if isinstance(reply, Pick) and not (reply.by or reply.amends or has_picked):
            both = tuple(dict.fromkeys(doubt.things + reply.things))  # "Yes, and the kites"
            reply = replace(reply, things=both) if len(both) == ask.wanted.count else reply
    return reply


def give(kit: WhoonuKit, name: str, picks: Sequence[int]) -> tuple[Event, ...]:
    """Nothing, unless the picks make a whole gift."""
    state = kit.match.state
    seat = next((seat for seat in state.yet_to_give if seat.name == name), None)
    if seat is None or len(picks) != state.gifts_each:
        return ()
    events = kit.match.apply(Give(name, tuple(state.on_offer(seat)[index].id for index in picks)), "gift")
    kit.voice.cue("tick")  # the same sound for every gift, whichever keys were pressed
    return events


def _hand(kit: WhoonuKit, seat: Seat) -> Text:
    things = pick_of(kit.match.state, seat).things
    by_key = kit.secrets.route(seat.player) is not Route.SOFTLY
    return kit.voice.word(
        "gift.hand", who=seat.name, things=numbered(things) if by_key else joined(things, "; ")
    )


def _collect_gift(kit: WhoonuKit, seat: Seat) -> Flow[None]:
    voice, state, secrets = kit.voice, kit.match.state, kit.secrets
    route, wanted, audience = secrets.route(seat.player), pick_of(state, seat), [seat.name]
    if route is Route.SOFTLY:
        audience = [other.name for other in state.seats if other.name != state.whoozit]
        secrets.cover([state.whoozit])
    else:
        secrets.uncover()
        yield from secrets.hand_over([seat.name], route)

    def tell(text: Text) -> None:
        secrets.tell(text, audience, route, kept_from=[state.whoozit])

    def ask_for_one_more() -> None:
        tell(voice.word("gift.one_more", thing=wanted.things[picks[0]]))

    def read_hand() -> None:
        tell(_hand(kit, seat))
        if route is not Route.SOFTLY:
            tell(voice.word("gift.by_key", count=wanted.count))

    picks: tuple[int, ...] = ()
    prompt: Prompt | None = read_hand
    while len(picks) < wanted.count:
        left = [index for index in range(len(wanted.things)) if index not in picks]
        examples = (write_items(wanted.things, left[: wanted.count - len(picks)]), "repeat")
        ask = Ask(
            "gift", seat.name, examples, prompt, read_hand, wanted, also=("start_over", "again"), private=True
        )
        reply, prompt = (yield from hear_pick(kit, ask, tell, has_picked=bool(picks))), None
        if reply is Signal.LULL:
            prompt = lambda: tell(voice.word("gift.which"))  # noqa: E731
        elif isinstance(reply, Pick) and reply.by not in (None, seat.name):
            give(kit, str(reply.by), reply.things)
        elif not isinstance(reply, Pick) or len(reply.things) > wanted.count:
            picks, prompt = (), read_hand
            if isinstance(reply, Pick):
                tell(voice.word("gift.too_many", count=wanted.count))
        else:
            picks = (
                reply.things
                if len(reply.things) == wanted.count or reply.amends
                else tuple(dict.fromkeys(picks + reply.things))
            )
            if len(picks) < wanted.count and (reply.spoken or route is Route.SOFTLY):
                prompt = ask_for_one_more
    if route is not Route.SCREEN:
        tell(voice.word("gift.read_back", things=listed(wanted.things[index] for index in picks)))
    secrets.wipe()
    give(kit, seat.name, picks)
