"""Commands by which the players have the last word on any game."""

from engine import Team, view
from engine.actions import LastRound
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands.asking_about import saying
from voice_host.dialogue.commands.pausing import say_goodbye
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.game import Checkpoint
from voice_host.meaning import Command
from voice_host.wording.phrases import listed


def go_back(host: Host, checkpoint: Checkpoint) -> None:
    same_people = host.match.rewind(checkpoint)
    host.clock.clear()
    host.start_over()
    host.screen.show_now(state=host.match.state, card=None, reveal=(), panels={})
    host.commentator.take_back()
    if not same_people:
        host.voice.say("undo.people", names=listed(host.match.names))


def undo(host: Host, command: Command) -> Flow[None]:
    game = host.match.game
    if game is None or not game.past:
        host.voice.say("undo.nothing")
        return
    last = game.past[-1]
    overruled = host.session.overruled.get(last)
    what = host.voice.word("deed.overrule" if overruled else f"deed.{last.deed}").spoken.lower()
    if not (yield from agreed(host.voice, command, "confirm.undo", _concerned(host, last), what=what)):
        return
    if overruled:
        last = Checkpoint(overruled.state, last.deed, len(overruled.beats))
        host.match.annotate(past=(*overruled.past, last), beats=overruled.beats)
    go_back(host, last)
    host.voice.say("undone", what=what)
    host.show_standings()


def _concerned(host: Host, checkpoint: Checkpoint) -> list[Team]:
    """The side that was on turn, and any whose standing would change."""
    then, now = view(checkpoint.state), view(host.match.state)
    moved = {name for name, at in now.standings.items() if then.standings.get(name) != at}
    sides = host.match.state.sides
    # Everyone scores in a round of Whoonu, and the Whoozit speaks for them.
    return [side for side in sides if side.name == then.on_turn or (len(moved) == 1 and side.name in moved)]


def _last_round(host: Host, command: Command) -> Flow[None]:
    car = ".car" if host.match.rules.car else ""
    if car and host.match.game and not host.match.playing:
        say_goodbye(host)
    elif not host.match.playing:
        host.voice.say("no_game")
    elif host.match.state.last_round:
        host.voice.say("last_round")
    elif (yield from agreed(host.voice, command, f"confirm.last_round{car}")):
        host.match.apply(LastRound(), "last_round")
        host.voice.say(f"last_round{car}")


COMMANDS: dict[str, Handler] = {
    "undo": undo,
    "last_round": _last_round,
    **dict.fromkeys(("pass", "foul", "skip", "bad_card"), saying("no_card")),
    **dict.fromkeys(
        ("mark_right", "mark_wrong", "we_were_right", "that_was_wrong"), saying("overrule.nothing")
    ),
}
