"""Changing the plan, at any time: find who is meant, check, fit the game to it, and say what changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from engine import Refusal
from grammars.acts import SEATING, Act, Do, Ref, Who
from grammars.requests import match_name
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Host
from voice_host.dialogue.pacing import size_the_game
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.plan_changes import Change, changes
from voice_host.dialogue.plan_edits import EDITS, NEEDS, CannotError, edited
from voice_host.dialogue.plan_people import Naming, ask_for_names
from voice_host.dialogue.questions import agreed
from voice_host.dialogue.seating import LONGEST_NAME, is_nameless
from voice_host.meaning import Acts
from voice_host.wording.phrases import joined

# The set-up reads these back when it has them all.
_READ_BACK = ("game", "join", "join_team", "leave", "teams", "rename")
# These leave the exchange under way as it is.
_FROM_THE_NEXT_CARD = ("join", "join_team", "late", "level", "minutes", "no_limit", "questions", "box", "way")
_CAN_WAIT = (*NEEDS, Do.FIRST, Do.TEAMS, Do.TEAM_NAME)
_CHILDREN = Act(Do.LEVEL, "kids", (Who(),))


def change_plan(host: Host, said: Acts, *, introducing: bool = False) -> Flow[None]:
    """`introducing`: the question was who plays."""
    match = host.match
    acts = [act for act in (_spelt_out(host, act, said.by) for act in said.acts) if act.do in EDITS]
    names = (name for act in acts for name in (act.team, *(who.name for who in (*act.who, act.to) if who)))
    if any(len(name) > LONGEST_NAME for name in names):
        host.voice.say("cannot.long_name", most=LONGEST_NAME)
        return
    if not acts:
        return
    if not (match.names or any(act.do in SEATING and (act.who or act.team) for act in acts)):
        waiting = [act for act in acts if act.do in _CAN_WAIT]
        spoken_of = {who.name for act in waiting if act.do in NEEDS for who in act.who if who.name}
        # Unasked, "Ann is blind" doesn't say who plays, but "Jo is driving and Max is nine" does.
        introducing = len(spoken_of) >= (1 if introducing else 2)
        if not introducing:
            acts = [act for act in acts if act not in waiting]
            match.plan = replace(match.plan, pending=(*match.plan.pending, *waiting))
    acts = yield from Naming(host, said.by).named(list(_as_meant(host, acts)), introducing=introducing)
    yield from _carry_through(host, said, acts)
    while match.playing and match.plan.pending:
        yield from settle_pending(host, match.plan.pending[0])


def _carry_through(host: Host, said: Acts, acts: Sequence[Act]) -> Flow[None]:
    match, voice = host.match, host.voice
    old = match.plan
    try:
        new = _with_questions_open(old, edited(old, acts, host.clock.now, in_play=match.playing), acts)
        renames = _renames(old, new, acts)
        is_new_game = _needs_a_new_game(host, new, acts, renames)
    except CannotError as refusal:
        voice.say(str(refusal))
        return
    for pair in renames:
        old = old.renamed(*pair)
    told = [
        *(Change("rename", {"old": was, "new": name}) for was, name in renames),
        *changes(host, old, new, is_new_game=is_new_game),
    ]
    if match.playing and told and not (yield from _agreed(host, said, told, new)):
        return
    if any(change.kind in ("teams", "join", "join_team", "leave") for change in told) and not match.playing:
        new = replace(new, agreed=new.agreed and (match.game is not None or new.in_lobby))
    _adopt(host, new, told, renames, is_new_game=is_new_game)
    for change in told:
        if change.kind not in _READ_BACK or match.playing or (match.plan.agreed and not is_new_game):
            voice.say(f"changed.{change.kind}", **change.values)
    kinds = {act.do for act in said.acts}
    if acts and kinds and new == old and not (told or new.in_lobby or kinds & {Do.YES, Do.NO, Do.TEAMS}):
        is_a_step = acts[0].value in ("harder", "easier")
        voice.say("changed.no_further" if is_a_step else "changed.nothing", way=acts[0].value)


def settle_pending(host: Host, act: Act) -> Flow[None]:
    """An act that waited for the players' names. One about a blank `Who` asks a question."""
    match, acts = host.match, [act] * (act != _CHILDREN)
    if act == _CHILDREN and len(match.names) > 1 and not match.playing:
        said = yield from ask_for_names(host, "children", "no", "who.children")
        acts = [replace(act, who=other.who) if other.do in SEATING else other for other in said if other.who]
    named = yield from Naming(host).named(acts)
    match.plan = replace(match.plan, pending=tuple(other for other in match.plan.pending if other is not act))
    was_agreed = match.plan.agreed
    yield from _carry_through(host, Acts((), woken=True), [other for other in named if other.do in EDITS])
    match.plan = replace(match.plan, agreed=was_agreed)


