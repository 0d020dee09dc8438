"""Commands that only ask. They reach a secret only through the question's own prompt."""

from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands.discretion import say_how_long
from voice_host.dialogue.host import Handler, Host
from voice_host.meaning import Command
from voice_host.wording.phrases import counted


def saying(line: str) -> Handler:
    return lambda host, _: host.voice.say(line)


def repeat(host: Host, command: Command) -> None:
    if host.session.paused:
        host.voice.say("help.paused")
    elif not host.voice.floor.has_shelved_lines:
        host.session.ask_again()


def say_where(host: Host) -> None:
    _say_score(host)
    if host.match.playing:
        if host.match.plan.ends_at is None:
            host.hosting.say_what_is_left(host.voice, host.match.state)
        else:
            say_how_long(host)
        _say_whose_turn(host)


def _say_score(host: Host) -> None:
    if host.match.game is None:
        host.voice.say("no_game")
    else:
        host.hosting.say_score(host.voice, host.match.state)
    if host.match.game and len(host.match.state.standings) == 1 and host.hosting.counts_questions:
        best = host.commentator.story.record("score")
        host.voice.say("best.none" if best is None else "best", points=counted(best or 0, "point"))


def _say_whose_turn(host: Host) -> None:
    if host.match.playing:
        host.hosting.say_whose_turn(host.voice, host.match.state)
    else:
        host.voice.say("no_game")


def _help(host: Host, command: Command) -> Flow[None]:
    """What is going on, and then what to do about it."""
    if host.match.playing and not host.session.paused:
        _say_whose_turn(host)
        if host.match.announced and (explain := host.own_commands.get("explain")):
            yield from explain(host, Command("explain")) or ()
    host.voice.say("help.paused" if host.session.paused else host.session.interrupted.help_line)
    host.voice.say("help.commands")


def _time_left(host: Host, command: Command) -> None:
    """The words seldom say whether they mean the card or the game."""
    if (face := host.clock.face(host.clock.now)) and face.seconds_left < face.seconds:
        host.voice.say("clock.left", seconds=counted(round(face.seconds_left), "second"))
    elif host.match.rules.timer and not (host.match.playing and host.match.game and host.match.game.past):
        host.voice.say("how_long.timer", seconds=host.match.rules.timer)
    say_how_long(host)


def _tutorial(host: Host, command: Command) -> None:
    for part in ("listening", "answering", "overruling", "commands", "comfort"):
        host.voice.say(f"tutorial.{part}")
        if part == "listening":
            host.voice.cue("listen")
            host.voice.wait(0.5)
    if not host.session.paused:
        repeat(host, command)


COMMANDS: dict[str, Handler] = {
    "repeat": repeat,
    "choices": repeat,
    "repeat_choice": repeat,
    "help": _help,
    "score": lambda host, _: _say_score(host),
    "where": lambda host, _: say_where(host),
    "whose_turn": lambda host, _: _say_whose_turn(host),
    "time_left": _time_left,
    "spell_that": saying("spell_that.nothing"),
    "my_hand": repeat,
    "tutorial": _tutorial,
}
