"""Commands and disputes by which the players have the last word on a card."""

from dataclasses import replace
from functools import partial

from engine.actions import LastRound, Miss, NextPerformer, Replace, Skip
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.commands.undoing import go_back
from voice_host.dialogue.effects import NoteCards
from voice_host.games.cards.card_plan import Outcome
from voice_host.games.cards.request import CardHandler, Request
from voice_host.games.cards.verdicts import who_got_it

_STILL_ARGUING_SECONDS = 15.0  # into the next card


def _give_up(request: Request, miss: Miss) -> Flow[None]:
    if not request.plan:
        request.host.voice.say("no_card")
    elif (yield from request.agreed(miss)):
        request.host.start_over()
        request.give_verdict(Outcome(miss=miss))


def change_card(request: Request, action: Skip | Replace, line: str) -> Flow[None]:
    host, plan = request.host, request.plan
    if not plan or action not in host.match.legal_actions:
        host.voice.say("refused.already_skipped" if plan else "no_card")
    elif (yield from request.agreed(request.command.name)):
        host.start_over()
        host.match.apply(action, "skip")
        host.match.note(NoteCards(retired=(plan.card.id,) if action == Replace(retire=True) else ()))
        host.clock.clear()
        host.voice.say(line)


def _mark(request: Request, *, right: bool) -> Flow[None]:
    if not (plan := request.plan):
        yield from _overrule(request, right=right)
        return
    # Just after a verdict the other way, the words may be about that card. A key never is.
    disagrees = request.verdict and right != (request.verdict.deed == "right")
    if disagrees and "key" not in request.command.slots and _is_about_the_last_card(request):
        before = request.host.match.game
        yield from _overrule(_checked(request), right=right)
        if request.host.match.game is not before:
            return
        request = _checked(request)
    if (yield from request.agreed("mark_right" if right else "wrong")):
        winner = (yield from who_got_it(request.host.voice, plan)) if right else None
        request.host.start_over()
        request.give_verdict(Outcome(winner))


def _overrule(request: Request, *, right: bool, question: str = "") -> Flow[None]:
    """Words that agree with the last verdict leave it."""
    game, host, match = request.game, request.host, request.host.match
    checkpoint, judged = request.verdict, request.judged
    if not checkpoint or not judged:
        host.voice.say("overrule.nothing")
    # On a Club card "we were right" may mean that the wrong team got the credit.
    elif right == (checkpoint.deed == "right") and not (right and judged.is_shared):
        host.voice.say("overrule.already_right" if right else "overrule.already_wrong")
    elif (yield from request.agreed(question or _overruling(checkpoint.deed, right=right), judged)):
        winner = (yield from who_got_it(host.voice, judged)) if right else None
        earlier, before, under_way, left = match.game, match.state, request.plan, host.clock.left
        go_back_to_the_card(request)
        if match.playing and match.state.card:
            winner = winner if winner in game.plan(match.state, match.rules).teams else None
            line = host.voice.word("overruled.foul") if question == "last_foul" else None
            request.give_verdict(Outcome(winner, line=line, overruled=True))
            if earlier and request.verdict:
                host.session.overruled[request.verdict] = earlier
        if match.state.standings == checkpoint.state.standings != before.standings:
            host.show_standings()
        if under_way and match.playing and game.deal_again(host, before):
            match.announced = under_way.card.id
            host.clock.wind(under_way.card.id, under_way.seconds, left)


def _overruling(deed: str, *, right: bool) -> str:
    return "overrule_wrong" if not right else "other_credit" if deed == "right" else "overrule_right"


def go_back_to_the_card(request: Request) -> None:
    match = request.host.match
    last_round = match.state.last_round
    assert request.verdict is not None
    go_back(request.host, request.verdict)
    if last_round and match.playing and not match.state.last_round:
        match.apply(LastRound())


def _is_about_the_last_card(request: Request) -> bool:
    """The next card comes at once, so a complaint often arrives when it has hardly begun."""
    plan, left = request.plan, request.host.clock.left
    if not request.verdict or not plan:
        return bool(request.verdict)
    is_being_performed = bool(plan.performers) and request.host.session.interrupted.name != "ready"
    return not is_being_performed and (plan.seconds or 0) - (left or 0) < _STILL_ARGUING_SECONDS


def _checked(request: Request) -> Request:
    """Which card was meant is a guess, so even the wake phrase gets the question."""
    return replace(request, command=replace(request.command, woken=False)) if request.plan else request


def _replay(request: Request, dispute: str) -> Flow[None]:
    """Its answer is known by now, so the last card is replaced as it comes back into play."""
    if (yield from _checked(request).agreed(f"replay.{dispute}", request.judged)):
        go_back_to_the_card(request)
        request.host.show_standings()


def _foul(request: Request) -> Flow[None]:
    was_won = request.verdict and request.verdict.deed == "right"
    if was_won and request.host.session.interrupted.name != "guess" and _is_about_the_last_card(request):
        return _overrule(_checked(request), right=False, question="last_foul")
    return _give_up(request, Miss.FOUL)


def _tie(request: Request) -> Flow[None]:
    if request.judged and request.judged.is_shared and _is_about_the_last_card(request):
        yield from _replay(request, "tie")
    elif request.plan and request.plan.is_shared:
        yield from change_card(request, Replace(retire=False), "replaced.tie")
    else:
        request.host.voice.say("tie.only_club")


def _other_team(request: Request) -> Flow[None]:
    """On a Club card they should have the credit. On any other they gave the answer away."""
    about_last = _is_about_the_last_card(request)
    if about_last and request.judged and request.judged.is_shared:
        return _overrule(_checked(request), right=True, question="other_credit")
    if request.plan and request.plan.is_shared and not about_last:
        return _mark(request, right=True)
    if about_last:
        return _replay(request, "other_team")
    return change_card(request, Replace(retire=False), "replaced.other_team")


def _not_ready(request: Request) -> Flow[None]:
    host, plan = request.host, request.plan
    miss = host.match.ruling and host.match.ruling[0]
    was_conferring = miss == Miss.WRONG and (
        not (plan and plan.seconds) or "overheard" in request.command.slots
    )
    was_cut_short = miss == Miss.TIME or was_conferring
    if was_cut_short and _is_about_the_last_card(request):
        yield from _replay(request, "not_ready")
    elif not plan or not plan.seconds or host.session.interrupted.name == "ready":
        host.voice.say("no_hurry")
    elif (yield from request.agreed("not_ready")):
        host.start_over()
        host.clock.clear()
        host.voice.say("clock.again")


def _swap_performer(request: Request) -> Flow[None]:
    host, plan = request.host, request.plan
    if not plan or not plan.performers:
        host.voice.say("no_performer")
    elif (yield from request.agreed("swap_performer")):
        host.start_over()
        team = plan.team_of(request.command.by)
        host.match.apply(NextPerformer(plan.team if team is None else team))


COMMANDS: dict[str, CardHandler] = {
    "pass": partial(_give_up, miss=Miss.PASS),
    "foul": _foul,
    "skip": partial(change_card, action=Skip(), line="skipped"),
    "bad_card": partial(change_card, action=Replace(), line="retired"),
    "mark_right": partial(_mark, right=True),
    "mark_wrong": partial(_mark, right=False),
    "we_were_right": partial(_overrule, right=True),
    "that_was_wrong": partial(_overrule, right=False),
    "tie": _tie,
    "other_team": _other_team,
    "not_ready": _not_ready,
    "swap_performer": _swap_performer,
}
