"""From a record to a card: its activity, and the fields that the activity needs."""

import ast
import hashlib
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache, partial
from itertools import permutations
from typing import Any

from engine.cards import Activity, Card, Level, Play
from voice_host.decks.cleaning import keyword, needs_a_picture, tidy, without_escapes, without_html
from voice_host.decks.faults import MAX_FIELD, MAX_RAW_FIELD, TOO_LONG, quoted
from voice_host.decks.numbers import is_spoilt, plain_number
from voice_host.decks.records import LISTS, BadValue, Draft, Record, Value

_ACTIVITIES = {keyword(activity): activity for activity in Activity}
_LEVELS = {
    **dict.fromkeys(("kids", "kid", "child", "children", "easy"), Level.KIDS),
    **dict.fromkeys(("", "family", "medium"), Level.FAMILY),
    **dict.fromkeys(("hard", "difficult"), Level.HARD),
}
# Spreadsheets write a truth value in capitals, in their own language.
_SPREADSHEET_TRUTH = {
    **dict.fromkeys(("WAHR", "VRAI", "VERDADERO", "VERDADEIRO", "VERO", "WAAR"), "true"),
    **dict.fromkeys(("FALSCH", "FAUX", "FALSO", "ONWAAR"), "false"),
}
_TRUTH = {
    **dict.fromkeys(("true", "t", "yes", "y", "1"), "true"),
    **dict.fromkeys(("false", "f", "no", "n", "0"), "false"),
}
_CLUB_MARKS = {"": "false", "-": "false", **dict.fromkeys(("x", "club", "✓", "✔"), "true")}
_TRUE_FALSE = ("true", "false")
_OF_THE_OTHERS = re.compile(r"(?:all|none|both|neither) (?:of the|the above|of these)", re.IGNORECASE)
_OF_THESE = re.compile(r"\b[Ww]hich (?:one )?of (?:these|the following)\b(?!.*(?::| or ))")
_LABELLED = re.compile(r"\(?([a-fA-F1-6])(?:\) ?|[.:] )(.+)")
_MAX_CHOICES = 6
_ODD_COUPLE_CHOICES = 5
_MAY_BE_TWO = re.compile(r"\d\d?,\d\d?")
_EITHER_WAY = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")  # 1.234 and 1,234 swap meanings between countries
_NUMERIC = frozenset({"question", "answer", "accept", "reject", "choices", "wrong", "club", "id"})
_Warn = Callable[[str], None]


class _FaultError(Exception):
    """What is wrong with one field, or with a card as a whole."""


def make_card(record: Record, draft: Draft) -> Card | None:
    """The card, or None with its faults added to the draft: that of each field, or else the card's own."""
    shown = (str(record.values.get(name) or "")[:MAX_RAW_FIELD] for name in ("question", "answer", "choices"))
    if draft.may_hold_html and needs_a_picture(" ".join(filter(None, shown))):
        draft.pictures.append(record.place)
        return None
    warn, fields = partial(draft.warn, record.place), {}
    for name, value in record.values.items():
        try:
            fields[name] = _field(name, value, draft, warn)
        except _FaultError as fault:
            draft.fault(record.place, f"the {name} {fault}", of_card=True)
    if len(fields) == len(record.values):
        try:
            return _card(fields, draft.options.activity, record.among_answers, warn)
        except _FaultError as fault:
            draft.fault(record.place, str(fault), of_card=True)
    return None


def derived_id(activity: Activity, question: str, answer: str, choices: tuple[str, ...]) -> str:
    """The same wherever the card stands, and after its hint, clues or level are improved."""
    identity = "\n".join((question, answer, *sorted(choices))).casefold()
    return f"{activity.value}-{hashlib.blake2s(identity.encode(), digest_size=6).hexdigest()}"


def _field(name: str, value: Value, draft: Draft, warn: _Warn) -> Any:
    if isinstance(value, BadValue):
        raise _FaultError(value.cause)
    if name in LISTS or name == "wrong":
        items = _items(value)
        texts = tuple([text for item in items[:MAX_FIELD] if (text := _text(name, item, draft, warn))])
        if len(items) > MAX_FIELD or len("|".join(texts)) > MAX_FIELD:
            raise _FaultError(f"field {TOO_LONG}")
        return texts
    if isinstance(value, list) and len(value) != 1 and name not in ("answer", "difficulty"):
        raise _FaultError("must be one value, not a list")
    text = _text(name, value if isinstance(value, str) else "|".join(value), draft, warn)
    meant: str | None
    match name:
        case "activity" if text:
            meant, advice = _ACTIVITIES.get(keyword(text)), _activity_advice(keyword(text))
        case "level" if text:
            meant, advice = _LEVELS.get(keyword(text)), "use kids, family or hard"
        case "club":
            meant, advice = _CLUB_MARKS.get(text.lower()) or _truth(text), "use true or false"
        case _:
            return text
    if meant is None:
        raise _FaultError(f"{quoted(text)} is unknown; {advice}")
    return meant


