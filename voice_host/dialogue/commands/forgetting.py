""" "Forget us": who is meant, and what came of it."""

from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.meaning import Command
from voice_host.wording.phrases import listed


def _forget_us(host: Host, command: Command) -> Flow[None]:
    """Until tonight's players are named, it may be either of two earlier groups who ask."""
    groups = [host.match.names] if host.match.names else host.memory.earlier_groups
    if not groups:
        host.voice.say("forget.who")
    asking = command if len(groups) == 1 else Command(command.name, by=command.by)
    for names in groups:
        if (yield from agreed(host.voice, asking, "forget.confirm", names=listed(names))):
            host.memory.forget(names)
            return


def tell_outcome(host: Host, trouble: str, *, still_saved: bool) -> Flow[None]:
    """Only the disk can say that they are forgotten."""
    line = "forget.failed" if trouble else "forget.but_saved" if still_saved else "forget.done"
    host.voice.say_text(host.voice.word(line, trouble=trouble), news=True)
    yield from ()


COMMANDS: dict[str, Handler] = {"forget_us": _forget_us}
