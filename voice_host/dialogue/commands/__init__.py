"""What may be asked at any time. A game may have commands of its own in place of any."""

from collections.abc import Mapping
from dataclasses import replace

from grammars.acts import Act, Do, Ref, Who
from grammars.requests import CHANGES_GAME
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands import (
    asking_about,
    discretion,
    explaining,
    forgetting,
    pausing,
    requests,
    style,
    undoing,
)
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.phones import say_address
from voice_host.dialogue.steering import change_plan
from voice_host.meaning import Acts, Command, Meaning, Unclear
from voice_host.wording.phrases import listed

COMMANDS: dict[str, Handler] = {
    **asking_about.COMMANDS,
    **explaining.COMMANDS,
    **forgetting.COMMANDS,
    **undoing.COMMANDS,
    **pausing.COMMANDS,
    **requests.COMMANDS,
    **style.COMMANDS,
    "address": say_address,
}

# The stock phrases that steer, and their acts before any slot is filled.
_STEERING = {
    **{
        do.value: Act(do)
        for do in (Do.JOIN, Do.LEAVE, Do.RENAME, Do.LEVEL, Do.AGE, Do.TIMER, Do.STOP, Do.WAY)
    },
    **{do.value: Act(do, "on") for do in (Do.DRIVER, Do.BY_EAR, Do.BY_EYE, Do.CAR, Do.SIT_OUT)},
    **{f"timer_{how}": Act(Do.TIMER, how) for how in ("longer", "shorter", "off", "on")},
    **dict.fromkeys(("start_again", "start_over", "new_game"), Act(Do.START_AGAIN)),
    "no_driver": Act(Do.DRIVER, "off"),
    "change_game": Act(Do.GAME),
    "shuffle_teams": Act(Do.TEAMS, "shuffle"),
    "one_team": Act(Do.TEAMS, "one"),
}


def acts_of(intent: str, slots: Mapping[str, str]) -> tuple[Act, ...]:
    """Of a command or a set reply. None, if it doesn't steer."""
    if chosen := tuple(Act(do, slots[do]) for do in (Do.GAME, Do.LENGTH) if do in slots):
        return chosen
    if not (act := _STEERING.get("shuffle_teams" if "teams" in slots else intent)):
        return ()
    names = (slots[slot] for slot in ("player", "who", "name") if slot in slots)
    people = [Who(ref=Ref.ME) if name == "me" else Who(name) for name in names]
    value, number = slots.get("value", slots.get("level", act.value)), slots.get("number", "")
    to, count = next(iter(people[1:]), None), int(number) if number.isdecimal() else None
    return (Act(act.do, value, tuple(people[:1]), to, slots.get("team", ""), count),)


def serve(host: Host, request: Meaning | None, *, addressed: bool) -> Flow[None]:
    """A request, and each that followed it in the same breath."""
    while isinstance(request, Command | Acts) and not host.session.closing:
        request = replace(request, woken=request.woken or addressed)
        yield from carry_out(host, request) if isinstance(request, Command) else _obey(host, request)
        request = request.then and replace(request.then, by=request.by)


def carry_out(host: Host, command: Command) -> Flow[None]:
    was_paused = host.session.paused
    is_back = command.name == "resume" and not was_paused and len(host.match.plan.late) == 1  # "I'm back"
    if acts := (Act(Do.SIT_OUT, "off"),) if is_back else acts_of(command.name, command.slots):
        yield from _obey(host, Acts(acts, command.woken, command.doubtful, by=command.by))
    else:
        yield from {**COMMANDS, **host.own_commands}[command.name](host, command) or ()
    if was_paused and host.session.paused and command.name in CHANGES_GAME and not host.session.closing:
        host.voice.say("pause.still")


def _obey(host: Host, said: Acts) -> Flow[None]:
    """Acts that cut in on a question."""
    before = host.match.plan
    if Act(Do.STOP) in said.acts:  # Whoever is leaving keeps their place in the result.
        said = replace(said, acts=tuple(act for act in said.acts if act.do is not Do.LEAVE))
    yield from change_plan(host, said)
    if host.match.game is None and host.match.plan != before:
        host.start_over()
    if not host.match.playing and Act(Do.STOP) in said.acts:
        yield from carry_out(host, _as_command(said, "quit"))
        return
    yield from answer(host, said)


def answer(host: Host, said: Acts) -> Flow[None]:
    """The acts that leave the plan as it is."""
    # "That was his card, so give him two points" is one gift.
    points, cards = ([act for act in said.acts if act.do is do] for do in (Do.POINTS, Do.AWARD))
    if gifts := [*points, *(card for card in cards if all(card.who != other.who for other in points))]:
        yield from discretion.give(host, gifts, _as_command(said, "we_were_right"))
    for act in dict.fromkeys(said.acts):
        match act.do:
            case Do.STOP:
                yield from discretion.stop(host, said)
            case Do.RECOMMEND:
                discretion.recommend(host, act)
            case Do.CANNOT:
                host.voice.say("cannot.in_play" if host.match.playing else "cannot")


def _as_command(said: Acts, name: str) -> Command:
    return Command(name, woken=said.woken, doubtful=said.doubtful, by=said.by)


def suggest(host: Host, unclear: Unclear) -> Flow[None]:
    """Whatever is said to the host gets a reply: failing all else, what might be said instead."""
    voice = host.voice
    if unclear.too_long:
        voice.say("unclear.too_long")
    elif unclear.likeliest:
        voice.say("unclear", phrases=listed((*unclear.likeliest, "help")[:2], "or"))
    else:
        line = "help.paused" if host.session.paused else host.session.interrupted.help_line
        voice.say("unclear.help", help=voice.word(line))
    yield from ()
