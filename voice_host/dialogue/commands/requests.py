"""Commands about the evening as a whole: the commentary, and which game is on."""

from dataclasses import replace

from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands.asking_about import say_where
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.dialogue.screen_reader import follow_screen_reader
from voice_host.dialogue.steering import clear_the_table
from voice_host.meaning import Command


def lay_table(host: Host) -> None:
    host.commentator.clear()
    host.clock.clear()
    follow_screen_reader(host)
    host.screen.show(state=host.match.state, card=None, things=(), reveal=(), panels={})


def welcome_back(host: Host) -> None:
    lay_table(host)
    match, game = host.match, host.hosting
    plan = replace(
        match.plan, game=game.name, length=match.state.length, box=match.plan.box or match.rules.box
    )
    is_chosen = match.in_teams if game.plays_in_teams(plan) != match.in_teams else plan.sides_chosen
    match.plan = replace(
        plan,
        way=game.way_of(match.state) or plan.way,
        sides_chosen=is_chosen,
        questions=None,
        agreed=True,
        starter="",
        in_lobby=False,
    )
    host.voice.say("resume.welcome", game=host.hosting.title)
    host.show_standings()
    say_where(host)


def _go_back(host: Host, command: Command) -> Flow[None]:
    match = host.match
    if not match.aside:
        host.voice.say("go_back.nothing")
        return
    number, game = next(reversed(match.aside.items()))
    title = match.hosting_for(game).title
    if refusal := match.refusal_to_take_up(game):
        host.voice.say(f"go_back.{refusal}", game=title, count=len(match.names))
    elif not match.playing or (yield from agreed(host.voice, command, "confirm.go_back", game=title)):
        host.start_over()
        clear_the_table(host)
        match.take_up(number)
        welcome_back(host)


def _commentary(host: Host, command: Command) -> None:
    wanted = command.name == "commentary_on"
    host.memory.remember(commentary=wanted)
    host.screen.show(remark="")
    host.voice.say("commentary.on" if wanted else "commentary.off")


COMMANDS: dict[str, Handler] = {
    "just_the_facts": _commentary,
    "commentary_on": _commentary,
    "go_back": _go_back,
}
