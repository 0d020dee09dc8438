"""A helping hand: a hint for a child, and other cards for a side that is struggling or sailing."""

from dataclasses import replace
from functools import partial

from engine import Level, Team
from voice_host.commentary.story import run_at_end
from voice_host.dialogue.asking import Flow, Pace, Signal, reply_name
from voice_host.dialogue.questions import confirmation
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.hints import hint_for
from voice_host.games.cards.reading import is_invented
from voice_host.games.cards.story import tries
from voice_host.understanding.expectation import WantsAnswer, WantsGuess
from voice_host.wording.lines import Text
from voice_host.wording.phrases import team_title

_SECONDS_BEFORE_A_HINT = 20.0
_FAR_BEHIND = 120  # percent of a long lead
_CARDS_BEFORE_AN_OFFER = 4
_LONG_STREAK, _LONG_DROUGHT = 6, 4
_OFFERS = {"easier": "offer", "time": "offer", "harder": "offer.harder"}  # each is made once an evening


def childs_hint(kit: CardKit, plan: CardPlan) -> Text | None:
    """None unless the card is a child's own. Its printed hint is no news, so this is a further one."""
    team = plan.teams.get(plan.team)
    if not team or plan.club or not team.has_children or is_invented(kit, plan):
        return None
    all_children = all((player.level or team.level) is Level.KIDS for player in team.players)
    is_theirs = all_children or plan.card.level is Level.KIDS
    return hint_for(kit.voice, replace(plan.card, hint="")) if is_theirs else None


def offering_a_hint(kit: CardKit, plan: CardPlan, exchange: Flow[Outcome]) -> Flow[Outcome]:
    """Runs a card's exchange, and speaks up once if a child is stuck with time still on the clock."""
    hint = childs_hint(kit, plan)
    if hint is None:
        return (yield from exchange)
    is_offered = False
    try:
        ask = next(exchange)
        while True:
            is_thinking = ask.pace is Pace.TIMED and isinstance(ask.wanted, WantsAnswer | WantsGuess)
            if not is_thinking or ask.patience is not None or ask.tentative:
                ask = exchange.send((yield ask))
                continue
            patience = min(_SECONDS_BEFORE_A_HINT, (kit.clock.left or 2 * _SECONDS_BEFORE_A_HINT) / 2)
            reply = yield (ask if is_offered else replace(ask, patience=patience))
            if reply is Signal.LULL:
                is_offered, ask = True, replace(ask, prompt=kit.voice.prompt("hint.offer"))
            elif reply_name(reply) == "clue":
                is_offered, ask = True, replace(ask, prompt=partial(kit.voice.say, "hint.given", hint=hint))
            else:
                ask = exchange.send(reply)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome


def offer_a_hand(kit: CardKit, name: str) -> Flow[None]:
    """Before the turn of the side with this name."""
    match, story = kit.match, kit.commentator.story
    team = next((team for team in story.sides if team.name == name and team.players), None)
    kind = team and _worth_offering(kit, team)
    if not team or not kind or not match.game or _OFFERS[kind] in match.game.said:
        return
    match.annotate(said=(*match.game.said, _OFFERS[kind]))
    ask = confirmation(kit.voice.prompt(f"offer.{kind}", team=team_title(team)), team.names)
    reply = reply_name((yield replace(ask, examples=("no", "yes"))))
    if reply != "yes":
        if reply and kind != "harder":
            kit.voice.say("offer.declined")
        return
    if kind == "easier":
        match.annotate(eased=name)
        match.set_teams(match.teams)
    elif kind == "harder":
        hard = {player: replace(player, level=Level.HARD) for player in team.players}
        match.adopt(match.plan.with_players(lambda player: hard.get(player, player)))
    else:
        match.set_rules(timer=match.rules.timer * 3 // 2)
    kit.voice.say(f"offer.{kind}.taken", seconds=match.rules.timer)


def _worth_offering(kit: CardKit, team: Team) -> str | None:
    story, rules = kit.commentator.story, kit.match.rules
    results = [beat.scorer == team.name for beat in tries(story, team)]
    levels = {player.level or team.level for player in team.players}
    if run_at_end(results) >= _LONG_STREAK and levels <= {None, Level.FAMILY} and not rules.box:
        return "harder"
    is_behind = len(results) >= _CARDS_BEFORE_AN_OFFER and story.deficit(team.name) >= _FAR_BEHIND
    if not is_behind and run_at_end([not result for result in results]) < _LONG_DROUGHT:
        return None
    if None in levels and not rules.box:
        return "easier"
    return "time" if rules.timer and not team.has_driver else None
