"""The spoken set-up. Any reply may say anything, and it asks only for what the plan leaves open."""

from dataclasses import replace

from engine import Length, Team
from grammars.acts import Act, Do, Who
from voice_host.dialogue.asking import Ask, Flow, Signal, reply_name
from voice_host.dialogue.commands import acts_of, answer
from voice_host.dialogue.host import Host
from voice_host.dialogue.lobby import wait_in_lobby
from voice_host.dialogue.plan_people import TRIES
from voice_host.dialogue.questions import YES_OR_NO, yes_or_no
from voice_host.dialogue.screen_reader import use_screen_reader
from voice_host.dialogue.seating import regroup
from voice_host.dialogue.steering import change_plan, for_a_car, settle_pending
from voice_host.meaning import Acts, Meaning, Reply
from voice_host.understanding.expectation import WantsChanges, WantsNames, WantsSetUp
from voice_host.wording.phrases import counted, listed, rosters

_PAUSE_BETWEEN_NAMES = 2.5
_SHORT_LIST = 3  # fewer names than this may be only the first of those said in turn
# Replies to the read-back, beside yes and no.
_GO_ON = ("ready", "same_players", "game", "length")
_MEND = ("start_over", "new_game", "one_team", "shuffle_teams", "options")
_GUESTS = "The Guests"


def recall_last_time(host: Host) -> None:
    """With no names given, last time's people and game are the plan until the table says otherwise."""
    match, settings = host.match, host.memory.settings
    if not match.names and (teams := _last_time(host)):
        game = match.plan.game or (settings.game if settings.game in host.playable else None)
        length = match.plan.length or settings.length or Length.QUICK
        match.plan = replace(match.plan, teams=teams, game=game, length=length, starter="")
    if match.rules.car and not match.plan.agreed:
        match.plan = replace(match.plan, pending=(*match.plan.pending, *for_a_car(match.plan)))


def set_up(host: Host) -> Flow[None]:
    """Each question follows from the plan alone, so that it can start over after any change."""
    match = host.match
    while True:
        plan, game = match.plan, host.wished(match.plan)
        is_last_time = not plan.agreed and bool(plan.teams) and plan.teams == _last_time(host)
        if plan.in_lobby:
            yield from wait_in_lobby(host)
        elif plan.game not in host.playable:
            yield from _choose_game(host)
        elif plan.length is None and game.has_lengths:
            yield from _choose_length(host)
        elif len(plan.names) < max(1, plan.count - len(plan.late)):
            yield from _gather_players(host)
        elif game.sizes and len(plan.names) not in game.sizes and not is_last_time:
            yield from _offer_another_game(host)
        elif game.plays_in_teams(plan) and not game.suits(plan.teams):
            line = "setup.too_many_teams" if len(plan.teams) > 1 else "setup.too_big_for_one_team"
            host.voice.say(line, most=game.most_teams)
            match.plan = replace(plan, teams=regroup(plan.players))
        elif due := [act for act in plan.pending if plan.agreed or act.who != (Who(),)]:
            yield from settle_pending(host, due[0])
        elif not plan.agreed:
            yield from _read_back(host, is_last_time=is_last_time)
            match.mentions.teams = plan.teams
        elif plan.starter is None and len(plan.teams if game.plays_in_teams(plan) else plan.names) > 1:
            yield from settle_pending(host, Act(Do.FIRST))
        else:
            break
    if match.mentions.teams != match.teams:
        _say_teams(host)
    match.mentions.teams, match.mentions.game = (), None


def _last_time(host: Host) -> tuple[Team, ...]:
    teams = (team for team in host.memory.settings.teams if team.players)
    return tuple(replace(t, players=tuple(replace(p, driver=False) for p in t.players)) for t in teams)


def _hear(host: Host, ask: Ask) -> Flow[Meaning | Signal]:
    """Puts a question, and takes in whatever the reply says."""
    reply = yield replace(ask, tries=TRIES)
    said = Acts(acts_of(reply.name, reply.slots), by=reply.by) if isinstance(reply, Reply) else reply
    if isinstance(said, Acts):
        if ask.name == "more_players":
            said = replace(
                said, acts=tuple(replace(a, do=Do.JOIN) if a.do is Do.PLAYERS else a for a in said.acts)
            )
        yield from change_plan(host, said, introducing=isinstance(ask.wanted, WantsNames))
        yield from answer(host, said)
    if reply_name(reply) == "options":
        yield from _options(host)
    return reply


def _says(reply: Meaning | Signal, do: Do) -> bool:
    return reply_name(reply) == do or (isinstance(reply, Acts) and any(act.do is do for act in reply.acts))


def _choose_game(host: Host) -> Flow[None]:
    games, match = host.playable, host.match
    examples = (*(f"quick {name}" if game.has_lengths else name for name, game in games.items()), "options")
    line, before = "setup.that_game" if match.mentions.game else "setup.game", match.plan
    offered = [host.games[match.mentions.game]] if match.mentions.game else games.values()
    prompt = host.voice.prompt(line, games=listed((game.title for game in offered), "or"))
    wanted = WantsSetUp("game", tuple((name, game.title) for name, game in games.items()))
    also = ("any", "yes", "no", "length")
    reply = yield from _hear(host, Ask("game", None, examples, prompt, None, wanted, ("options",), also))
    is_left_to_the_host = reply is Signal.LULL or reply_name(reply) == "any"
    if not match.plan.game and (is_left_to_the_host or (_says(reply, Do.YES) and match.mentions.game)):
        yield from change_plan(host, Acts((Act(Do.GAME, "any" if is_left_to_the_host else "that"),)))
    elif not match.plan.game and (match.names, match.plan.pending) != (before.names, before.pending):
        if host.voice.floor.idle:
            host.voice.say("setup.noted")
    elif _says(reply, Do.NO):
        match.mentions.game = None


