"""Small questions that many exchanges ask."""

from collections.abc import Iterable

from engine import Team
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, reply_name
from voice_host.dialogue.voice import Voice
from voice_host.meaning import Acts, Command
from voice_host.wording.lines import Value
from voice_host.wording.phrases import team_title

YES_OR_NO = ("yes", "no")
_CONFIRM_SECONDS = 10.0


def yes_or_no(name: str, prompt: Prompt, *, first: str = "yes", tries: int | None = None) -> Flow[bool]:
    examples = (first, "no" if first == "yes" else "yes")
    return reply_name((yield Ask(name, None, examples, prompt, replies=YES_OR_NO, tries=tries))) == "yes"


def confirmation(prompt: Prompt, players: tuple[str, ...] | None = None) -> Ask:
    """It may have been table talk, so silence means no."""
    return Ask(
        "confirm",
        None,
        YES_OR_NO,
        prompt,
        replies=YES_OR_NO,
        players=players,
        pace=Pace.BUSY,
        patience=_CONFIRM_SECONDS,
        tentative=True,
    )


def agreed(
    voice: Voice, command: Command | Acts, question: str, sides: Iterable[Team] = (), /, **values: Value
) -> Flow[bool]:
    """A command that changes the game needs the wake phrase, or a yes.

    `sides` are those whose card or points it is about. From a rival's phone it needs the yes of each.
    """
    others = [side for side in sides if command.by and side.players and command.by not in side.names]
    if not others and command.woken and not command.doubtful:
        return True
    if not others:
        ask = confirmation(voice.prompt(question, **values), (command.by,) if command.by else None)
        return reply_name((yield ask)) == "yes"
    for side in others:
        asked = voice.word(question, **values)
        prompt = voice.prompt(
            "confirm.for_a_rival", who=team_title(side), asker=str(command.by), question=asked
        )
        ask = confirmation(prompt, side.names)
        if reply_name((yield ask)) != "yes":
            return False
    return True


def until_ready(who: str | None, prompt: Prompt, players: tuple[str, ...] | None = None) -> Flow[None]:
    yield Ask("ready", who, ("ready",), prompt, replies=("ready",), also=("yes", "resume"), players=players)