def clear_the_table(host: Host) -> None:
    if host.match.playing:
        host.voice.say("put_aside")
    host.match.put_aside()
    host.clock.clear()
    host.commentator.clear()
    host.screen.show(state=None, card=None, things=(), reveal=(), panels={})


def _spelt_out(host: Host, act: Act, seat: str | None) -> Act:
    if act.do is Do.SIT_OUT:
        # Aloud, "me" is the driver, who is spared a question, or else the only one who can be back.
        plan, is_back, me = host.match.plan, act.value == "off", Who(ref=Ref.ME)
        likely = () if seat else plan.late if is_back else (plan.driver,)
        speaker = Who(likely[0]) if len(likely) == 1 and likely[0] else me
        people = tuple(speaker if who == me else who for who in act.who or (me,))
        return replace(act, do=Do.JOIN if is_back else Do.LATE, who=people)
    if act.do is not Do.GAME or act.value not in ("that", "any"):
        return act
    game = (act.value == "that" and host.match.mentions.game) or host.recommended.name
    if not (host.match.playing or host.match.names):  # With names, the read-back is next.
        host.voice.say("changed.game", game=host.games[game].title)
    return replace(act, value=game)


def _as_meant(host: Host, acts: Sequence[Act]) -> Iterator[Act]:
    """What an act means depends on who is seated already."""
    plan, kinds = host.match.plan, [act.do for act in acts]
    is_one_of_many = plan.names and Act(Do.COUNT, number=1) not in acts
    known, as_many_teams = (*plan.names, *plan.late), Act(Do.TEAMS, number=len(plan.teams))
    for act in _with_ways(host, acts):
        is_one_more = act.do is Do.PLAYERS and len(act.who) == 1 and is_one_of_many and Do.TEAM not in kinds
        is_of_strangers = not any(who.ref or match_name(who.name, known) for who in act.who)
        if act.do is Do.GAME and act.value and act.value not in host.playable:
            host.voice.say("setup.no_cards", game=host.games[act.value].title)
        elif is_one_more or (act.do is Do.MOVE and is_of_strangers):
            yield replace(act, do=Do.JOIN)
        elif act.do is Do.BOX and {act.value, plan.box} <= {"cards", "board", "both"}:
            # To have one part of the box is not to lack the other.
            yield act if act.value == plan.box or Act(Do.BOX, "none") in acts else replace(act, value="both")
        elif host.match.playing and act == as_many_teams:
            continue
        elif act.do is Do.TEAM and not act.who and kinds.count(Do.TEAM) == 1 and plan.has_named_players:
            yield replace(act, do=Do.TEAM_NAME)
        elif act.do is Do.QUESTIONS and host.match.playing and act.number:
            # Fewer than have been asked can only mean so many more.
            asked = ceil(host.match.state.rounds_played * len(host.match.state.standings))
            yield replace(act, number=act.number + asked * (act.value == "more" or act.number <= asked))
        else:
            yield act
        if act.do is Do.QUESTIONS and not plan.game and Do.GAME not in kinds:
            yield from (Act(Do.GAME, name) for name, game in host.playable.items() if game.counts_questions)


def _with_ways(host: Host, acts: Sequence[Act]) -> Iterator[Act]:
    """A length or "one team" may name a way to play, and a way may name its game."""
    plan = host.match.plan
    name = next((act.value for act in acts if act.do is Do.GAME), plan.game)
    ways = host.games[name].ways if name else {}
    for act in acts:
        way = {Do.WAY: act.value, Do.LENGTH: act.value, Do.TEAMS: "together" * (act.value == "one")}.get(
            act.do
        )
        if way and way in ways:
            yield Act(Do.WAY, way)
        elif act.do is Do.WAY and name and (host.match.playing or name != plan.game or way == "turns"):
            host.voice.say("cannot.way", game=host.games[name].title)
        else:
            yield act
            if act.do is Do.WAY:
                yield from (Act(Do.GAME, other) for other, game in host.playable.items() if way in game.ways)
            elif act.do is Do.TEAMS and (way or plan.way == "together"):
                yield Act(Do.WAY, way or "")


