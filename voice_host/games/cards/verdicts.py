"""The verdict on a card, and who gets the credit."""

from collections.abc import Mapping

from engine import Activity, Card, Team
from engine.actions import Miss
from engine.cards import Play
from grammars.english import answer_aloud
from voice_host.dialogue.asking import Ask, Flow, Signal
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.card_plan import CardPlan, Outcome
from voice_host.games.cards.reading import card_text
from voice_host.meaning import Name, Reply
from voice_host.scene import VerdictFace
from voice_host.understanding.expectation import WantsTeam
from voice_host.wording.lines import Value, plain
from voice_host.wording.phrases import listed, spelled, team_title

_MISSES = {Miss.TIME: "Time's up", Miss.PASS: "Passed", Miss.FOUL: "Foul"}
_LONGEST_NOUN = 2  # words that can follow "not"


def say_verdict(voice: Voice, plan: CardPlan, outcome: Outcome) -> None:
    card, winner, is_told = plan.card, outcome.winner, not plan.stays_secret(outcome)
    voice.cue("right" if winner is not None else "time" if outcome.miss is Miss.TIME else "wrong")
    if outcome.line:
        voice.say_text(outcome.line)
    elif outcome.overruled:
        voice.say("overruled.wrong" if winner is None else "overruled.right")
    elif winner is not None:
        voice.say("club.won" if plan.is_shared else "verdict.right", team=team_title(plan.teams[winner]))
        if (card.activity.is_guessing or plan.is_shared) and card.answer and not outcome.heard:
            voice.say("verdict.answer", answer=answer_of(card))
    else:
        # Letters have just been read back, and "not true" would leave everyone puzzling.
        goes_unsaid = card.activity.play is Play.SPELLING or card.activity is Activity.POLYGRAPH
        is_a_phrase = len(plain(outcome.heard).ear.split()) > _LONGEST_NOUN
        line = (
            "verdict.false" if goes_unsaid else "verdict.heard_at_length" if is_a_phrase else "verdict.heard"
        )
        voice.say(line if outcome.heard else f"verdict.{outcome.miss}", heard=outcome.heard)
        if card.answer and is_told:
            voice.say("verdict.answer", answer=answer_of(card))
        if is_told and card.answer and (outcome.heard or outcome.miss is Miss.TIME):
            voice.say("verdict.appeal")
    if is_told and card.sentence and card.activity.play is not Play.SPELLING and not outcome.overruled:
        voice.say_text(card_text(card, card.sentence))


def verdict_face(plan: CardPlan, outcome: Outcome) -> VerdictFace:
    winner, card = outcome.winner, plan.card
    heading = _MISSES.get(outcome.miss, "Not this time") if winner is None else "Right!"
    answer = card.letters.upper() if card.activity.play is Play.SPELLING else card.answer
    team = plan.teams[winner].name if winner is not None else "" if plan.is_shared else plan.who
    return VerdictFace(
        winner is not None, heading, team, "" if plan.stays_secret(outcome) else answer, plan.rally
    )


def likely_verdicts(voice: Voice, card: Card) -> tuple[str, ...]:
    """Rendered while the players think."""
    lines = ("verdict.right", "verdict.answer", "clock.warning")
    return tuple(voice.foresee(line, answer=answer_of(card)) for line in lines)


def who_got_it(voice: Voice, plan: CardPlan) -> Flow[int | None]:
    """One microphone cannot tell the teams apart."""
    on_turn = {side: team for side, team in plan.teams.items() if side == plan.team}
    return which_team(voice, on_turn | dict(plan.teams), "club.who")


def which_team(voice: Voice, sides: Mapping[int, Team], line: str, *also: str) -> Flow[int | None]:
    """If that can't be made out, the first of `sides` gets the credit."""
    if len(sides) == 1:
        return next(iter(sides))
    teams = tuple(team for _, team in sorted(sides.items()))
    examples = (*map(team_title, sides.values()), "nobody")
    prompt = voice.prompt(line, teams=listed(map(team_title, teams), "or"))
    ask = Ask("who", None, examples, prompt, None, WantsTeam(teams), ("nobody",), ("buzz", *also), tries=2)
    if (reply := (yield ask)) is Signal.LULL:
        voice.say("club.who_unknown", teams=listed(map(team_title, teams), "or"), team=examples[0])
        return next(iter(sides))
    if isinstance(reply, Reply) and reply.name == "buzz":
        own = (side for side, team in sides.items() if reply.by in team.names)
        return next(own, None) if reply.by else (yield from which_team(voice, sides, line, *also))
    named = next((side for side, team in sides.items() if getattr(reply, "name", "") == team.name), None)
    if isinstance(reply, Name) and named is None:
        voice.say("club.not_in_it", who=reply.name)
    return named


def answer_of(card: Card) -> Value:
    return (
        spelled(card.letters)
        if card.activity.play is Play.SPELLING
        else card_text(card, answer_aloud(card.answer))
    )
