"""Quiz, as the host sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from engine import Activity, Card, Length, State, Team, new_quiz
from engine.actions import Action, BreakTie, Draw, Fail, Hint, SetAllPlay, SetTeams
from engine.cards import cards_for
from engine.events import Event, RivalPlayed, Scored
from engine.people import alone
from engine.quiz import FULL_POINTS, MOST_SIDES, ROUNDS, QuizState
from grammars.acts import Do
from voice_host.dialogue.asking import Ask, Flow, reply_name
from voice_host.dialogue.host import Handler, Host, Kit
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.pacing import between_turns
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.card_plan import CardPlan, Outcome
from voice_host.games.cards.commands import card_commands
from voice_host.games.cards.kindness import offer_a_hand
from voice_host.games.cards.playing import CardHosting, scoreboard
from voice_host.games.quiz import commands, topics
from voice_host.meaning import Command
from voice_host.preferences import HouseRules
from voice_host.scene import Scene
from voice_host.wording.phrases import counted, joined, listed, team_title

_NEED_NO_NAME = (Activity.FACTOID, Activity.SELECTAQUEST, Activity.POLYGRAPH, Activity.LEXICON)


class Quiz(CardHosting[QuizState]):
    name, title = "quiz", "Quiz"
    most_teams, has_rival = MOST_SIDES, False
    counts_questions, turn_seconds = True, 35.0

    @property
    def commands(self) -> Mapping[str, Handler]:
        return {
            **card_commands(self, commands.COMMANDS),
            "who_next": _say_who_is_next,
            **dict.fromkeys(("change_topic", "list_topics"), topics.change_topic),
        }

    def buttons(self, kit: Kit[QuizState], seat: str) -> tuple[str, ...]:
        usual, card = super().buttons(kit, seat), kit.match.state.card
        hint = ("clue",) if "pass" in usual and card and not card.activity.is_guessing else ()
        return (*hint, *usual, *(("change_topic",) if kit.match.playing else ()))

    def lacks(self, cards: Sequence[Card]) -> str | None:
        if cards_for(self.name, cards):
            return None
        return "Quiz needs questions, and these decks hold none."

    def hosts(self, state: State) -> bool:
        return isinstance(state, QuizState) and any(team.rival for team in state.teams) == self.has_rival

    def way_for(self, plan: Plan) -> str:
        sides = plan.teams if self.plays_in_teams(plan) else plan.players
        return "all_play" if len(sides) > 1 and (plan.rules.car or plan.has_children) else "turns"

    def way_of(self, state: QuizState) -> str:
        return "together" if self.has_rival else "all_play" if state.all_play else "turns"

    def plays_in_teams(self, plan: Plan) -> bool:
        """Everyone plays alone, unless they chose teams or are too many."""
        return plan.sides_chosen or len(plan.players) > MOST_SIDES

    def appeal(self, plan: Plan) -> int:
        by_ear = any(p.by_ear for p in plan.players) or any(act.do is Do.BY_EAR for act in plan.pending)
        return 4 if plan.has_children or plan.rules.car or by_ear else 1

    def new(self, plan: Plan, memory: Memory) -> State:
        in_teams = self.plays_in_teams(plan)
        return new_quiz(
            plan.teams if in_teams else plan.players,
            memory.cards,
            seed=plan.seed,
            length=plan.length or Length.FULL,
            first=plan.starting(plan.teams if in_teams else [*map(alone, plan.players)]),
            seen=memory.seen,
            all_play=plan.way == "all_play",
        )

    def seat(self, state: QuizState, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        apart = tuple(replace(alone(player), level=team.level) for team in teams for player in team.players)
        return SetTeams(apart if state.solo else teams)

    def teams_of(self, state: QuizState) -> tuple[Team, ...]:
        return () if state.solo else super().teams_of(state)

    def play(self, kit: Kit[QuizState]) -> Flow[None]:
        while kit.match.playing:
            if not kit.match.state.card:
                between_turns(kit)
                if (way := kit.match.plan.way) in self.ways.keys() - {self.way_of(kit.match.state)}:
                    kit.match.apply(SetAllPlay(way == "all_play"))
            state = kit.match.state
            if state.topic_is_open:
                yield from topics.offer_topic(kit)
            elif not state.waiting:
                yield from _break_tie(kit)
            else:
                if not (state.card or state.all_play):
                    yield from offer_a_hand(kit, state.teams[state.turn].name)
                self._begin_turn(kit)
                yield from self.play_card(kit)

    def _begin_turn(self, kit: Kit[QuizState]) -> None:
        voice, state = kit.voice, kit.match.state
        team = state.teams[state.turn]
        if not state.card:
            kit.clock.clear()
            kit.screen.show(state=state, card=None, panels={})
            kit.screen.trace("turn", who=team.name)
            if len(state.waiting) == len(state.in_order) and state.round == state.rounds > 1:
                self.say_score(voice, state)
                voice.say("quiz.last_round")
            kit.match.apply(Draw())
        state = kit.match.state
        voice.say(_opening(state), who=_titles(state, state.contenders), n=state.round)

    def plan(self, state: QuizState, rules: HouseRules) -> CardPlan:
        card, teams = state.in_play[0], {side: state.teams[side] for side in state.contenders}
        driving = any(player.driver for player in state.players)
        by_ear = any(player.by_ear for team in teams.values() for player in team.players)
        return CardPlan(
            card if state.hinted or card.activity.is_guessing else replace(card, hint=""),
            state.turn,
            teams,
            by_ear=rules.car or driving or rules.screen_reader or by_ear,
            seconds=None if driving and len(teams) == 1 else rules.timer or None,
            named=card.activity not in _NEED_NO_NAME,
            passes_on=state.second_chance is not None,
        )

    def give_verdict(self, kit: Kit[QuizState], outcome: Outcome) -> None:
        match = kit.match
        is_out = match.is_known(match.state.in_play[0].id, to_any_of=match.names)
        super().give_verdict(kit, outcome)
        if is_out and match.state.passed_to is not None:
            match.apply(Fail())

    def narrate(self, kit: Kit[QuizState], events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Scored):
                kit.show_standings()
                line = "quiz.rival_scored" if kit.match.state.teams[event.team].rival else "quiz.scored"
                kit.voice.say(line, total=kit.match.state.scores[event.team])
            elif isinstance(event, RivalPlayed):
                line = "quiz.rival_right" if event.successes else "quiz.rival_wrong"
                kit.voice.say(line, team=kit.match.state.teams[event.team].name)

    def deal_again(self, kit: Kit[QuizState], before: QuizState) -> bool:
        now = kit.match.state
        is_same_turn = (now.round, now.waiting) == (before.round, before.waiting)
        if now.card or before.passed_to is not None or not is_same_turn:
            return False
        kit.match.apply(Draw(card=before.card))
        if before.hinted:
            kit.match.apply(Hint())
        return True

    def say_score(self, voice: Voice, state: QuizState) -> None:
        ranked = sorted(state.in_order, key=lambda side: -state.scores[side])
        places = (f"{_titles(state, sides)}, {n}" for n, sides in groupby(ranked, state.scores.__getitem__))
        voice.say("quiz.score", scores=joined(places, ". "))

    def say_what_is_left(self, voice: Voice, state: QuizState) -> None:
        line = "quiz.in_sudden_death" if state.sudden_death else "quiz.round"
        voice.say(line, round=state.round, rounds=state.rounds)

    def say_whose_turn(self, voice: Voice, state: QuizState) -> None:
        sides = state.leaders if not state.waiting else state.contenders if state.card else state.callers
        voice.say("quiz.whose" if state.waiting else "quiz.tied", who=_titles(state, sides))

    def say_winners(self, voice: Voice, state: QuizState) -> None:
        if len(state.in_order) == 1:
            who, points = _titles(state, state.leaders), state.scores[state.leaders[0]]
            most = max(points, FULL_POINTS * state.rounds)
            voice.say("quiz.result", who=who, points=counted(points, "point"), most=most)
        else:
            self.say_score(voice, state)
            super().say_winners(voice, state)

    def board(self, state: QuizState, scene: Scene) -> dict[str, object]:
        sides = sorted(state.in_order)
        return {
            "turn": sides.index(state.turn) if state.waiting else None,
            "callers": [sides.index(side) for side in state.contenders if state.card],
            "round": min(state.round, state.rounds),
            "rounds": state.rounds,
            "sides": scoreboard((state.teams[side] for side in sides), state.standings),
        }


class Together(Quiz):
    title, has_rival, turn_seconds = "Quiz Together", True, 20.0

    def plays_in_teams(self, plan: Plan) -> bool:
        return False

    def new(self, plan: Plan, memory: Memory) -> State:
        length, company = plan.length or Length.FULL, replace(plan.teams[0], players=plan.players)
        state = new_quiz([company], memory.cards, seed=plan.seed, length=length, seen=memory.seen, rival=True)
        return replace(state, rounds_set=2 * ROUNDS[length]) if len(plan.players) > 1 else state

    def seat(self, state: QuizState, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        players = tuple(player for team in teams for player in team.players)
        return SetTeams((replace(state.teams[0], players=players),))


def _opening(state: QuizState) -> str:
    """The line that says whose question it is."""
    if state.passed_to is not None:
        return "quiz.passed"
    if len(state.in_order) == 1 or state.teams[-1].rival:
        return "quiz.number"
    if not state.all_play or state.sudden_death:
        return "quiz.turn"
    if len(state.contenders) == 1 or len(state.contenders) < len(state.passengers):
        return "quiz.driver" if state.favours_driver and state.turn not in state.passengers else "quiz.only"
    if state.turn in state.children and state.children != state.passengers:
        return "quiz.children_first"
    return "quiz.anyone" if state.passengers == state.in_order else "quiz.passengers"


def _break_tie(kit: Kit[QuizState]) -> Flow[None]:
    state = kit.match.state
    tied = _titles(state, state.leaders)
    kit.screen.show(state=state, card=None, panels={})
    reply = yield Ask(
        "tie_break",
        None,
        ("share it", "sudden death"),
        kit.voice.prompt("quiz.still_tied" if state.sudden_death else "quiz.tie", who=tied),
        replies=("share", "sudden_death"),
        also=("yes", "ready", "any", "no"),
        help="help.tie_break",
    )
    kit.match.apply(BreakTie(play_on=reply_name(reply) not in ("share", "no")), "choice")


def _say_who_is_next(host: Host, command: Command) -> None:
    state: QuizState = host.match.state
    next_round = replace(state, round=state.round + 1).whole_round if state.round < state.rounds else ()
    coming = (*state.waiting[1:], *next_round)
    if state.over or not coming:
        host.voice.say("no_game" if state.over else "quiz.nobody_next")
    else:
        then = replace(state, waiting=coming, passed_to=None, some_waited=state.callers != state.in_order)
        host.voice.say("quiz.next", who=_titles(state, then.callers))


def _titles(state: QuizState, sides: Iterable[int]) -> str:
    return listed(team_title(state.teams[side]) for side in sides)
