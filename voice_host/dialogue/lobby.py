"""Setting up on the pages, and a newcomer's request for a seat. The first tap ends the spoken set-up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from engine import Length, Level, Player
from engine.people import MOST_TEAMS
from grammars.acts import Act, Do, Who
from voice_host.dialogue.asking import Ask, Flow, Pace, reply_name, slots_of
from voice_host.dialogue.commands import acts_of
from voice_host.dialogue.host import Host
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.plan_changes import minutes_left
from voice_host.dialogue.questions import confirmation
from voice_host.dialogue.seating import TEAM_NAMES
from voice_host.dialogue.steering import change_plan
from voice_host.meaning import Acts, Option, Wish
from voice_host.scene import LobbyFace, PhonePanel, SettingRow
from voice_host.understanding.expectation import WantsOneOf
from voice_host.wording.lines import label

_SECONDS_TO_ADMIT = 20.0
_MINUTES = (15, 30, 45, 60)
# Each need: its title on a phone and on the host's screen, and the labels and values without it and with it.
_NEEDS = {
    Do.BY_EYE: ("Sound", "By eye", {"I can hear": "off", "I play by eye": "on"}),
    Do.BY_EAR: ("Sight", "By ear", {"I can see": "off", "I play by ear": "on"}),
    Do.LEVEL: ("Cards", "Children", {"I'm a grown-up": "any", "I'm a child": "kids"}),
}


def is_open(host: Host) -> bool:
    """Not while a saved game is on offer, whose players the screen then shows."""
    return host.match.game is None and not host.screen.scene.players


def wait_in_lobby(host: Host) -> Flow[None]:
    voice = host.voice
    voice.say("lobby")
    wanted = WantsOneOf("game", tuple((name, game.title) for name, game in host.playable.items()))
    ask = Ask("lobby", None, ("ready",), None, voice.prompt("help.lobby"), wanted, ("ready",), ("length",))
    while host.match.plan.in_lobby:
        reply = yield replace(ask, pace=Pace.BUSY, help="help.lobby")
        yield from change_plan(host, Acts(acts_of("", slots_of(reply))))
        if reply_name(reply) == "ready":
            _start(host)


def grant(host: Host, wish: Wish) -> Flow[None]:
    match = host.match
    if match.game is not None:
        if wish.what == Do.JOIN:
            yield from _ask_the_table(host, wish.who)
        elif wish.what != "start":  # one's own needs are nobody else's business
            is_own = wish.what in _NEEDS and wish.who == wish.by
            yield from change_plan(host, Acts(_acts_of(host, wish), woken=is_own, by=wish.by))
        return
    host.session.pauses.discard("silence")
    host.start_over()
    host.screen.show(players=())
    match.plan = before = replace(match.plan, in_lobby=True, agreed=False)
    if wish.what == "start":
        _start(host)
        return
    yield from change_plan(host, Acts(_acts_of(host, wish)))
    # Only a tap on a team chooses sides.
    teams = sorted(match.teams, key=lambda team: _usual_place(team.name))
    is_chosen = before.sides_chosen if wish.what == Do.JOIN else match.plan.sides_chosen
    match.plan = replace(match.plan, teams=tuple(teams), sides_chosen=is_chosen)
    if wish.what == Do.JOIN and wish.who in set(match.names) - set(before.names):
        host.voice.say("phones.joined", names=wish.who)


def _acts_of(host: Host, wish: Wish) -> tuple[Act, ...]:
    do, who = Do(wish.what), (Who(wish.who),) * bool(wish.who)
    if do is Do.JOIN and wish.who not in host.match.names:
        sizes = dict.fromkeys(_team_names(host)[:2], 0) if len(host.match.teams) < 2 else {}
        sizes |= {team.name: len(team.players) for team in host.match.teams}
        return (Act(do, who=who, team=min(sizes, key=sizes.__getitem__)),)
    if do is Do.MOVE:
        return (Act(do, who=who, team=wish.value),)
    if do is Do.BOX:  # a part would be added to those that they have, whereas a tap names them all
        return Act(do, "none"), Act(do, wish.value)
    return (Act(do, number=int(wish.value)) if wish.value.isdecimal() else Act(do, wish.value, who),)


def _start(host: Host) -> None:
    match = host.match
    if obstacle := _obstacle(host):
        host.voice.say("lobby.not_yet", why=obstacle)
        return
    match.plan = replace(
        _as_ticked(host), in_lobby=False, agreed=True, count=0, starter=match.plan.starter or ""
    )
    if match.rules.secrets in ("ears", "screen") and host.devices.phones >= set(match.names):
        match.set_rules(secrets="phones")


def face(host: Host) -> LobbyFace:
    plan = _as_ticked(host)
    game, minutes = host.wished(plan), minutes_left(plan, host.clock.now)
    teams = tuple((team.name, team.names) for team in plan.teams)
    length = f", {minutes} minutes" if minutes else f", {plan.length}" * game.has_lengths
    return LobbyFace(game.title + length, teams if game.plays_in_teams(plan) else ())


def panel(host: Host) -> PhonePanel:
    obstacle = _obstacle(host)
    start = () if obstacle else (Option("start the game", Wish("start")),)
    title = obstacle or "Start when everyone is in"
    return PhonePanel("lobby", title, buttons=start)


def rows(host: Host) -> dict[str | None, tuple[SettingRow, ...]]:
    """A phone speaks for its holder and for those who have none, and the host's own screen for everyone."""
    plan, phones = _as_ticked(host), host.devices.phones
    has_sides = host.wished(plan).plays_in_teams(plan) and not host.match.playing
    sides = {name: name for name in _team_names(host) if has_sides}
    teams = {name: team.name for team in plan.teams for name in team.names}
    evening = tuple(_of_the_evening(host, plan))

    def for_people(own: Sequence[Player], others: Sequence[Player]) -> Iterator[SettingRow]:
        yield from (_row("Your team", Do.MOVE, sides, teams[p.name], p.name) for p in own if sides)
        yield from evening
        for player, (need, (title, _, values)) in product(own, _NEEDS.items()):
            yield _row(title, need, values, [*values.values()][_has(player, need)], player.name)
        yield from (_row(p.name, Do.MOVE, sides, teams[p.name], p.name) for p in others if sides)
        for need, (_, title, values) in _NEEDS.items() if others else ():
            flipped = [*values.values()][::-1]
            toggles = tuple(Option(p.name, Wish(need, flipped[_has(p, need)], p.name)) for p in others)
            yield SettingRow(title, toggles, tuple(p.name for p in others if _has(p, need)))
        if leaving := (*own, *others):
            yield SettingRow("Remove", tuple(Option(p.name, Wish(Do.LEAVE, "", p.name)) for p in leaving))

    without = [player for player in plan.players if player.name not in phones]
    held = [(p.name, tuple(for_people([p], without))) for p in plan.players if p.name in phones]
    return dict([(None, tuple(for_people([], plan.players))), *held])


