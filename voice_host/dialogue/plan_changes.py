"""The plan in words and in the trace."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from engine import Player
from voice_host.dialogue.host import Host
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.seating import is_nameless
from voice_host.wording.lines import Value, label
from voice_host.wording.phrases import counted, listed, rosters, team_title


@dataclass(frozen=True)
class Change:
    """The line `change.KIND` asks whether to make it, and `changed.KIND` tells of it."""

    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)


def changes(host: Host, old: Plan, new: Plan, *, is_new_game: bool) -> Iterator[Change]:
    game = host.wished(new)
    if is_new_game:
        yield Change("new_game", {"game": game.title if new.game else "another game"})
    elif new.game and new.game != old.game:
        yield Change("game", {"game": game.title})
    if new.way and host.way(old) != host.way(new) == new.way and not is_new_game:
        yield Change("way", {"way": label(f"way.{new.way}")})
    if new.box != old.box:
        yield Change("box", {"box": label(f"box.{new.box}")}) if new.box else Change("no_box")
    if new.ends_at != old.ends_at and not new.questions:
        left = minutes_left(new, host.clock.now)
        yield Change("no_limit") if left is None else Change("minutes", {"minutes": counted(left, "minute")})
    if new.questions and new.questions != old.questions:
        yield Change("questions", {"questions": counted(new.questions, "question")})
    if new.rules.timer != old.rules.timer:
        yield Change("timer" if new.rules.timer else "timer_off", {"seconds": new.rules.timer})
    if new.rules.car != old.rules.car and (new.driver == old.driver or not host.match.playing):
        yield Change("car" if new.rules.car else "no_car")
    yield from _of_seats(old, new, in_teams=host.match.in_teams)
    yield from _of_needs(old, new)


def _of_seats(old: Plan, new: Plan, *, in_teams: bool) -> Iterator[Change]:
    if gone := [name for name in old.names if name not in (*new.names, *new.late)]:
        yield Change("leave", {"who": listed(gone)})
    if late := [name for name in new.late if name not in old.late]:
        yield Change("late", {"who": listed(late), "name": late[0]})
    for team in new.teams:
        if come := [name for name in team.names if name not in old.names]:
            kind = "join_team" if in_teams and len(team.players) > len(come) else "join"
            yield Change(kind, {"who": listed(come), "team": team_title(team)})
    was, now = ({p.name: team.name for team in plan.teams for p in team.players} for plan in (old, new))
    if any(was.get(name, team) != team for name, team in now.items()) or old.sides_chosen > new.sides_chosen:
        yield Change("teams", {"teams": rosters(new.teams)})


def _of_needs(old: Plan, new: Plan) -> Iterator[Change]:
    before = {player.name: player for player in (*(a.player for a in old.absent), *old.players)}
    news: dict[tuple[str, str], list[str]] = {}
    for player in (*new.players, *(absentee.player for absentee in new.absent)):
        was = before.get(player.name, Player(player.name))
        if player.level != was.level:
            news.setdefault(("level", player.level or "all kinds of"), []).append(player.name)
        for need in ("by_ear", "by_eye"):
            if getattr(player, need) != getattr(was, need):
                news.setdefault((need if getattr(player, need) else f"not_{need}", ""), []).append(
                    player.name
                )
    for (kind, level), names in news.items():
        who = "everyone" if len(names) == len(new.names) > 2 else listed(names)
        yield Change(kind, {"who": who, "level": "children's" if level == "kids" else level})
    if new.driver != old.driver and (new.driver or old.driver in new.names):
        yield Change("driver" if new.driver else "no_driver", {"who": new.driver or ""})


def minutes_left(plan: Plan, now: float) -> int | None:
    return None if plan.ends_at is None else max(0, round((plan.ends_at - now) / 60))


def plan_event(host: Host) -> dict[str, object]:
    match, plan = host.match, host.match.plan
    named = {team.name: () if is_nameless(team) else team.names for team in plan.teams if team.players}
    in_teams = match.in_teams if match.game or not plan.game else host.wished(plan).plays_in_teams(plan)
    return {
        "game": plan.game,
        "box": match.rules.box if match.game else plan.box,
        "way": (plan.game and host.way(plan)) or None,
        "players": [name for names in named.values() for name in names],
        "teams": {team: list(names) for team, names in named.items() if in_teams},
        "levels": {
            p.name: level for team in plan.teams for p in team.players if (level := p.level or team.level)
        },
        "driver": plan.driver,
        "by_ear": [player.name for player in plan.players if player.by_ear],
        "by_eye": [player.name for player in plan.players if player.by_eye],
        "timer": plan.rules.timer or None,
        "minutes": minutes_left(plan, host.clock.now),
        "questions": plan.questions,
    }
