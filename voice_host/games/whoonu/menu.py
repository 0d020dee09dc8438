"""Picks from an open menu: by key before the ranking, or held in mind and spoken after it."""

from dataclasses import replace
from functools import partial

from engine.events import Event
from engine.whoonu import Seat
from grammars.lists import write_items
from voice_host.dialogue.asking import Ask, Flow, Prompt, Signal
from voice_host.dialogue.questions import until_ready
from voice_host.games.whoonu.gifts import WhoonuKit, give, hear_pick, pick_of
from voice_host.meaning import Pick
from voice_host.wording.phrases import listed, numbered

IN_A_DRIVERS_MIND = 3  # things, at most
_TIME_TO_WEIGH = 2.0


def take_silent_picks(kit: WhoonuKit) -> Flow[None]:
    voice, state = kit.voice, kit.match.state
    things = tuple(card.question for card in state.envelope)
    kit.screen.show(things=things)
    if drivers := [seat.name for seat in state.yet_to_give if seat.player.driver]:
        voice.say("menu.driver", who=listed(drivers), whoozit=state.whoozit)
        *earlier, last = _few_at_a_time(kit, things)
        for read_some in earlier:
            yield from until_ready(listed(drivers), partial(_then_ready, kit, read_some))
        last()
    else:
        if any(player.driver and player.name == state.whoozit for player in state.players):
            voice.say("menu.not_for_driver", who=state.whoozit)
        voice.say("menu", things=numbered(things))
    for seat in state.yet_to_give:
        if not seat.player.driver:
            yield from _pick(
                kit, seat, voice.prompt("menu.pick", who=seat.name, whoozit=state.whoozit), may_hold=True
            )


def hear_open_picks(kit: WhoonuKit, line: str) -> Flow[tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    while seats := sorted(kit.match.state.yet_to_give, key=lambda seat: seat.player.driver):
        events = yield from _pick(kit, seats[0], kit.voice.prompt(line, who=seats[0].name), may_hold=False)
    return events


def _few_at_a_time(kit: WhoonuKit, things: tuple[str, ...]) -> list[Prompt]:
    """The menu for a driver, who keeps one thing in mind and weighs it against the next few."""
    numbers, step = range(len(things)), IN_A_DRIVERS_MIND - 1
    later = (numbers[start : start + step] for start in numbers[IN_A_DRIVERS_MIND::step])
    return [
        kit.voice.prompt("menu", things=numbered(things, numbers[:IN_A_DRIVERS_MIND])),
        *(kit.voice.prompt("menu.more", things=numbered(things, few)) for few in later),
    ]


def _then_ready(kit: WhoonuKit, read_some: Prompt) -> None:
    read_some()
    kit.voice.say("menu.got_one")


def _pick(kit: WhoonuKit, seat: Seat, prompt: Prompt, *, may_hold: bool) -> Flow[tuple[Event, ...]]:
    wanted = pick_of(kit.match.state, seat)

    def again() -> None:
        if seat.player.driver:
            for read_some in _few_at_a_time(kit, wanted.things):
                read_some()
                kit.voice.wait(_TIME_TO_WEIGH)
        else:
            kit.voice.say("menu", things=numbered(wanted.things))
        prompt()

    place = [other.name for other in kit.match.state.seats].index(seat.name)
    example = write_items(wanted.things, [place % len(wanted.things)])
    ask = Ask("gift", seat.name, (example,), prompt, again, wanted)
    if may_hold:
        ask = replace(ask, examples=("ready", "number 1"), replies=("ready",), also=("done",), private=True)
    events: tuple[Event, ...] = ()
    while seat.name in kit.match.state.givers_due:
        if (reply := (yield from hear_pick(kit, ask, kit.voice.say_text))) is Signal.LULL:
            ask = replace(ask, prompt=prompt)
            continue
        if not isinstance(reply, Pick):
            break
        events, ask = give(kit, reply.by or seat.name, reply.things), replace(ask, prompt=None)
        if len(reply.things) > 1 and reply.by is None:
            kit.voice.say("gift.too_many", count=1)
    return events
