"""The public side of a card, for the ear and for the eye."""

import re
from dataclasses import replace

from audio.tunes import parse_tune
from engine import Activity, Card
from engine.cards import Play
from voice_host.dialogue.asking import Flow, Prompt
from voice_host.dialogue.floor import Route
from voice_host.dialogue.questions import until_ready
from voice_host.games.cards.card_plan import CardKit, CardPlan
from voice_host.games.cards.misspelling import misspelled
from voice_host.scene import CardFace, PhonePanel
from voice_host.wording.lines import Text, Value, plain
from voice_host.wording.phrases import CHOICE_LETTERS, counted, joined, listed, spelled, title

_BLANK = "_"
_LETTERS_AT_A_TIME = 3


def face(plan: CardPlan, clues: tuple[str, ...] = ()) -> CardFace:
    card = plan.card
    assert card.activity.deck is not None
    puzzle = card.activity.play is Play.PUZZLE
    text = _spaced(card.question) if puzzle else card.question
    choices = () if card.activity is Activity.POLYGRAPH else card.choices
    return CardFace(
        title(card.activity), card.activity.deck.colour, text, card.hint, choices, clues, plan.club
    )


def first_face(kit: CardKit, plan: CardPlan) -> CardFace:
    """With what a table that isn't listening needs to know."""
    shown, is_mended = face(plan), _is_mended(kit, plan)
    if is_mended:
        shown = replace(shown, text=_spaced(misspelled(plan.card.answer)), hint=_without_the_word(plan.card))
    key, values = activity_line(kit, plan)
    return replace(
        shown, how=kit.voice.word_in_full(key, **values).eye if is_mended or not shown.text else ""
    )


def _spaced(letters: str) -> str:
    return " / ".join(" ".join(word) for word in letters.upper().split())


def _is_mended(kit: CardKit, plan: CardPlan) -> bool:
    """A word that can't be heard is shown misspelt. A screen reader can be left to say it."""
    unheard = plan.by_eye or not (kit.secrets.can_be_heard or plan.by_ear)
    return unheard and plan.card.activity.play is Play.SPELLING


def _without_the_word(card: Card) -> str:
    return re.sub(re.escape(card.answer), "…", plain(card.sentence).eye, flags=re.IGNORECASE)


def activity_line(kit: CardKit, plan: CardPlan) -> tuple[str, dict[str, Value]]:
    activity = plan.card.activity
    key = f"activity.{activity}"
    if activity.play is Play.PERFORMED and not plan.performers:
        key = "activity.host_hums" if host_plays_tune(kit, plan) else "activity.host_performs"
        key = "activity.invented" if is_invented(kit, plan) else key
    elif activity.play is Play.PERFORMED and plan.by_ear:
        key += ".by_ear"
    elif _is_mended(kit, plan):
        key += ".by_eye"
    return key, {"who": listed(player.name for player in plan.performers), "activity": title(activity)}


def introduce(kit: CardKit, plan: CardPlan) -> None:
    """Name the activity, and explain it if it is new tonight."""
    if plan.club:
        kit.voice.say("club")
    key, values = activity_line(kit, plan)
    if plan.named:
        kit.voice.say(key, **values)
    if plan.card.activity.play in (Play.OPEN, Play.CHOICE) and not (
        kit.match.takes_bare_answers or plan.is_shared
    ):
        kit.voice.say("how.final_answer_alone" if plan.is_solo else "how.final_answer")
    if plan.seconds:
        kit.voice.say("how.rally_clock" if plan.rally else "how.clock", seconds=round(plan.seconds))


def host_plays_tune(kit: CardKit, plan: CardPlan) -> bool:
    try:
        parse_tune(plan.card.tune)
    except ValueError:
        return False
    return bool(plan.card.tune) and not (plan.performers or plan.by_eye) and kit.secrets.has_loudspeaker


