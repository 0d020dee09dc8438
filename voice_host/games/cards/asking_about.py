"""Questions about the card in play, and the last one. None gives away an answer that is still wanted."""

from engine import Activity
from engine.cards import Play
from voice_host.dialogue.commands.asking_about import repeat
from voice_host.dialogue.commands.explaining import explain, say_what_was_heard
from voice_host.games.cards.card_plan import CardPlan
from voice_host.games.cards.kindness import childs_hint
from voice_host.games.cards.reading import activity_line, host_plays_tune, read_choices
from voice_host.games.cards.request import CardHandler, Request
from voice_host.games.cards.verdicts import answer_of
from voice_host.wording.phrases import listed, spelled


def _spell(request: Request) -> None:
    voice, plan = request.host.voice, None if request.host.session.paused else request.plan
    word = request.told.card.answer if request.told else ""
    word = plan.card.question if plan and plan.card.activity is Activity.LEXICON else word
    if plan and plan.card.activity.play is Play.SPELLING:
        voice.say("spell_that.refused")
    else:
        voice.say("spell_that" if word else "spell_that.nothing", word=word, letters=spelled(word))


def _choices(request: Request) -> None:
    """All of them, or the one asked for. In a puzzle, one of its letters."""
    host, plan, slots = request.host, request.plan, request.command.slots
    place = slots.get("choice") or slots.get("place")
    one = slice(-1, None) if place == "last" else slice(int(place) - 1, int(place)) if place else slice(None)
    if plan and plan.card.choices and plan.card.activity is not Activity.POLYGRAPH:
        choices = list(enumerate(plan.card.choices))
        read_choices(host, choices[one] or choices, plan.card)
    elif plan and place and plan.card.activity.play is Play.PUZZLE:
        letters = [letter for letter in plan.card.question if letter.isalnum() or letter == "_"]
        line = "letter.none" if not letters[one] else "letter.blank" if letters[one] == ["_"] else "letter"
        host.voice.say(line, letter=spelled("".join(letters[one])), count=len(letters))
    elif plan and place and plan.card.activity.play is Play.SPELLING:
        host.voice.say("spell_that.refused")
    else:
        repeat(host, request.command)


def _say_how_it_is_played(request: Request, plan: CardPlan) -> None:
    voice, (key, values) = request.host.voice, activity_line(request.host, plan)
    in_full = plan.card.activity.play is Play.PERFORMED  # and so may be played another way tonight
    voice.say_text(voice.word_in_full(key if in_full else f"about.{plan.card.activity}", **values))


def _rules(request: Request) -> None:
    request.host.voice.say(request.host.line("rules"))
    if request.plan:
        _say_how_it_is_played(request, request.plan)


def _explain(request: Request) -> None:
    plan = request.plan
    if plan and request.command.slots.get("topic") in (None, plan.card.activity.value):
        _say_how_it_is_played(request, plan)
    else:
        explain(request.host, request.command)


def _allowed(request: Request) -> None:
    plan, voice = request.plan, request.host.voice
    if plan and plan.performers and not plan.by_ear:
        voice.say(f"allowed.{plan.card.activity}")
    elif plan and plan.performers:
        _say_how_it_is_played(request, plan)
    else:
        voice.say("allowed")


def _who_performs(request: Request) -> None:
    plan = request.plan
    if plan and plan.performers:
        request.host.voice.say("performers", who=listed(player.name for player in plan.performers))
    else:
        request.host.voice.say("performers.me" if plan and plan.card.activity.is_guessing else "no_performer")


def _last_answer(request: Request) -> None:
    told = request.told
    if told and told.card.answer:
        request.host.voice.say("last_answer", answer=answer_of(told.card))
    else:
        request.host.voice.say("no_telling" if request.judged else "no_verdict")


def _tell_answer(request: Request) -> None:
    if request.plan:
        request.host.voice.say("no_telling.card")
    else:
        _last_answer(request)


def _what_was_heard(request: Request) -> None:
    match = request.host.match
    if match.ruling and match.ruling[1] and match.game and match.game.past[-1] is request.verdict:
        request.host.voice.say("heard.answer", words=match.ruling[1])
    else:
        say_what_was_heard(request.host, request.command)


def _why(request: Request) -> None:
    ruling, told = request.host.match.ruling, request.told
    if not ruling:
        _last_answer(request)
        return
    reason, heard = ruling
    answer = answer_of(told.card) if told and told.card.answer else request.host.voice.word("why.something")
    request.host.voice.say(
        "why.heard" if reason == "wrong" and heard else f"why.{reason}", heard=heard, answer=answer
    )


def _play_tune(request: Request) -> None:
    host, plan, told = request.host, request.plan, request.told
    if plan and plan.card.tune and not host_plays_tune(host, plan) and not (told and told.card.tune):
        host.voice.say("tune.secret")
    elif not (tuneful := plan if plan and host_plays_tune(host, plan) else told) or not tuneful.card.tune:
        host.voice.say("tune.none")
    elif host.secrets.has_loudspeaker:
        host.voice.play(tuneful.card.tune)
    else:
        host.voice.say("tune.silent")


def _clue(request: Request) -> None:
    if request.plan and (hint := childs_hint(request.host, request.plan)):
        request.host.voice.say("hint.given", hint=hint)
    else:
        request.host.voice.say("clue.none" if request.plan else "no_card")


COMMANDS: dict[str, CardHandler] = {
    "spell_that": _spell,
    **dict.fromkeys(("choices", "repeat_choice", "repeat_letter"), _choices),
    "rules": _rules,
    "explain": _explain,
    "allowed": _allowed,
    "who_performs": _who_performs,
    "last_answer": _last_answer,
    "tell_answer": _tell_answer,
    "what_heard": _what_was_heard,
    "why": _why,
    "play_tune": _play_tune,
    "clue": _clue,
}
