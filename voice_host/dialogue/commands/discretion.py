"""What a person would do beside the rules: give points or a card, call it a night, or suggest a game."""

from collections.abc import Mapping, Sequence
from math import inf

import engine
from engine.actions import Adjust, Stop
from grammars.acts import Act, Do
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Host
from voice_host.dialogue.match import refusal_of
from voice_host.dialogue.plan_changes import minutes_left
from voice_host.dialogue.plan_people import Naming
from voice_host.dialogue.questions import agreed
from voice_host.meaning import Acts, Command
from voice_host.wording.phrases import counted, joined, listed

_MOST_POINTS = 100
_A_CARDS_WORTH = 2


def give(host: Host, acts: Sequence[Act], command: Command) -> Flow[None]:
    """Points, and the last card. Its own side is marked right, and any other gets what a card is worth."""
    match, gifts = host.match, dict[str, int]()
    if not match.playing:
        host.voice.say("no_game")
        return
    for act in (yield from Naming(host, command.by).named(acts)):
        sides = [side for side in match.state.standings if side in _sides_of(host, act)]
        points = _A_CARDS_WORTH if act.do is Do.AWARD else act.number or 1
        last = match.game.last_verdict if match.game and act.do is Do.AWARD else None
        if last and (judged := engine.view(last.state).on_turn) in sides:
            sides.remove(judged)
            if last.deed == "miss" or not sides:
                yield from host.own_commands["we_were_right"](host, command) or ()
        elif (
            act.do is Do.AWARD and not last and sides == [match.on_turn] and "mark_right" in host.own_commands
        ):
            yield from host.own_commands["mark_right"](host, command) or ()
            continue
        gifts |= {side: gifts.get(side, 0) + points for side in sides}
    gifts = {side: points for side, points in gifts.items() if points}  # "All but Ann" nets her nothing.
    if gifts and match.playing:
        yield from _adjust(host, gifts, command)


def _sides_of(host: Host, act: Act) -> set[str]:
    teams = (host.match.plan.team_of(who.name) for who in act.who if host.match.in_teams)
    return {*(who.name for who in act.who), *(team.name for team in teams if team)}


def _adjust(host: Host, gifts: Mapping[str, int], command: Command) -> Flow[None]:
    match, voice, unit = host.match, host.voice, host.hosting.unit
    if any(refusal_of(match.state, Adjust(side, points)) for side, points in gifts.items()):
        voice.say("points.stuck")
        return
    if max(map(abs, gifts.values())) > _MOST_POINTS:
        voice.say("points.too_many", most=_MOST_POINTS)
        return
    title = host.commentator.story.title
    what = joined(
        voice.word(
            "points.to" if points > 0 else "points.from",
            points=counted(abs(points), unit),
            who=listed(title(side) for side in gifts if gifts[side] == points),
        )
        for points in dict.fromkeys(gifts.values())
    )
    # From a phone, points are taken only with that side's yes, and given to one's own only with a rival's.
    sides = match.state.sides
    is_selfish = any(command.by in side.names and gifts.get(side.name, 0) > 0 for side in sides)
    rivals = [side for side in sides if command.by not in side.names][:is_selfish]
    losers = [side for side in sides if gifts.get(side.name, 0) < 0]
    if (yield from agreed(voice, command, "points.confirm", losers or rivals, what=what)):
        for index, (side, points) in enumerate(gifts.items()):
            if match.playing:
                match.apply(Adjust(side, points), None if index else "points")
        if not getattr(match.state, "card", True):  # the deck on offer may change, or a tie be broken
            host.start_over()
        voice.say("points.done", what=what)
        host.show_standings()


def stop(host: Host, said: Acts) -> Flow[None]:
    if not host.match.playing:
        host.voice.say("no_game")
    elif (yield from agreed(host.voice, said, "stop.confirm")):
        host.start_over()
        host.session.pauses.difference_update(("asked", "silence"))
        host.clock.clear()
        host.match.apply(Stop(), "stop")


def say_how_long(host: Host) -> None:
    match = host.match
    minutes = minutes_left(match.plan, host.clock.now)
    if minutes is None and match.playing and match.state.rounds_left < inf:
        minutes = round(match.state.rounds_left * match.speed.seconds_a_round(match.state) / 60)
    if minutes is None:
        host.voice.say("how_long.unseen" if match.playing else "how_long.games")
    else:
        host.voice.say("how_long" if minutes > 1 else "how_long.nearly", minutes=minutes)


def recommend(host: Host, act: Act) -> None:
    plan = host.match.plan
    if act.value == "deck":
        host.voice.say("recommend.deck")
        return
    game = host.recommended
    host.match.mentions.game = game.name
    host.voice.say("recommend", game=game.title, why=host.voice.word(f"{game.name}.pitch"))
    if not (plan.names or plan.pending):
        host.voice.say("recommend.blindly")