def is_invented(kit: CardKit, plan: CardPlan) -> bool:
    """With no way to tell a secret and nothing for the host to perform from, a teammate makes one up."""
    unperformed = plan.card.activity.play is Play.PERFORMED and not plan.performers
    return unperformed and not plan.card.clues and not host_plays_tune(kit, plan) and len(plan.players) > 1


def card_text(card: Card, text: str) -> Text:
    """Shown as it is printed, and said as the card's `say` has it."""
    return Text(plain(card.as_said(text)).ear, plain(text).eye)


def read_card(kit: CardKit, plan: CardPlan) -> None:
    card = plan.card
    if card.activity.play is Play.SPELLING:
        word, sentence = card_text(card, card.answer), card_text(card, card.sentence)
        # A caption would spell the word for them.
        word = Text(word.ear, f"“{misspelled(card.answer)}”" if _is_mended(kit, plan) else "(the word)")
        kit.voice.say(
            f"read.{card.activity}", word=word, sentence=Text(sentence.ear, _without_the_word(card))
        )
        if not (kit.secrets.can_be_heard or _is_mended(kit, plan)):
            _leave_to_screen_readers(kit, plan)
    elif card.activity is Activity.ZELPUZ:
        kit.voice.say("read.zelpuz", count=len(card.letters), letters=_in_threes(card.question))
    elif card.activity is Activity.BLANKOUT:
        kit.voice.say("read.blankout", pattern=_blanks(card.question, by_ear=plan.by_ear))
    elif card.activity in (Activity.LEXICON, Activity.POLYGRAPH, Activity.MINDMELD):
        kit.voice.say(f"read.{card.activity}", question=card_text(card, card.question))
    else:
        kit.voice.say_text(card_text(card, card.question))
    if card.choices and card.activity is not Activity.POLYGRAPH:
        read_choices(kit, list(enumerate(card.choices)), card)
    if card.hint:
        kit.voice.say("read.hint", hint=card_text(card, card.hint))


def _leave_to_screen_readers(kit: CardKit, plan: CardPlan) -> None:
    """The word goes to the phones of those who play by ear, or else to the terminal."""
    names = [player.name for player in plan.players if player.by_ear] or list(plan.names)
    word = kit.voice.word("read.word", word=plan.card.answer)
    if phones := [name for name in names if kit.secrets.has_phone(name)]:
        kit.screen.show(panels=dict.fromkeys(phones, PhonePanel(title=word.eye)))
    kit.secrets.tell(word, phones or names, Route.PHONE if phones else Route.SCREEN, kept_from=())


def read_choices(kit: CardKit, choices: list[tuple[int, str]], card: Card) -> None:
    lines = (joined([spelled(CHOICE_LETTERS[at]), card_text(card, text)], ": ") for at, text in choices)
    kit.voice.say("choices", choices=joined(lines, ". "))


def read_before_the_clock(kit: CardKit, plan: CardPlan, read: Prompt) -> Flow[Prompt | None]:
    """Returns the prompt that is left for the card's first question.

    The host cannot tell when a screen reader has finished, so there the players start the clock.
    """
    if not (kit.match.rules.screen_reader and plan.seconds):
        return read

    def prompt() -> None:
        read()
        kit.voice.say("ready_for_clock")

    yield from until_ready(plan.who, prompt, plan.names)
    return None


def _in_threes(scramble: str) -> Text:
    letters = "".join(letter for letter in scramble if letter.isalnum())
    starts = range(0, len(letters), _LETTERS_AT_A_TIME)
    return joined((spelled(letters[start : start + _LETTERS_AT_A_TIME]) for start in starts), ". ")


def _blanks(pattern: str, *, by_ear: bool) -> Text:
    words = [[c for c in word if c == _BLANK or c.isalnum()] for word in pattern.split()]
    parts: list[Value] = [counted(len(words), "word")] if len(words) > 1 else []
    for word in words:
        places = joined(("blank" if c == _BLANK else spelled(c) for c in word), ", ")
        parts.append(joined([counted(len(word), "letter"), places], ": "))
    text = joined(parts, ". ")
    return text if by_ear else Text(text.ear, _spaced(pattern))