def _text(name: str, raw: str, draft: Draft, warn: _Warn) -> str:
    if draft.may_hold_html and "\\" in raw and (meant := without_escapes(raw)) != raw:
        warn(f"the escapes in {quoted(raw)} are read as {quoted(meant)}")
        raw = meant
    text = raw if len(raw) > MAX_RAW_FIELD else tidy(without_html(raw) if draft.may_hold_html else raw)
    if len(text) > MAX_FIELD:
        raise _FaultError(f"field {TOO_LONG}")
    if "\ufffd" in text:
        raise _FaultError(f"{quoted(text)} has lost a letter to a wrong text encoding; type it again")
    if not text or text[0] not in "0123456789-#":
        return text
    if is_spoilt(text):
        raise _FaultError(f"was turned into {text} by a spreadsheet; format the cell as text")
    if name == "answer" and draft.decimal_commas and _EITHER_WAY.fullmatch(text):
        meaning = "marks thousands" if "," in text else "is a decimal point"
        warn(f"the answer {text} is read the English way: its separator {meaning}")
    if name == "answer" and not draft.decimal_commas and _MAY_BE_TWO.fullmatch(text):
        warn(f'{text} is read as {plain_number(text)}; for two numbers, write "and"')
    return plain_number(text) if name in _NUMERIC else text


def _card(fields: dict[str, Any], usual: Activity | None, among_answers: bool, warn: _Warn) -> Card:
    question, answer, choices = (
        fields.get("question", ""),
        fields.get("answer", ""),
        fields.get("choices", ()),
    )
    if wrong := fields.pop("wrong", ()):
        choices = choices or _mixed(question, (answer, *wrong))
    answer, choices = _unlabelled(answer, choices)
    activity = fields.get("activity") or usual or _implied_activity(question, answer, choices, among_answers)
    play = activity.play
    is_asked, is_unanswered = play in (Play.OPEN, Play.CHOICE), play in (Play.THING, Play.MINDMELD)
    if is_unanswered:
        if question and answer:
            warn(f"{_a(activity)} has no answer, so {quoted(answer)} is not used")
        question, answer = question or answer, ""
    elif activity is usual and not (is_asked or among_answers or answer):
        question, answer = "", question
    if not (answer or is_unanswered):
        raise _FaultError(f"the answer is missing, and {_a(activity)} needs one")
    if not question and (is_asked or is_unanswered):
        raise _FaultError(f"the question is missing, and {_a(activity)} needs one")
    if play is Play.CHOICE:
        answer, choices = _right_choice(activity, answer, choices)
    else:
        if choices:
            warn(f"{_a(activity)} has no choices, so they are not used")
        answer, *others = [part.strip() for part in answer.split("|") if part.strip()] or [answer]
        choices, fields["accept"] = (), (*others, *fields.get("accept", ()))
    if activity is Activity.FACTOID and _OF_THESE.search(question):
        warn("the question speaks of choices, and the card has none")
    if play is Play.PUZZLE and not question:
        question = _scrambled(answer) if activity is Activity.ZELPUZ else _blanked(answer)
    if play is Play.SPELLING and not re.sub("[ '-]", "", answer).isalpha():
        raise _FaultError(f"{quoted(answer)} cannot be spelt, as it is not made of letters")
    if (club := fields.get("club") == "true") and not activity.may_be_club:
        warn(f"{_a(activity)} cannot be a Club card, so it is an ordinary one")
    difficulty = fields.pop("difficulty", "")
    if not (level := fields.get("level") or _LEVELS.get(keyword(difficulty))):  # a number, on any scale
        warn(f"the difficulty {quoted(difficulty)} is unknown, so the level is family")
    fields["id"] = fields.get("id") or derived_id(activity, question, answer, choices)
    fields.update(activity=activity, question=question, answer=answer, choices=choices)
    fields.update(level=level or Level.FAMILY, club=club and activity.may_be_club)
    return Card(**fields)


