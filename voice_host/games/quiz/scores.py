"""How a quiz stands, in words."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from engine.quiz import FULL_POINTS, QuizState
from voice_host.dialogue.host import Host
from voice_host.dialogue.voice import Voice
from voice_host.meaning import Command
from voice_host.wording.phrases import counted, joined, listed, team_title


def say_score(voice: Voice, state: QuizState) -> None:
    ranked = sorted(state.in_order, key=lambda side: -state.scores[side])
    places = (f"{titles(state, sides)}, {n}" for n, sides in groupby(ranked, key=state.scores.__getitem__))
    voice.say("quiz.score", scores=joined(places, ". "))


def say_what_is_left(voice: Voice, state: QuizState) -> None:
    line = "quiz.in_sudden_death" if state.sudden_death else "quiz.round"
    voice.say(line, round=state.round, rounds=state.rounds)


def say_whose_turn(voice: Voice, state: QuizState) -> None:
    sides = state.leaders if not state.waiting else state.contenders if state.card else state.callers
    voice.say("quiz.whose" if state.waiting else "quiz.tied", who=titles(state, sides))


def say_lone_result(voice: Voice, state: QuizState) -> None:
    points = state.scores[state.leaders[0]]
    most = max(points, FULL_POINTS * state.rounds)
    voice.say("quiz.result", who=titles(state, state.leaders), points=counted(points, "point"), most=most)


def say_who_is_next(host: Host, command: Command) -> None:
    state: QuizState = host.match.state
    next_round = replace(state, round=state.round + 1).whole_round if state.round < state.rounds else ()
    coming = (*state.waiting[1:], *next_round)
    if state.over or not coming:
        host.voice.say("no_game" if state.over else "quiz.nobody_next")
    else:
        then = replace(state, waiting=coming, passed_to=None, some_waited=state.callers != state.in_order)
        host.voice.say("quiz.next", who=titles(state, then.callers))


def titles(state: QuizState, sides: Iterable[int]) -> str:
    return listed(team_title(state.teams[side]) for side in sides)
