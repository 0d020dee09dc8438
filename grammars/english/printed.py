"""An answer as a card prints it, with brackets, slashes and notes, taken apart into plain phrases."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from grammars.english import vocabulary
from grammars.english.lexicon import are_close, is_calling, is_kind_of, is_ordinary, is_region, usual_sort
from grammars.english.symbols import DATE, date_readings, in_words, with_ranges
from grammars.english.text import recent, word_set, words
from grammars.english.units import SYMBOLS, UNITS

_MOST_PHRASES = 12
_BRACKET = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_ACCEPTS = re.compile(
    r"""(?:or|also(?:\s(?:known\sas|called|accept(?:ed|able)?))?|accept|allow|a\.?k\.?a\.?|i\.?e\.?|formerly
    |previously|originally|(?:real|full|pen|stage|birth)\sname
    |now|n[eé]e|born|better\sknown\sas)[:,]?\s(?:just\s|simply\s)?(.+)
    |(.+?)\s(?:is\s)?(?:also\s)?(?:accept(?:ed|able)|allowed|(?<=is\s)(?:fine|ok|okay|enough)|will\sdo)""",
    re.VERBOSE | re.IGNORECASE,
)
_REJECTS = re.compile(r"(?:but )?(?:(?:do not|don['\u2019]t) (?:accept|allow)|not|reject):? (.+)", re.I)
# A note with no brackets round it: "Mumbai; accept Bombay", "Mars, the red planet", "Bern. It is small."
_INSTRUCTION = re.compile(
    r"""(?: [,;]\s(?=(?:also|accept|do\snot\saccept|a\.?k\.?a\.?|because|which)\s|not\s[A-Z])
        | (?<=[\w)!?])\s[-\u2013\u2014]\s(?=(?:[a-z']+|(?:An?|The|It|He|She|They|We|I)\b\S*)\s[a-z])
        | (?<=[a-z]{3})[.!]\s(?=(?:I|We|It|They|The|This|That|He|She|His|Her|My)\b\S*\s[a-z])
        | (?<=[a-z]{3})!\s(?=.*\s[a-z]+\W*$)
    )([^()\[\]]+)$""",
    re.VERBOSE,
)
# What a music library adds to a title.
_EDITION = re.compile(
    r"""(?:\s[-\u2013\u2014]\s|\s[(\[](?=[^()\[\]]*[)\]]$)|\s(?=(?:feat|ft)\.\s[A-Z]))
    (?=(?:from\s"|(?:feat|ft)\.\s|featuring\s)|[^-()]*\b(?:re-?master(?:ed)?|version|edition|edit|(?:re)?mix
    |live|mono|stereo|acoustic|instrumental|demo|bonus\strack|soundtrack)\b(?![^-()]*\b(?:and|let|to)\b)).+$""",
    re.VERBOSE | re.IGNORECASE,
)
_APPOSITION = re.compile(r"^((?:[A-Z][\w'-]* ?){1,4}), ((?:an?|the) (?!.* (?:and|or) )[^,()]* [a-z]+)$")
_JOINT = re.compile(r"^(?:\s*(?:[,;/]|and\b|or\b))*\s*")
_AS_QUESTION = re.compile(r"^(?:What|Who|Where) (?:is|are|was|were) (.+)\?$")
_EITHER = re.compile(r",? (?:and/)?(?:or|OR) |; | / |(?<=[^\W\d]{2})/(?=[^\W\d]{2})")
_SLASHED_NAME = re.compile(r"[A-Z]{2,3}/[A-Z]{2,3}|\d.*/(?:hr|hour|sec|second|min|minute|day|year)")
_ROUGHLY = re.compile(r"^(?:[~≈] ?|approx\.? |(?:c\.|ca\.?) ?(?=\d{3}))")
_OPENS_NOTE = word_set(
    "a an because this in on at of from by for with near to as it it's its he she they which who prompt"
)
_OF_MISTAKES = word_set(
    "think thinks say says guess assume believe expect confuse confused mistake mistaken wrong wrongly "
    "incorrect trick never unlike versus vs rather instead"
)


@dataclass(frozen=True, slots=True)
class Printed:
    aloud: str
    accepted: tuple[str, ...]  # The main answer comes first.
    rejected: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # True of the answer, but no answer: the "planet" of "Mercury (planet)".
    doubtful: tuple[str, ...] = ()  # Notes that may be another name: "Emma (Jane Austen)".


def answer_aloud(answer: str) -> str:
    """A card's answer as a host reads it out: symbols in words, and no notes meant for the judge."""
    return read_printed(answer).aloud


@lru_cache(maxsize=2048)
def read_printed(answer: str) -> Printed:
    answer = " ".join(recent(answer).split())
    if called := vocabulary.SYMBOL_NAMES.get(answer):
        return Printed(called[0], called)
    answer = _EDITION.sub("", answer) if answer[:1].isupper() else answer
    answer = _APPOSITION.sub(r"\1 (\2)", _INSTRUCTION.sub(r" (\1)", _AS_QUESTION.sub(r"\1", answer)))
    texts = _BRACKET.split(answer)
    if not words("".join(texts[::2])):
        texts = [answer]
    slots: list[list[str]] = [[texts[0]]]  # The ways to say each stretch, with the printed way first.
    rejected: list[str] = []
    notes: list[str] = []
    doubtful: list[str] = []
    for index in range(1, len(texts), 2):
        before, inside, after = texts[index - 1 : index + 2]
        others, unwanted, remarks = _instructions(inside)
        is_attached = before[-1:].isalnum() and len(inside) < 4  # "frog(s)"
        is_last = not words(after) or words(after)[0] in ("and", "or") or after.lstrip()[0] in ",;/"
        if not (others or unwanted) and (is_attached or not is_last):
            slots.append([inside, ""])
        else:
            stretch = _JOINT.sub("", before)  # A bracket that follows " and Milan" speaks of Milan alone.
            names = [remark for remark in remarks if _may_be_name(remark, stretch)]
            others += [name for name in names if _is_other_name(name, stretch.strip())]
            doubtful += [name for name in names if name not in others]
            slots[-1:] = [[before.removesuffix(stretch)], [stretch, *(f"{other} " for other in others)]]
            rejected += unwanted
            notes += [remark for remark in remarks if remark not in others]
        slots.append([after])
    ways = [_either(" ".join("".join(way).split())) for way in islice(product(*slots), _MOST_PHRASES)]
    accepted = dict.fromkeys(plain for way in ways for phrase in way for plain in _plain(phrase))
    aloud = " or ".join(_plain(phrase)[0] for phrase in ways[0])
    return Printed(
        aloud, tuple(accepted)[:_MOST_PHRASES], tuple(map(in_words, rejected)), tuple(notes), tuple(doubtful)
    )


def _instructions(inside: str) -> tuple[list[str], list[str], list[str]]:
    """What a bracket says to accept and to reject, and whatever else it says."""
    accepted: list[str] = []
    rejected: list[str] = []
    remarks: list[str] = []
    for clause in map(str.strip, re.split(r";|,(?= (?:but|not|do not|accept|also) )", inside)):
        if found := _REJECTS.fullmatch(clause):
            rejected += re.split(r",? or |, ", found[1])
        elif found := _ACCEPTS.fullmatch(clause):
            accepted += re.split(r",? or |, ", found[1] or found[2])
        elif words(clause):
            remarks.append(clause)
    return accepted, rejected, remarks


def _may_be_name(remark: str, answer: str) -> bool:
    """True of "patella (kneecap)", but not of "Bern (Switzerland)" or "Titan (Saturn's moon)"."""
    said = words(remark)
    if said[0] in _OPENS_NOTE or len(said) > 4 or any(word.endswith(("'s", "est")) for word in said[:-1]):
        return False
    counts = [bool(re.match(r"[^a-zA-Z]*\d", text)) for text in (remark, answer)]
    if any(counts):
        unit = re.sub(r"^[^a-zA-Z]*", "", remark)
        return all(counts) and (not unit or unit in SYMBOLS or unit.removesuffix("s") in UNITS)
    is_clause = len(said) > 1 and said[0].endswith("s") and usual_sort(said[0]) and remark[-1].islower()
    is_about = (is_clause and not remark.islower()) or not _OF_MISTAKES.isdisjoint(said)
    return not is_about and (not is_region(remark) or are_close(remark, answer, steps=0))


def _is_other_name(remark: str, answer: str) -> bool:
    """Only knowledge tells "Mumbai (Bombay)" from "Hamlet (Shakespeare)". Common words are trusted more."""
    said, own = words(remark), words(answer)
    is_symbol = re.fullmatch(r"[A-Z][a-z]?|\w*[A-Z\d]\w*[A-Z\d]\w*|\d.*", remark)
    if not own or is_symbol or any(are_close(name, answer, steps=0) for name in (remark, said[-1])):
        return bool(own)
    # The capital of "Nitrous oxide" only opens a cell.
    is_a_name = answer[0].isupper() and answer.istitle() and not (len(own) == 1 and answer.isupper())
    is_sort = said[-1] in vocabulary.DESCRIPTIONS or is_calling(said[-1]) or is_kind_of(answer, remark)
    return (
        not is_a_name and not is_sort and remark[0].islower() and (answer.islower() or is_ordinary(own[-1]))
    )


def _either(text: str) -> list[str]:
    if listed := re.fullmatch(r"(?:[Aa]ny(?: one)? of:?|[Oo]ne of:) (.+,.+)", text):
        return re.split(r",? (?:or|and) |, ", listed[1])
    parts = text.split(", ")
    are_verbs = all(part.lower().startswith("to ") for part in parts)
    are_alike = (any(are_close(one, other, steps=1) for other in parts if other != one) for one in parts)
    if 1 < len(parts) <= _MOST_PHRASES and text[1:].islower() and (are_verbs or all(are_alike)):
        return parts  # "big, large", but not "salt, pepper"
    sides = [side.strip() for side in _EITHER.split(re.sub("^[Ee]ither (?=.+ or )", "", text))]
    is_one_phrase = (
        " ".join(words(text)) in vocabulary.SET_PHRASES
        or _SLASHED_NAME.fullmatch(text)
        or not all(set(words(side)) - vocabulary.FUNCTION_WORDS - {"more", "less", "so"} for side in sides)
        or any(words(side)[0] in ("no", "not") for side in sides[1:])
    )
    if len(sides) == 1 or is_one_phrase:
        return [text]
    if ", " in sides[0] and " or " in text and not is_region(sides[0].rpartition(", ")[2]):
        return [*sides[0].split(", "), *sides[1:]]  # "red, green or blue"
    return sides


def _plain(phrase: str) -> list[str]:
    """The phrase in words, in each of its readings."""
    if (found := DATE.fullmatch(phrase)) and (dates := date_readings(found)):
        return [f"{month} {day}, {year}" for month, day, year in dates]
    phrase = re.sub(r"\bNo\. ?(?=\d)", "number ", _ROUGHLY.sub("about ", phrase))
    phrase = re.sub(r"^(\d\d?)!$", r"\1 factorial", phrase)
    phrase = re.sub(r"^(\d[\d,]*)\+(?= [a-z]|$)", r"over \1", phrase)
    return [in_words(with_ranges(phrase)).replace(" ,", ",")]
