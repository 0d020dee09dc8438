"""Questions about the game and the host, answered in a sentence. A game adds those about its state."""

from voice_host.dialogue.commands.asking_about import saying
from voice_host.dialogue.host import Handler, Host
from voice_host.meaning import Command
from voice_host.wording.lines import wordings
from voice_host.wording.phrases import listed, rosters


def explain(host: Host, command: Command) -> None:
    """In the words of the game at hand, and for an activity with what is allowed in it."""
    game = host.match.plan.game or ""
    topic = command.slots.get("topic") or game
    lines = (f"about.{topic}.{game}", f"about.{topic}")
    host.voice.say(next((line for line in lines if line in wordings()), "rules.games"))
    if f"allowed.{topic}" in wordings():
        host.voice.say(f"allowed.{topic}")
    if topic in host.games:
        host.match.mentions.game = topic


def say_what_was_heard(host: Host, command: Command) -> None:
    """From the captions, which hold no secret. The latest is the question itself."""
    *earlier, _ = host.voice.floor.heard or [""]
    host.voice.say("heard" if earlier else "heard.nothing", words="".join(earlier))


def _teams(host: Host, command: Command) -> None:
    match = host.match
    if not match.names:
        host.voice.say("teams.unknown")
    elif match.game and not match.in_teams:
        host.voice.say("teams.none", names=listed(match.names))
    else:
        host.voice.say("teams", teams=rosters(match.teams))


def _can_you_hear(host: Host, command: Command) -> None:
    fault = host.devices.faults.get("microphone") or host.devices.faults.get("recognizer")
    if command.spoken or not host.devices.venue.has_sound or not fault:
        host.voice.say("hearing.spoken" if command.spoken else "hearing.typed")
    else:
        host.voice.say("hearing.fault", fault=fault)


def _about_the_game(line: str) -> Handler:
    """The one under way, or else the one that is planned."""

    def tell(host: Host, command: Command) -> None:
        planned = host.match.plan.game
        host.voice.say(
            host.line(line) if host.match.game else f"{planned}.{line}" if planned else "rules.games"
        )

    return tell


COMMANDS: dict[str, Handler] = {
    "explain": explain,
    "rules": _about_the_game("rules"),
    "how_to_win": _about_the_game("to_win"),
    "teams": _teams,
    "what_heard": say_what_was_heard,
    "can_you_hear": _can_you_hear,
    "recording": saying("recording"),
    "who_are_you": saying("who_i_am"),
    "allowed": saying("allowed"),
    # Unless it is called by name, the thanks were for whoever passed the crisps.
    "thanks": lambda host, command: host.voice.say("thanks") if command.woken else None,
    "tell_answer": saying("no_telling"),
    "redeal": saying("redeal.none"),
    "who_next": saying("no_game"),
    **dict.fromkeys(("who_performs", "swap_performer"), saying("no_performer")),
    **dict.fromkeys(("last_answer", "why"), saying("no_verdict")),
    **dict.fromkeys(("repeat_letter", "clue", "play_tune"), saying("no_card")),
    **dict.fromkeys(("tie", "other_team"), saying("no_dispute")),
    "not_ready": saying("no_hurry"),
}
