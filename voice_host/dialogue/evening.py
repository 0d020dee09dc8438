"""The whole evening: the greeting, a game, and then perhaps another."""

from dataclasses import replace

from voice_host.dialogue.asking import Ask, Flow, reply_name, slots_of
from voice_host.dialogue.commands import acts_of
from voice_host.dialogue.commands.pausing import say_goodbye
from voice_host.dialogue.commands.requests import lay_table, welcome_back
from voice_host.dialogue.host import Host
from voice_host.dialogue.opening import Opening
from voice_host.dialogue.phones import gather_phones
from voice_host.dialogue.plan_people import TRIES
from voice_host.dialogue.questions import YES_OR_NO, until_ready
from voice_host.dialogue.setup import recall_last_time, set_up
from voice_host.dialogue.steering import change_plan, clear_the_table
from voice_host.game import Game
from voice_host.meaning import Acts
from voice_host.wording.lines import label, plain
from voice_host.wording.phrases import listed

_PARKING_SECONDS = 30.0
_SHORTEST_GAME = 600.0  # seconds


def open_evening(host: Host, opening: Opening) -> Flow[None]:
    if opening.call is None:
        host.voice.say("greeting")
    for notice in opening.notices:
        host.voice.say_text(plain(notice))
    yield from change_plan(host, Acts(opening.flags))
    if opening.saved and (not opening.offer_saved or (yield from _wants_to_resume(host, opening.saved))):
        host.memory.box = opening.saved_cards or opening.cards
        if opening.phones_shut_out:
            host.voice.say("phones.shut_out")
        yield from _resume(host, opening.saved)
    else:
        recall_last_time(host)
    yield from evening(host)


def evening(host: Host) -> Flow[None]:
    """Follows from the plan and the game alone, so it can start over after any undo or change of plan."""
    while not host.session.closing:
        if host.match.game is None:
            host.screen.show(players=())
            yield from set_up(host)
            _start_game(host)
            yield from gather_phones(host)
        else:
            yield from host.hosting.play(host) if host.match.playing else _after_game(host)


def _wants_to_resume(host: Host, saved: Game) -> Flow[bool]:
    names = tuple(player.name for player in saved.players)
    host.screen.show(players=names)  # so that their phones can answer
    prompt = host.voice.prompt("resume.offer", game=host.match.hosting_for(saved).title, names=listed(names))
    ask = Ask("resume_game", None, YES_OR_NO, prompt, replies=YES_OR_NO, also=("resume", "new_game"))
    is_wanted = reply_name((yield replace(ask, tries=TRIES))) in ("yes", "resume")
    host.screen.show(players=())
    if not is_wanted:
        host.voice.say("resume.kept")
    return is_wanted


def _resume(host: Host, saved: Game) -> Flow[None]:
    host.match.begin(saved, new=False)
    welcome_back(host)
    yield from gather_phones(host)
    yield from until_ready(None, host.voice.prompt("resume.ready"))


def _start_game(host: Host) -> None:
    plan = host.match.plan
    game, box = host.wished(plan), plan.box
    if box and box not in host.games[game.name].boxes:
        host.voice.say("setup.no_box", game=game.title, box=label(f"box.{box}"))
        box = None
    state = game.new(replace(plan, way=host.way(plan)), host.memory)
    host.match.plan = replace(
        plan, starter="", count=0, questions=plan.questions if game.counts_questions else None
    )
    host.match.begin(Game(state, replace(plan.rules, box=box)), new=True)
    lay_table(host)
    host.memory.remember(game=game.name, length=plan.length)
    if game.needs_paper and not (plan.rules.secrets == "none" or plan.box or len(plan.names) == 1):
        host.voice.say("setup.paper")
    host.voice.say(host.line("start"))
    host.commentator.welcome()
    host.show_standings()


def _celebrate(host: Host) -> None:
    voice, commentator, state = host.voice, host.commentator, host.match.state
    host.secrets.put_away()
    host.screen.show(card=None, panels={}, remark="")
    commentator.count_result()
    if commentator.is_on:
        voice.say("build_up.arrived" if _is_arriving(host) else "build_up")
        voice.cue("drumroll")
    host.screen.show(state=state)
    host.hosting.say_winners(voice, state)
    voice.cue("fanfare")
    host.screen.trace("game_over", winners=list(state.winners))
    if not _is_arriving(host):
        commentator.look_back()
    commentator.give_awards()


def _is_arriving(host: Host) -> bool:
    """A car that called the last round is about to stop."""
    return host.match.rules.car and host.match.state.last_round


def _after_game(host: Host) -> Flow[None]:
    match, state = host.match, host.match.state
    _celebrate(host)
    if (match.plan.ends_at or 0) < host.clock.now + _SHORTEST_GAME:
        match.plan = replace(match.plan, ends_at=None)
    examples, replies = (
        ("that's all", "play again", "another game"),
        ("play_again", "another_game", "goodbye"),
    )
    also = ("game", "new_game", "yes", "no")
    ask = Ask(
        "play_again",
        None,
        examples,
        host.voice.prompt("after.go_back" if match.aside else "after"),
        replies=replies,
        also=also,
    )
    if _is_arriving(host):
        ask = replace(ask, prompt=host.voice.prompt("after.arrived"), patience=_PARKING_SECONDS)
    if reply_name(reply := (yield ask)) in ("goodbye", "no", None):
        say_goodbye(host)
        return
    # The losers start, and any time that is still left goes to the next game.
    winning = {*state.winners, *match.plan.members(*state.winners)}
    starter = next((name for name in match.names if name not in winning), "")
    game = None if reply_name(reply) in ("another_game", "new_game") else match.plan.game
    match.plan = replace(match.plan, game=game, starter=starter, seed=state.chance.seed + 1)
    clear_the_table(host)
    yield from change_plan(host, Acts(acts_of("", slots_of(reply))))