def _with_questions_open(old: Plan, new: Plan, acts: Sequence[Act]) -> Plan:
    """A car has a driver, and perhaps children. An act answers any question of its kind."""
    kinds = {Do.LEVEL if act.do is Do.AGE else act.do for act in acts}
    pending = [*new.pending, *(for_a_car(new) if new.rules.car and not old.rules.car else ())]
    return replace(new, pending=tuple(a for a in pending if not (a.do in kinds and a.who == (Who(),))))


def for_a_car(plan: Plan) -> tuple[Act, ...]:
    is_known = plan.driver or any(act.do is Do.DRIVER for act in plan.pending)
    children = () if plan.agreed else (_CHILDREN,)
    return (*(() if is_known else (Act(Do.DRIVER, "on", (Who(),)),)), *children)


def _renames(old: Plan, new: Plan, acts: Sequence[Act]) -> list[tuple[str, str]]:
    """Old names and new. A team that keeps its place and one of its people is the same team."""
    names = {act.who[0].name: act.to.name for act in acts if act.do is Do.RENAME and act.to}
    for was, now in zip(old.teams, new.teams, strict=True) if len(old.teams) == len(new.teams) else ():
        is_same = set(was.players) & set(now.players) or (is_nameless(was) and is_nameless(now))
        if is_same and not (new.team_of(was.name) or old.team_of(now.name)):
            names[was.name] = now.name
    return [(was, now) for was, now in names.items() if was != now]


def _needs_a_new_game(host: Host, new: Plan, acts: Sequence[Act], renames: Sequence[tuple[str, str]]) -> bool:
    """Raises `CannotError` if the game under way can't go on as planned, and no other was asked for."""
    match, old = host.match, host.match.plan
    if new.questions != old.questions and new.questions and not host.wished(new).counts_questions:
        raise CannotError("cannot.count_questions")
    if match.game and not new.names:
        raise CannotError("refused.too_few_players")
    if not match.playing:
        return match.game is not None and any(act.do in (Do.GAME, Do.START_AGAIN) for act in acts)
    game = host.wished(new)
    if not new.game or game is not host.wished(old) or new.seed != old.seed:
        return True
    if not game.plays_in_teams(new) and any(act.do in (Do.SWAP, Do.MOVE, Do.APART) for act in acts):
        raise CannotError("cannot.no_teams")
    is_resized = game.has_lengths and new.length != old.length
    if is_resized or game.plays_in_teams(new) != game.plays_in_teams(old):
        return True
    if any(was in host.devices.phones for was, _ in renames):
        raise CannotError("cannot.rename")
    if (refusal := match.refusal(new, renames)) not in (None, Refusal.TEAMS_CHANGED):
        raise CannotError(f"refused.{refusal}")
    return refusal is not None


def _agreed(host: Host, said: Acts, told: Sequence[Change], new: Plan) -> Flow[bool]:
    """A rival's phone changes nobody without a yes from their side, if that has a phone to give it."""
    match = host.match
    changed = {player.name for player in set(match.players) - set(new.players)}
    sides = [
        side
        for side in match.state.sides
        if changed.intersection(side.names) and host.devices.phones.intersection(side.names)
    ]
    is_harmless = host.clock.left is None and all(change.kind.startswith("timer") for change in told)
    said = replace(said, woken=said.woken or is_harmless)
    questions = joined(host.voice.word(f"change.{change.kind}", **change.values) for change in told)
    return agreed(host.voice, said, "change", sides, questions=questions)


def _adopt(
    host: Host, plan: Plan, told: Sequence[Change], renames: Sequence[tuple[str, str]], *, is_new_game: bool
) -> None:
    match = host.match
    kinds = {change.kind for change in told if host.clock.left is not None or "timer" not in change.kind}
    can_wait = kinds.issubset(_FROM_THE_NEXT_CARD) and set(match.names) <= set(plan.names)
    is_outdated = is_new_game or (match.playing and not can_wait)
    if is_outdated:
        host.start_over()
    if plan.rules.timer != match.rules.timer:
        host.memory.remember(timer=plan.rules.timer)
    for pair in renames:
        match.rename(*pair)
    if is_new_game:
        teams = tuple(team for team in plan.teams if team.players)
        plan = replace(plan, teams=teams, seed=match.state.chance.seed + 1, agreed=plan.teams == match.teams)
        clear_the_table(host)
    match.adopt(plan, after_the_card=not is_outdated)
    if match.playing and kinds & {"minutes", "questions"}:
        size_the_game(host)