def _choose_length(host: Host) -> Flow[None]:
    match, before, prompt = host.match, host.match.plan, host.voice.prompt("setup.length")
    wanted = WantsSetUp("length", (("quick", "quick"), ("full", "full")))
    ask = Ask("length", None, ("quick", "full"), prompt, None, wanted, also=("any", "game"))
    only_asked = isinstance((yield from _hear(host, ask)), Acts) and match.plan == before
    if match.plan.game and not only_asked:
        match.plan = replace(match.plan, length=match.plan.length or Length.QUICK)


def _gather_players(host: Host) -> Flow[None]:
    """People often say their own names in turn, so a short list is given time to grow."""
    match, had = host.match, len(host.match.names)
    line = "setup.who_else" if had else "setup.players_in_car" if match.rules.car else "setup.players"
    prompt = host.voice.prompt(line, names=listed(match.names), count=match.plan.count)
    example = "done" if had else "Maria, Robert, Jessica and David"
    also = ("done", "nobody", "no", "start_over")
    ask = Ask("more_players" if had else "players", None, (example,), prompt, None, WantsNames(), also=also)
    reply = yield from _hear(host, ask)
    if reply is Signal.LULL and not had:
        host.voice.say("setup.guests", name=_GUESTS)
        yield from change_plan(host, Acts((Act(Do.TEAM, team=_GUESTS),)))
        match.plan = replace(match.plan, agreed=True, count=0)
    elif had and len(match.names) == had:
        match.plan = replace(match.plan, count=0)
    more = replace(ask, name="more_players", examples=("done",), prompt=None, patience=_PAUSE_BETWEEN_NAMES)
    if 0 < len(match.names) < (match.plan.count or _SHORT_LIST):
        while isinstance(reply, Acts) and reply.spoken:
            reply = yield from _hear(host, replace(more, again=prompt))


def _offer_another_game(host: Host) -> Flow[None]:
    match, plan = host.match, host.match.plan
    host.voice.say(f"{plan.game}.misfit", count=len(plan.names))
    other = host.recommended
    prompt = host.voice.prompt("setup.nearest", game=other.title)
    ask = Ask("nearest_game", None, YES_OR_NO, prompt, None, WantsChanges(), YES_OR_NO, ("game",))
    reply = (yield from _hear(host, ask)) if other.name != plan.game else Reply("no")
    if match.plan == plan and (reply is Signal.LULL or _says(reply, Do.YES)):
        match.plan = replace(plan, game=other.name, length=plan.length or Length.QUICK)
    elif match.plan == plan and _says(reply, Do.NO):
        match.plan = replace(plan.emptied(), agreed=False)


def _read_back(host: Host, *, is_last_time: bool) -> Flow[None]:
    match, voice, plan = host.match, host.voice, host.match.plan
    game = host.wished(plan)
    is_sized = game.has_lengths and plan.ends_at is None and not plan.questions
    title = f"a {plan.length} game of {game.title}" if is_sized else game.title

    def prompt() -> None:
        if is_last_time:
            voice.say("setup.same_players", names=listed(plan.names), game=title)
        else:
            voice.say("changed.game", game=title)
            _say_teams(host)
            voice.say("setup.agreed")

    name, replies = ("same_players", YES_OR_NO) if is_last_time else ("teams", (*YES_OR_NO, "shuffle_teams"))
    ask = Ask(
        name, None, (*YES_OR_NO, "shuffle teams"), prompt, None, WantsChanges(), replies, _GO_ON + _MEND
    )
    reply = yield from _hear(host, ask)
    if match.plan == plan and _says(reply, Do.NO) and not is_last_time:
        reply = yield from _hear(host, replace(ask, prompt=voice.prompt("setup.mend"), help="setup.mend"))
    is_same = isinstance(reply, Acts) and Act(Do.TEAMS, "same") in reply.acts
    goes_on = reply is Signal.LULL or reply_name(reply) in _GO_ON or is_same or _says(reply, Do.YES)
    if match.plan == plan and _says(reply, Do.NO):
        match.plan = replace(plan.emptied(), game=None, length=None) if is_last_time else plan.emptied()
    elif goes_on and match.teams == plan.teams:
        match.plan = replace(match.plan, agreed=True)
        if reply is Signal.LULL:
            voice.say("setup.going_on")


def _say_teams(host: Host) -> None:
    plan = host.match.plan
    game = host.wished(plan)
    if not plan.has_named_players and len(plan.teams) > 1:
        host.voice.say("setup.nameless", teams=counted(len(plan.teams), "team"), names=listed(plan.names))
    elif not game.plays_in_teams(plan) or (len(plan.teams) == 1 and not game.has_rival):
        host.voice.say("setup.table", names=listed(plan.names))
    elif len(plan.teams) == 1:
        host.voice.say("setup.lone_team", names=listed(plan.names))
    else:
        host.voice.say("setup.teams", teams=rosters(plan.teams))


def _options(host: Host) -> Flow[None]:
    def wants(option: str, first: str = "no") -> Flow[bool]:
        return yes_or_no(option, host.voice.prompt(f"options.{option}"), first=first, tries=TRIES)

    rules, acts = host.match.rules, []
    if (yield from wants("by_ear", "yes")):
        acts.append(Act(Do.BY_EAR, "on", (Who(),)))
        if not rules.screen_reader and (yield from wants("screen_reader")):
            use_screen_reader(host, wanted=True)
    if not rules.car and (yield from wants("car")):
        acts.append(Act(Do.CAR, "on"))
    yield from change_plan(host, Acts(tuple(acts)))
    host.voice.say("options.more")
