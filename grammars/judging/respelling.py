"""Corrections to letters that have already been said."""

import re
from collections.abc import Callable
from dataclasses import replace

from grammars.english.text import BREAK, words
from grammars.english.word_forms import terms
from grammars.judging.spelling import LETTER_NAMES, Spelling, read_letters, said_again
from grammars.utterance import Utterance

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LETTER = f"(?:{'|'.join(LETTER_NAMES)})\\b"
_PLACE = rf"(?:(?:second|next) (?:to |from )?last|last|final|{'|'.join(_PLACES)}|\d\d?(?:st|nd|rd|th))"
_PARTS = {
    # "An A" is one letter, but "A R" is two.
    "new": rf"(?:an |a (?=[bcdgjkptuvwyz]\b(?! {_LETTER}))"
    rf"|the letter )?(?P<new>(?:double )?{_LETTER}(?: (?:double )?{_LETTER})*)",
    "old": rf"(?:(?:the|that) (?:(?P<which>{_PLACE}) )?|an? )?(?P<old>{_LETTER})",
    "place": rf"(?:the |that |my )?(?:(?P<place>{_PLACE})(?: (?P<count>two|three|four"
    rf"|[234]))?(?: letters?| ones?)?|letter (?:number )?(?P<number>\w+))",
    "several": "(?P<times>one|single|two|double) (?P<letter>[a-z])(?:'?s)?",
    "at": "(?:at|on|to) the",
    "end": "(?= ?$| done| that's it)",
    "is": "(?:is|are|was|were|should be|should have been|needs to be|has to be)",
    "remove": "(?:scratch|delete|remove|drop|lose|erase|undo|forget|cancel|take (?:off|out|away|back)"
    "|get rid of|rub out)",
}
_Edit = Callable[[str, re.Match[str], str], list[str]]


def amend_spelling(letters: str, said: str, word: str = "") -> Spelling | None:
    """All the letters, once a correction is made to them; None if the words make none.

    Where a correction could be meant for several places, the speller gets the benefit, by `word`.
    """
    utterance, word = Utterance.of(said, ""), "".join(words(word))
    if read_letters(said, word).started_over:
        return None
    # Whatever the cue of a correction was, it now reads "no".
    cued = " no ".join(" ".join(t.word for t in part if t.word != BREAK) for part in utterance.attempts)
    for way, edit in _WAYS:
        pattern = re.sub(r"(?<!\?P)<(\w+)>", lambda part: _PARTS[part[1]], way)
        text = cued if edit is _after_a_cue else " ".join(utterance.words)
        if not (match := re.search(rf"\b{pattern}\b", text)):
            continue
        lead = re.sub(r"(?:\b(?:no|nope|oh no|wait|sorry|oops|actually) ?)+$", "", text[: match.start()])
        before, after = letters + read_letters(lead, word).letters, read_letters(text[match.end() :], word)
        new = read_letters(match.groupdict().get("new") or "", word).letters
        if before and (readings := edit(before, match, new)):
            mended = next((r for r in readings if word.startswith(r + after.letters)), readings[0])
            return replace(after, letters=mended + after.letters, started_over=True)
    return None


def _number(word: str) -> int:
    """Of "third", "3rd" or "three"; 0 for any other word."""
    return int(max(terms(word)[0].values, default=0))


def _index(place: str, length: int) -> int:
    if place in ("last", "final"):
        return length - 1
    return length - 2 if place.endswith("last") else _number(place) - 1


def _at_place(letters: str, match: re.Match[str], new: str) -> list[str]:
    count = _number(match["count"]) if match["count"] else max(len(new), 1)
    place = match["number"] or match["place"]
    start = _index(place, len(letters)) - (count - 1) * (place in ("last", "final"))
    return [letters[:start] + new + letters[start + count :]] if 0 <= start < len(letters) else []


def _at_letter(letters: str, match: re.Match[str], new: str) -> list[str]:
    """In place of the letter spoken of, or beside it. The latest comes first."""
    found = [index for index, letter in enumerate(letters) if letter == LETTER_NAMES[match["old"]]]
    if match["which"]:
        found = [at for n, at in enumerate(found) if n == _index(match["which"], len(found))]
    side = match.groupdict().get("side")
    return [
        letters[: at + (side == "after")] + new + letters[at + (side != "before") :] for at in found[::-1]
    ]


def _swap(letters: str, match: re.Match[str], new: str) -> list[str]:
    one = LETTER_NAMES[match["old"]]
    places = [at for at in range(len(letters) - 1) if sorted(letters[at : at + 2]) == sorted(one + new)]
    return [letters[:at] + letters[at : at + 2][::-1] + letters[at + 2 :] for at in reversed(places)]


def _recount(letters: str, match: re.Match[str], new: str) -> list[str]:
    letter, times = match["letter"], 1 if match["times"] in ("one", "single") else 2
    runs = [run for run in re.finditer(f"{letter}+", letters) if len(run[0]) != times]
    return [letters[: run.start()] + letter * times + letters[run.end() :] for run in reversed(runs)]


def _ending(letters: str, match: re.Match[str], new: str) -> list[str]:
    return [letters[: -len(new)] + new, letters + new, letters[: -len(new) - 1] + new]


def _after_a_cue(letters: str, match: re.Match[str], new: str) -> list[str]:
    return said_again(letters, new)


_WAYS: tuple[tuple[str, _Edit], ...] = (
    ("(?:change|swap|switch|replace) <old> (?:to|for|with|into) <new>", _at_letter),
    ("(?:change|swap|replace|make) <place> (?:(?:to|for|with|into) )?<new>", _at_place),
    ("(?:swap|switch|flip) <old> and (?:the )?<new>", _swap),
    (
        "(?:it's |it is |there's |add |put |insert |with |missed )<new> (?P<side>after|before) <old>",
        _at_letter,
    ),
    (
        "(?:it's|it is|i said|i meant?|make it|should be) <new> (?:not|instead of|rather than) <old>",
        _at_letter,
    ),
    ("(?:an? )?(?P<new>" + _LETTER + ") (?:not|instead of|rather than) <old>", _at_letter),
    ("not <old> (?:but |it's |i said |i meant? )?<new>", _at_letter),
    ("not <old>$", _at_letter),
    ("(?=the |that )<old> <is> <new>", _at_letter),
    ("<place> <is> <new>", _at_place),
    ("<remove> <old>", _at_letter),
    ("<remove> <place>", _at_place),
    ("(?:back ?space|(?:go )?back one|<remove> (?:a|one|that) (?:letter|one))", lambda old, *_: [old[:-1]]),
    ("(?:add|put) <new> <at> (?:start|beginning|front)", lambda old, _, new: [new + old]),
    ("add <new>(?: <at> end)?", lambda old, _, new: [old + new]),
    ("(?:put|there's|with|and|missed) <new> (?:at|on) the end", lambda old, _, new: [old + new]),
    ("(?:it )?ends (?:in|with) <new>", _ending),
    ("(?:it )?(?:starts|begins) with <new>", lambda old, _, new: [new + old[len(new) :], new + old]),
    ("(?:no|it's|it has|with|there's|there are|only|just)(?: only| just| a)? <several>$", _recount),
    (
        "(?:no|i said|should be)(?: it's| it is| it was| that's)? (?!i said|i see|are you)<new><end>",
        _after_a_cue,
    ),
)