def _implied_activity(question: str, answer: str, choices: tuple[str, ...], among_answers: bool) -> Activity:
    if question and answer:
        is_truth = answer.lower().rstrip(".") in _TRUE_FALSE or answer in _SPREADSHEET_TRUTH
        if is_truth and all(choice.lower() in _TRUE_FALSE for choice in choices):
            return Activity.POLYGRAPH
        return Activity.SELECTAQUEST if choices else Activity.FACTOID
    if not (question or answer):
        raise _FaultError("the question and the answer are missing")
    if not (among_answers or choices or question.endswith("?")):
        return Activity.WHOONU
    if question:
        raise _FaultError(f"the answer to {quoted(question)} is missing")
    raise _FaultError(f"the question is missing; give {quoted(answer)} a question or an activity")


def _right_choice(activity: Activity, answer: str, choices: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    if activity is Activity.POLYGRAPH:
        if not (truth := _truth(answer)):
            raise _FaultError(f"the answer of a Polygraph is true or false, not {quoted(answer)}")
        return truth, _TRUE_FALSE
    couple, by_text = activity is Activity.ODD_COUPLE, {choice.casefold(): choice for choice in choices}
    if not (len(choices) == _ODD_COUPLE_CHOICES if couple else 2 <= len(choices) <= _MAX_CHOICES):
        wanted = "five" if couple else "two to six"
        raise _FaultError(f"{_a(activity)} needs {wanted} choices separated by |, not {len(choices)}")
    if len(by_text) < len(choices):
        raise _FaultError("two of the choices are the same")
    if picked := _pick_two(answer, by_text) if couple else _pick(answer, by_text):
        return picked, choices
    count, listed = "two" if couple else "one", ", ".join(map(quoted, choices))
    raise _FaultError(f"the answer {quoted(answer)} is not {count} of the choices ({listed})")


def _items(value: str | list[str]) -> list[str]:
    if isinstance(value, list):
        return value
    if value.startswith(("['", '["')) and len(value) <= MAX_RAW_FIELD:  # a list, as a script writes it
        with suppress(ValueError, SyntaxError, TypeError), warnings.catch_warnings(action="ignore"):
            return list(map(str, ast.literal_eval(value)))
    return value.split("|")


def _mixed(question: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    """In an order that never changes, and that does not give the right one away."""

    def place(choice: str) -> tuple[bool, bytes]:
        last = bool(_OF_THE_OTHERS.match(choice))
        return last, hashlib.blake2s(f"{question}\n{choice}".encode()).digest()

    return tuple(sorted(filter(None, choices), key=place))


def _unlabelled(answer: str, choices: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """Without the "A) " before each choice, since the host says the letters itself."""
    labelled = [found for choice in choices if (found := _LABELLED.fullmatch(choice))]
    labels = "".join(sorted(found[1].lower() for found in labelled))
    if len(choices) < 2 or labels not in ("abcdef"[: len(choices)], "123456"[: len(choices)]):
        return answer, choices
    bare = {found[0]: found[2] for found in labelled}
    return bare.get(answer, answer), tuple(bare.get(choice, choice) for choice in choices)


def _truth(text: str) -> str | None:
    return _SPREADSHEET_TRUTH.get(text) or _TRUTH.get(text.lower().rstrip("."))


def _pick(answer: str, by_text: dict[str, str]) -> str | None:
    """A choice by its words, or by its letter where no choice is itself a letter."""
    text = answer.strip().casefold()
    if named := by_text.get(text) or by_text.get(text.rstrip(".")):
        return named
    if any(len(choice) == 1 and choice.isalpha() for choice in by_text):
        return None
    return dict(zip("abcdef", by_text.values(), strict=False)).get(text)


def _pick_two(answer: str, by_text: dict[str, str]) -> str | None:
    for joint in re.finditer(r" and |[|,;&+/]", answer, re.IGNORECASE):
        picked = {_pick(answer[: joint.start()], by_text), _pick(answer[joint.end() :], by_text)}
        for pair in permutations(by_text.values(), 2):  # the listed order comes first
            if set(pair) == picked:
                return " and ".join(pair)
    return None


def _scrambled(answer: str) -> str:
    letters = "".join(letter for letter in answer.lower() if letter.isalnum())
    in_order = "".join(sorted(letters))
    return in_order if in_order != letters else letters[1::2] + letters[::2]


def _blanked(answer: str) -> str:
    return "".join("_" if at % 2 and letter.isalnum() else letter for at, letter in enumerate(answer.lower()))


def _a(activity: Activity) -> str:
    return f"{'an' if activity[0] in 'aeiou' else 'a'} {activity.replace('_', ' ').title()} card"


@lru_cache(maxsize=512)
def _activity_advice(name: str) -> str:
    if close := get_close_matches(name, _ACTIVITIES, n=1, cutoff=0.7):
        return f'perhaps "{_ACTIVITIES[close[0]]}" is meant'
    return f"leave it empty or use one of {', '.join(Activity)}"
