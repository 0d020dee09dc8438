"""Whoonu's own commands."""

from typing import cast

from engine.actions import Give, Redeal
from engine.people import alone
from engine.whoonu import WhoonuState
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands import undoing
from voice_host.dialogue.commands.asking_about import repeat
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.meaning import Command


def _my_hand(host: Host, command: Command) -> None:
    if host.session.interrupted.name == "gift":
        repeat(host, command)
    else:
        host.voice.say("hand.not_now")


def _redeal(host: Host, command: Command) -> Flow[None]:
    state: WhoonuState = host.match.state
    name = command.slots.get("player") or command.by or host.session.interrupted.who
    if not (seat := next((seat for seat in state.yet_to_give if seat.name == name and seat.hand), None)):
        host.voice.say("redeal.none")
    elif (yield from agreed(host.voice, command, "redeal.confirm", [alone(seat.player)], name=seat.name)):
        host.start_over()
        host.match.apply(Redeal(seat.name))
        host.voice.say("redeal.done", name=seat.name)


def _who_is_next(host: Host, command: Command) -> None:
    state: WhoonuState = host.match.state
    start = [seat.name for seat in state.seats].index(state.whoozit) + state.dealt if not state.over else 0
    following = sorted((*state.seats[start:], *state.seats[:start]), key=lambda seat: seat.was_whoozit)
    names = [seat.name for seat in following if not state.dealt or seat.name != state.whoozit]
    is_last = state.dealt and state.rounds_left == 1 and (state.last_round or not state.again)
    host.voice.say("no_game" if state.over else "last_round" if is_last else "next.whoozit", name=names[0])


def _undo(host: Host, command: Command) -> Flow[None]:
    """Takes a gift back without showing the Whoozit whose it was."""
    game, state = host.match.game, host.match.state
    if not (game and game.past and game.past[-1].deed == "gift" and state.dealt):
        yield from undoing.undo(host, command)
    elif state.variant_in_play.has_hands and host.screen.scene.things:
        host.voice.say("undo.envelope")
    elif command.by is None:
        yield from undoing.undo(host, command)
    else:
        yield from _take_back_own(host, command, command.by)


def _take_back_own(host: Host, command: Command, name: str) -> Flow[None]:
    """The gifts that came after it are given again."""
    game, what = host.match.game, host.voice.word("deed.own_gift").spoken.lower()
    state: WhoonuState = host.match.state
    if not (game and (own := state.seat(name)) and own.gift):
        host.voice.say("undo.nothing")
    elif (yield from agreed(host.voice, command, "confirm.undo", what=what)):
        before = (point for point in reversed(game.past) if name in cast(WhoonuState, point.state).givers_due)
        undoing.go_back(host, next(before))
        for seat in state.seats:
            if seat.gift and seat is not own and seat.name in host.match.state.givers_due:
                host.match.apply(Give(seat.name, tuple(card.id for card in seat.gift)), "gift")
        host.voice.say("undo.gift", who=name)


COMMANDS: dict[str, Handler] = {
    "my_hand": _my_hand,
    "who_next": _who_is_next,
    "redeal": _redeal,
    "undo": _undo,
}
