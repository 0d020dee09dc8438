"""The slower checks: is each card fair, and can the host judge it?

A card that nobody could solve or perform is an error. One that is merely worse than it might be is a warning.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from audio.tunes import parse_tune
from engine.cards import Activity, Card, Play
from grammars.aloud import doubts
from grammars.english import sounds_alike, words
from grammars.english.vocabulary import FUNCTION_WORDS
from grammars.judging import AnswerKey, Kind, Verdict, judge
from grammars.requests import ANYTIME, Grammar
from voice_host.decks.faults import Finding, quoted
from voice_host.decks.reading import DeckFile, Entry, in_file_order, read_deck
from voice_host.decks.records import Options

_CLOSELY_CHECKED = 2_000  # cards; the judge needs a few milliseconds for each
_REST_UNCHECKED = (
    "from here on, only errors and duplicates were looked for; `decks check --strict` does the rest"
)
_COMMANDS = Grammar(ANYTIME)
_SMALL_WORDS = FUNCTION_WORDS | {"up", "down", "out", "off", "over", "all"}
# Articles, plural endings and punctuation. Signs stay, or "2 + 2" and "2 - 2" would be one question.
_NO_GIST = re.compile(r"\b(?:an?|the)\b|(?<=\w{3})(?:'s|(?<=ss|sh|ch|.x)es|(?<!s)s)\b|[^\w+*/=<>]")


def check_decks(paths: Sequence[Path], options: Options | None = None, *, thorough: bool = False) -> DeckFile:
    """Read the files as one box, with every finding about their structure and their cards.

    Errors and duplicates are sought in every card. In a very large box, other flaws need `thorough`.
    """
    decks = [read_deck(path, options) for path in paths]
    entries = tuple(entry for deck in decks for entry in deck.entries)
    findings = [finding for deck in decks for finding in deck.findings]
    findings += _duplicates(entries)
    for index, (card, file, place) in enumerate(entries):
        findings += (Finding(file, place, cause, of_card=True) for cause in _errors(card))
        if thorough or index < _CLOSELY_CHECKED:
            checks = (_slips, _giveaways, _misjudged, _unsayable)
            findings += (
                Finding(file, place, cause, warning=True) for check in checks for cause in check(card)
            )
        elif index == _CLOSELY_CHECKED:
            findings.append(Finding(file, place, _REST_UNCHECKED, warning=True))
    return DeckFile(entries, in_file_order(findings))


def _duplicates(entries: Sequence[Entry]) -> Iterator[Finding]:
    seen: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        card, file, place = entry
        is_unasked = card.activity.is_guessing or card.activity.play is Play.SPELLING
        texts = [card.answer] if is_unasked else [card.question, *sorted(card.choices)]
        gist = (_gist(text).replace(" ", "") or text for text in texts)
        if (first := seen.setdefault((card.activity, *gist), entry)) is not entry:
            where = first.place if first.file == file else f"{first.file}, {first.place}"
            yield Finding(file, place, f"{quoted(texts[0])} is a duplicate of {where}", warning=True)


def _errors(card: Card) -> Iterator[str]:
    question, answer = card.question, card.answer
    if card.activity is Activity.ZELPUZ and sorted(_letters(question)) != sorted(_letters(answer)):
        yield f"{quoted(question)} is not an anagram of {quoted(answer)}"
    if card.activity is Activity.BLANKOUT:
        shown, full = _letters(question, keep="_"), _letters(answer)
        if len(shown) != len(full) or any(a not in ("_", b) for a, b in zip(shown, full, strict=True)):
            yield f"the blanks in {quoted(question)} do not fit {quoted(answer)}; write one _ for each letter"
    if card.tune:
        try:
            parse_tune(card.tune)
        except ValueError as error:
            yield f"the tune cannot be played: {error}"


def _letters(text: str, keep: str = "") -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if c.isalnum() or c in keep)


def _slips(card: Card) -> Iterator[str]:
    play = card.activity.play
    if play is Play.CLUED and not card.clues:
        yield f"{quoted(card.answer)} has no clues, and this activity is played from the host's clues"
    if play is Play.SPELLING and card.sentence and _letters(card.answer) not in _letters(card.sentence):
        yield f"the sentence does not use the word {quoted(card.answer)}"
    if card.activity is not Activity.FACTOID:
        return
    is_cut = card.answer.endswith("?") and card.answer[0].islower() and "?" not in card.question
    if is_cut or (card.answer.isdecimal() and re.fullmatch(r"0\d\d", card.topic)):
        yield "a comma may have cut a cell in two; put quotation marks round text with a separator in it"
    if card.answer in ("T", "F") and not card.question.endswith("?"):
        yield f"the answer is read as the letter {card.answer}; for true or false, write the word"


def _giveaways(card: Card) -> Iterator[str]:
    play, question, answers = card.activity.play, card.question, (card.answer, *card.accept)
    if play is Play.OPEN and "or" not in words(question):  # "Which is taller, X or Y?" has to name its answer
        for name, text in (("question", question), ("hint", card.hint)):
            if named := _first_in(text, answers):
                yield f"the {name} gives away the answer {quoted(named)}"
    elif play is Play.CHOICE and card.activity is not Activity.POLYGRAPH:
        lexicon = card.activity is Activity.LEXICON
        echoes = {
            c for c in card.choices if (_first_in(c, [question]) if lexicon else _first_in(question, [c]))
        }
        if echoes and echoes <= set(card.right_choices):
            yield f"the question gives away the answer {quoted(card.answer)}"
    elif card.activity.is_guessing:
        if play is Play.PUZZLE and _letters(question) == _letters(card.answer):
            yield f"the question gives away the answer {quoted(card.answer)}"
        main = [word for word in words(card.answer) if word not in _SMALL_WORDS and len(word) > 1]
        for number, text in enumerate((card.hint, *card.clues)):
            # Whatever would win the card if a player said it: this finds sound-alikes too.
            wins = judge(Kind.GUESS, _key(card), text).verdict is Verdict.RIGHT
            if named := _first_in(text, (*main, *answers)) or (text if wins else None):
                name = f"clue {number}" if number else "the hint"
                yield f"{name} gives away the answer {quoted(card.answer)} with {quoted(named)}"


def _first_in(text: str, phrases: Sequence[str]) -> str | None:
    said, *each = (f" {_gist(' '.join(words(one)))} " for one in (text, *phrases))
    return next((one for one, gist in zip(phrases, each, strict=True) if gist.strip() and gist in said), None)


def _gist(text: str) -> str:
    """Quick, since it is asked of every card."""
    return " ".join(_NO_GIST.sub(" ", text.casefold().replace("ies", "y")).split())


def _misjudged(card: Card) -> Iterator[str]:
    play, key = card.activity.play, _key(card)
    right, wrong = (card.answer, *card.accept), card.reject
    said = card.question if card.activity is Activity.WHOONU else card.answer
    if said and play is not Play.SPELLING and _COMMANDS.parse(said):
        yield f"{quoted(said)} is also a command to the host"
    for one, other in combinations(card.choices, 2):
        if sounds_alike(one, other):
            yield f"the choices {quoted(one)} and {quoted(other)} sound alike"
    if play is Play.SPELLING:
        kind, key, right, wrong = Kind.SPELL, AnswerKey(card.letters), (" ".join(card.letters),), ()
    elif play is Play.CHOICE:
        kind, right = Kind.CHOICE, (card.answer,)
        wrong = tuple(choice for choice in card.choices if choice not in card.right_choices)
    elif card.answer:
        kind = Kind.OPEN if play is Play.OPEN else Kind.GUESS
    else:
        return
    for said in right:
        if not words(said) or judge(kind, key, said).verdict is not Verdict.RIGHT:
            yield f"the host would not accept the right answer {quoted(said)}"
    for said in wrong:
        if judge(kind, key, said).verdict is Verdict.RIGHT:
            yield f"the host would accept the wrong answer {quoted(said)}"


def _unsayable(card: Card) -> Iterator[str]:
    asked = "" if card.activity.play is Play.PUZZLE else card.question
    texts = (asked, card.answer, card.hint, card.sentence, *card.choices, *card.clues)
    is_a_thing = card.activity is Activity.WHOONU
    if card.say and (is_a_thing or all(card.as_said(text) == text for text in texts)):
        yield f"the say {quoted(card.say)} changes nothing that the host reads out"
    for piece, reason in dict(doubt for text in texts for doubt in doubts(card.as_said(text))).items():
        advice = "reword it" if is_a_thing else f'put "{piece} -> its sound" in the say column'
        yield f"{quoted(piece)} {reason}; try it with `voice-host say`, and if it is wrong, {advice}"


def _key(card: Card) -> AnswerKey:
    return AnswerKey(card.answer, card.accept, card.reject, card.choices)
