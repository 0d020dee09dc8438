"""What each act does to the plan. By now everyone in an act has a name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, cast

from engine import Length, Level, Player, Team
from engine.people import MOST_TEAMS
from grammars.acts import SEATING, Act, Do
from voice_host.dialogue.plan import TEENAGER, Absentee, Plan
from voice_host.dialogue.seating import MOST_PEOPLE, TEAM_NAMES, name_teams, regroup, with_player, without
from voice_host.preferences import LONGEST_TIMER, MOST_MINUTES, MOST_QUESTIONS, RealBox, Settings

_TIMERS = (20, 30, 45, 60, 90, 120, 180, 300)
_LEVELS = (Level.KIDS, Level.FAMILY, Level.HARD)
_ADULT = 16
_MINUTES_FOR_A_FULL_GAME = 60
_HALF_A_DAY = 12 * 60

# In the order that they are applied, so that people are seated before anything is said of them.
OF_THE_GAME = (
    Do.START_AGAIN,
    Do.GAME,
    Do.LENGTH,
    Do.WAY,
    Do.BOX,
    Do.MINUTES,
    Do.UNTIL,
    Do.TIMER,
    Do.CAR,
    Do.COUNT,
)
_OF_PEOPLE = (Do.RENAME, Do.TEAMS, Do.MOVE, Do.SWAP, Do.APART, Do.TEAM_NAME, Do.FIRST)
NEEDS = (Do.LEVEL, Do.AGE, Do.BY_EAR, Do.BY_EYE, Do.DRIVER)
EDITS = (*OF_THE_GAME, Do.PLAYERS, Do.TEAM, Do.LEAVE, *SEATING, *_OF_PEOPLE, *NEEDS, Do.QUESTIONS)


class CannotError(Exception):
    """Its argument is the line that says why not."""


def edited(plan: Plan, acts: Iterable[Act], now: float, *, in_play: bool) -> Plan:
    """Raises `CannotError`. In play, teams are never regrouped unasked, and an empty one keeps its place."""
    acts = sorted(acts, key=lambda act: EDITS.index(act.do))
    sides = [act for act in acts if act.do is Do.TEAM]
    before, is_roll_call = len(plan.names), any(act.do is Do.PLAYERS for act in acts)
    for act in acts:
        if act.do in (*OF_THE_GAME, Do.QUESTIONS):
            plan = _of_the_game(plan, act, now, in_play=in_play)
        elif act.do in NEEDS:
            plan = _of_needs(plan, act)
        elif act.do is not Do.TEAM:
            plan = _of_people(plan, act, in_play=in_play)
        elif act is sides[0]:
            plan = _with_sides(plan, sides, is_everyone=not (in_play or is_roll_call))
    if len(plan.names) != before and not (in_play or plan.sides_chosen or plan.in_lobby):
        plan = replace(plan, teams=regroup(plan.players, plan.teams))
    if len(plan.names) > MOST_PEOPLE:
        raise CannotError("refused.too_many_people")
    for names in (plan.names, [team.name for team in plan.teams]):
        if len({*map(str.casefold, names)}) < len(names):
            raise CannotError("refused.duplicate_name")
    return plan if in_play else replace(plan, teams=tuple(team for team in plan.teams if team.players))


def _of_the_game(plan: Plan, act: Act, now: float, *, in_play: bool) -> Plan:
    match act.do, act.value:
        case Do.START_AGAIN, _ if in_play:
            return replace(plan, seed=plan.seed + 1)
        case Do.START_AGAIN, _:
            return Plan(rules=plan.rules, seed=plan.seed, midnight=plan.midnight)
        case Do.GAME, game:
            return replace(plan, game=game or None)
        case Do.LENGTH, length:
            return replace(plan, length=Length(length))
        case Do.WAY, way:
            return replace(plan, way=way, sides_chosen=plan.sides_chosen and len(plan.teams) > 1)
        case Do.BOX, box:
            return replace(plan, box=None if box == "none" else cast(RealBox, box))
        case Do.COUNT, _:
            return replace(plan, count=act.number or 0)
        case Do.QUESTIONS, _:
            questions = _within(act.number, MOST_QUESTIONS, "cannot.questions")
            return replace(plan, questions=questions, ends_at=None, length=plan.length or Length.QUICK)
        case Do.TIMER, _:
            return _with_rules(plan, timer=_timer(plan.rules.timer, act))
        case Do.CAR, "off":
            plan = _with_rules(plan, car=False, secrets="ears") if plan.rules.car else plan
            return plan.with_players(lambda player: replace(player, driver=False))
        case Do.CAR, _:
            return _on_the_road(plan)
        case Do.MINUTES, "off":
            return replace(plan, ends_at=None)
    minutes = act.number
    if act.do is Do.UNTIL and minutes is not None:
        minutes = round(minutes - (now - plan.midnight) / 60) % _HALF_A_DAY
    minutes = _within(minutes, MOST_MINUTES, "cannot.minutes")
    # A race can be made longer as it goes, so it starts on the shorter board unless there is time to spare.
    fitting = Length.FULL if minutes >= _MINUTES_FOR_A_FULL_GAME else Length.QUICK
    return replace(plan, ends_at=now + 60 * minutes, questions=None, length=plan.length or fitting)


def _within(number: int | None, most: int, otherwise: str) -> int:
    if number is None or not 0 < number <= most:
        raise CannotError(otherwise)
    return number


def _timer(seconds: int, act: Act) -> int:
    match act.value:
        case "longer":
            return next((s for s in _TIMERS if s > seconds), seconds) if seconds else 0
        case "shorter":
            return next((s for s in reversed(_TIMERS) if s < seconds or not seconds), seconds)
        case "on":
            return seconds or Settings().timer
    return 0 if act.value == "off" else _within(act.number, LONGEST_TIMER, "cannot.timer")


def _with_rules(plan: Plan, **changes: Any) -> Plan:
    return replace(plan, rules=replace(plan.rules, **changes))


def _on_the_road(plan: Plan) -> Plan:
    return replace(_with_rules(plan, car=True, secrets="none"), length=plan.length or Length.QUICK)


def _of_needs(plan: Plan, act: Act) -> Plan:
    names, is_on = plan.members(*_names(act)), act.value != "off"
    if act.do is Do.DRIVER:
        if not is_on and names and plan.driver not in names:
            return plan
        plan = _on_the_road(plan) if is_on else plan
        return plan.with_players(lambda player: replace(player, driver=is_on and player.name in names[:1]))
    has_adults = any(player.level is not Level.KIDS for player in plan.players if player.name in names)

    def change(player: Player) -> Player:
        if act.do in (Do.BY_EAR, Do.BY_EYE):
            return replace(player, by_ear=is_on) if act.do is Do.BY_EAR else replace(player, by_eye=is_on)
        if act.do is Do.AGE:
            age = act.number or 0
            grown = Level.FAMILY if age < _ADULT else None if player.level is Level.KIDS else player.level
            return replace(player, level=Level.KIDS if age < TEENAGER else grown)
        if act.value not in ("harder", "easier"):
            return replace(player, level=None if act.value == "any" else Level(act.value))
        if player.level is Level.KIDS and has_adults:  # "harder for all of us" leaves the children be
            return player
        step = _LEVELS.index(player.level or Level.FAMILY) + (1 if act.value == "harder" else -1)
        return replace(player, level=_LEVELS[min(max(step, 0), len(_LEVELS) - 1)])

    return plan.with_players(lambda player: change(player) if player.name in names else player)


def _of_people(plan: Plan, act: Act, *, in_play: bool) -> Plan:
    names, to = _names(act), act.to.name if act.to else ""
    home, theirs = (getattr(plan.team_of(name), "name", "") for name in (next(iter(names), ""), to))
    beside = act.team or theirs
    match act.do:
        case Do.PLAYERS if in_play:
            return _seated(_unseated(plan, [name for name in plan.names if name not in names]), names)
        case Do.PLAYERS:
            plan = _seated(plan.emptied(), names, TEAM_NAMES[0])
            return replace(plan, teams=regroup(plan.players))
        case Do.MOVE if (
            to and home != theirs and len(plan.members(home)) == 2 and not (in_play or plan.sides_chosen)
        ):
            # The host made these teams, so it mends them and leaves nobody alone.
            spare = [name for name in plan.members(theirs) if name != to][-1:]
            plan = _seated(_unseated(plan, [*names, *spare]), names, theirs)
            return replace(_seated(plan, spare, home), sides_chosen=True)
        case Do.JOIN | Do.MOVE if beside:
            return replace(_seated(_unseated(plan, names), names, beside), sides_chosen=True)
        case Do.JOIN:
            return _seated(plan, names)
        case Do.LATE | Do.LEAVE:
            return _unseated(plan, plan.members(*names), expected=act.do is Do.LATE)
        case Do.REPLACE:
            return _seated(_unseated(plan, names), [to], home)
        case Do.RENAME | Do.TEAM_NAME:
            old, new = (names[0], to) if act.do is Do.RENAME else (home, act.team)
            known = {*plan.names, *(team.name for team in plan.teams)}
            if new.casefold() in {name.casefold() for name in known - {old}}:
                raise CannotError("refused.duplicate_name")
            absent = tuple(absentee for absentee in plan.absent if absentee.player.name != new)
            return replace(plan, absent=absent).renamed(old, new)
        case Do.FIRST if in_play:
            raise CannotError("cannot.first")
        case Do.FIRST:
            return replace(plan, starter=next(iter(plan.members(*names)), ""))
        case Do.TEAMS if act.value == "same":  # as last time, which is the plan to begin with
            return plan
        case Do.TEAMS:
            return _reformed(plan, act, in_play=in_play)
    return replace(_rearranged(plan, act.do, names), sides_chosen=True)


def _names(act: Act) -> tuple[str, ...]:
    return tuple(dict.fromkeys(who.name for who in act.who))


def _seated(plan: Plan, names: Iterable[str], team: str = "") -> Plan:
    for name in [name for name in names if name not in plan.names]:
        known = next((a for a in plan.absent if a.player.name == name), Absentee(Player(name)))
        teams = plan.teams or name_teams([()], [team], ())
        if team and not plan.team_of(team) and plan.teams:
            teams = (*teams, Team(team))
        teams = with_player(teams, known.player, team or known.team)
        plan = replace(plan, teams=teams, absent=tuple(a for a in plan.absent if a is not known))
    return plan


def _unseated(plan: Plan, names: Sequence[str], *, expected: bool = False) -> Plan:
    known = {absentee.player.name: absentee for absentee in plan.absent}
    known |= {p.name: Absentee(p, team.name) for team in plan.teams for p in team.players if p.name in names}
    for name in names:
        known[name] = replace(known.get(name, Absentee(Player(name))), expected=expected)
    return replace(plan, teams=without(plan.teams, names), absent=tuple(known.values()))


def _reformed(plan: Plan, act: Act, *, in_play: bool) -> Plan:
    if not plan.players or (plan.in_lobby and act.number is None and act.value in ("", "none")):
        return replace(plan, sides_chosen=act.value != "none")
    players, count = list(plan.players), 1 if act.value == "one" else act.number
    if act.value == "shuffle":
        players, count = [players[0], *players[2:], *players[1:2]], count or sum(t.active for t in plan.teams)
    elif act.value == "none" and len(players) <= MOST_TEAMS:
        count = len(players)
    if count and count > len(players):
        raise CannotError("cannot.teams")
    is_chosen = plan.sides_chosen if act.value == "shuffle" else act.value != "none"
    teams = regroup(players, plan.teams, count)
    return replace(plan, teams=teams, sides_chosen=is_chosen, seed=plan.seed + in_play)


def _rearranged(plan: Plan, how: Do, names: Sequence[str]) -> Plan:
    """A swap, a move to the other side, or people who are kept apart."""
    mover, home = names[-1], plan.team_of(names[-1])
    others = [team for team in plan.teams if team is not home and team.players]
    if how is Do.APART and plan.team_of(names[0]) is not home:
        return plan
    if not others or not set(names) <= set(plan.names):
        raise CannotError("cannot.move")
    if how is Do.MOVE:
        return _seated(_unseated(plan, names), names, min(others, key=lambda team: len(team.players)).name)
    partner = names[0] if how is Do.SWAP and len(names) > 1 else others[0].players[-1].name
    by_name = {player.name: player for player in plan.players}
    swapped = {mover: by_name[partner], partner: by_name[mover]}
    return plan.with_players(lambda player: swapped.get(player.name, player))


def _with_sides(plan: Plan, sides: Sequence[Act], *, is_everyone: bool) -> Plan:
    """`is_everyone`: two sides with a new name on them take the place of whoever is seated."""
    named = [name for side in sides for name in _names(side)]
    if not named:
        return _with_team_names(plan, [side.team for side in sides])
    if is_everyone and not set(named) <= set(plan.names) and sum(bool(side.who) for side in sides) > 1:
        plan = plan.emptied()
    # Each side takes over the team of its name, or else that of one of its players.
    teams, placed = list(_seated(plan, named).teams), dict[int, Act]()
    known = {player.name: player for team in teams for player in team.players}
    for side in sorted(sides, key=lambda side: not plan.team_of(side.team)):
        homes = (plan.team_of(name) for name in (side.team, *_names(side)))
        wanted = [plan.teams.index(home) for home in homes if home] + [*range(len(teams))] * (len(sides) > 1)
        index = next(
            (index for index in wanted if index not in placed), len(teams) if plan.teams or placed else 0
        )
        teams += [Team("")] * (index == len(teams))
        placed[index] = side
    groups = [list(team.players) for team in without(teams, named)]
    filled = {index: [known[name] for name in _names(side)] for index, side in placed.items() if side.who}
    displaced = [player for index in filled for player in groups[index]]
    groups = [filled.get(index, group) for index, group in enumerate(groups)]
    groups += [[]] * bool(displaced and len(groups) == 1)
    for player in displaced:
        min([group for index, group in enumerate(groups) if index not in filled] or groups, key=len).append(
            player
        )
    given = [placed[index].team if index in placed else "" for index in range(len(groups))]
    formed = name_teams(list(map(tuple, groups)), given, teams)
    return replace(_seated(plan, named), teams=formed, sides_chosen=True)


def _with_team_names(plan: Plan, names: Sequence[str]) -> Plan:
    """For those who are seated. With too few of them, each team plays as one, under its own name."""
    if plan.has_named_players and len(plan.players) >= len(names):
        teams = plan.teams if len(plan.teams) == len(names) else regroup(plan.players, (), len(names))
        return replace(plan, teams=name_teams([t.players for t in teams], names, teams), sides_chosen=True)
    kept = [team.name for team in plan.teams if not plan.has_named_players and len(names) == 1]
    teams = tuple(Team(name, (Player(name),)) for name in dict.fromkeys((*kept, *names)))
    return replace(plan.emptied(), teams=teams, sides_chosen=True, starter="", absent=())
