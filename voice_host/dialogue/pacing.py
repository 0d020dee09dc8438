"""Between turns: latecomers sit down, and the game is fitted to the time at the table's own speed."""

from math import ceil
from typing import Any

from engine.actions import Adjust, LastRound, SetRounds
from voice_host.dialogue.host import Kit

# Seconds either side of the time asked for, within which a game is left to run its own course.
_EARLIEST, _LATEST = 200.0, 90.0


def between_turns(kit: Kit[Any]) -> None:
    match = kit.match
    match.seat_latecomers()
    standings = match.state.standings
    last_place = min((points for side, points in standings.items() if side in match.speed.sides), default=0)
    # A latecomer may have played a round already, and keeps what that won.
    for side in (new for new in standings.keys() - match.speed.sides if standings[new] < last_place):
        match.apply(Adjust(side, last_place - standings[side]))
        kit.voice.say("pace.made_up", who=side, points=last_place)
        kit.show_standings()
    match.speed.note(match.state, kit.clock.now)
    # A last round that has begun stays the last.
    if match.state.rounds_left >= 1:
        size_the_game(kit)


def size_the_game(kit: Kit[Any]) -> None:
    match, plan, state = kit.match, kit.match.plan, kit.match.state
    if state.last_round:
        return
    if plan.questions:
        match.apply(SetRounds(ceil(plan.questions / sum(not s.rival for s in state.sides))))
    if plan.ends_at is None:
        return
    seconds = match.speed.seconds_a_round(state)
    fit = (plan.ends_at - kit.clock.now) / seconds
    if match.apply(SetRounds(round(state.rounds_played + fit), _EARLIEST / seconds)):
        kit.voice.say(f"{state.game}.longer")
    this_round, left = 1 - state.rounds_played % 1, match.state.rounds_left
    if fit < this_round + 0.5 and left > max(this_round + 0.01, fit + _LATEST / seconds):
        match.apply(LastRound())
        kit.voice.say("pace.last_round")