def _of_the_evening(host: Host, plan: Plan) -> Iterator[SettingRow]:
    game, lengths = host.wished(plan), {str(length): str(length) for length in (Length.QUICK, Length.FULL)}
    yield _row("Game", Do.GAME, {other.title: name for name, other in host.playable.items()}, game.name)
    if way := host.way(plan):
        ways = {label(f"way.{other}"): other for other in host.games[game.name].ways}
        yield _row("Way to play", Do.WAY, ways, way)
    if game.has_lengths:
        yield _row("Length", Do.LENGTH, lengths, plan.length)
    if len({game.plays_in_teams(replace(plan, sides_chosen=chosen)) for chosen in (True, False)}) > 1:
        ways = {"each alone": "none", "in teams": ""}
        yield _row("Sides", Do.TEAMS, ways, "" if plan.sides_chosen else "none")
    left = minutes_left(plan, host.clock.now)
    nearest = "off" if left is None else str(min(_MINUTES, key=lambda minutes: abs(minutes - left)))
    yield _row("Time", Do.MINUTES, {"no limit": "off", **{f"{m} minutes": str(m) for m in _MINUTES}}, nearest)
    if boxes := host.games[game.name].boxes:
        parts = {"none": "none", **{f"our own {label(f'box.{part}')}": part for part in boxes}}
        yield _row("Real box", Do.BOX, parts, plan.box if plan.box in boxes else "none")


def _row(title: str, do: Do, values: Mapping[str, str], chosen: str | None, who: str = "") -> SettingRow:
    options = tuple(Option(label, Wish(do, value, who)) for label, value in values.items())
    return SettingRow(title, options, tuple(label for label, value in values.items() if value == chosen))


def _has(player: Player, need: Do) -> bool:
    return player.level is Level.KIDS if need is Do.LEVEL else bool(getattr(player, need))


def _ask_the_table(host: Host, name: str) -> Flow[None]:
    ask = confirmation(host.voice.prompt("lobby.knock", name=name))
    if reply_name((yield replace(ask, patience=_SECONDS_TO_ADMIT))) == "yes":
        yield from change_plan(host, Acts((Act(Do.JOIN, who=(Who(name),)),), woken=True))
    else:
        host.voice.say("lobby.not_now", name=name)
    if name not in host.match.names:
        host.screen.show(turned_away=(*host.screen.scene.turned_away, name))


def _as_ticked(host: Host) -> Plan:
    """The plan as it would begin now."""
    plan = host.match.plan
    return replace(plan, game=host.wished(plan).name, length=plan.length or Length.QUICK)


def _obstacle(host: Host) -> str:
    game, count = host.wished(host.match.plan), len(host.match.names)
    if game.sizes and count not in game.sizes:
        return host.voice.word_in_full(f"{game.name}.misfit", count=count).eye
    return "" if count else host.voice.word_in_full("lobby.empty").eye


def _team_names(host: Host) -> list[str]:
    """Those there are, and more to make up the number."""
    names = [team.name for team in host.match.teams]
    spare = [name for name in TEAM_NAMES if name.casefold() not in map(str.casefold, names)]
    names += spare[: max(0, MOST_TEAMS - len(names))]
    return sorted(names, key=_usual_place)


def _usual_place(team: str) -> int:
    return TEAM_NAMES.index(team) if team in TEAM_NAMES else -1
