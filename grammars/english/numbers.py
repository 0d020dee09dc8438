"""Numbers, read from the words that people and recognisers use for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from grammars.english.text import BREAK


def _numbered(spaced: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(spaced.split())}


SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_CARDINALS = {
    **_numbered("zero one two three four five six seven eight nine ten eleven twelve", 0),
    **_numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
    **_numbered("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
    "nought": 0,
    "naught": 0,
    "nil": 0,
    "fourty": 40,
    **SCALES,
}
_ORDINALS = {
    **{re.sub("y$", "ie", word) + "th": value for word, value in _CARDINALS.items() if value > 3},
    "first": 1,
    "second": 2,
    "third": 3,
    "fifth": 5,
    "eighth": 8,
    "ninth": 9,
    "twelfth": 12,
}
_DECADES = {word[:-1] + "ies": value for word, value in _CARDINALS.items() if word.endswith("ty")}
_PARTS = {"half": 2, "halve": 2, "quarter": 4} | {word: n for word, n in _ORDINALS.items() if n > 2}
_VALUES = _CARDINALS | _ORDINALS | _DECADES
_NUMERAL = re.compile(r"([0-9]+)(st|nd|rd|th|'?s)?")
_DECIMAL_OR_FRACTION = re.compile(r"[0-9]*\.[0-9]+|[0-9]+/0*[1-9][0-9]*")
_TO_THE_POWER = re.compile("to the (?:power (?:of )?)?(minus |negative )?")
_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_NOT_ROMAN = frozenset({"li", "liv", "di", "div", "mi", "mix", "cd", "dc", "md", "mc", "cm", "mm", "mmm"})
_MOST_GROUPS = 12


@dataclass(frozen=True, slots=True)
class Number:
    values: frozenset[Fraction]  # Every way to take it: "five five" is 55, or 5 said twice.
    end: int  # The index after its last word.
    ordinal: bool = False
    decade: bool = False
    groups: tuple[int, ...] = ()  # "nineteen sixty nine" is 19 and 69.


def read_number(said: Sequence[str], start: int) -> Number | None:
    """The longest number that begins at `start`."""
    first = said[start]
    if first in ("minus", "negative"):
        number = _unsigned(said, start + 1)
        return number and Number(frozenset(-value for value in number.values), number.end)
    number = _unsigned(said, start)
    if number and not number.ordinal and (power := _power(said, number)):
        return power
    if number:
        below = number.end + (_at(said, number.end) == "degrees")
        if _at(said, below) == "below" and _at(said, below + 1) in ("zero", ""):
            return Number(frozenset(-value for value in number.values), min(below + 2, len(said)))
    return number


def roman_value(word: str) -> int | None:
    if not word or word in _NOT_ROMAN or not _ROMAN.fullmatch(word):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in word]
    return sum(-d if d < after else d for d, after in zip(digits, [*digits[1:], 0], strict=True))


def _at(said: Sequence[str], index: int) -> str:
    return said[index] if 0 <= index < len(said) else ""


def _unsigned(said: Sequence[str], start: int) -> Number | None:
    first = _at(said, start)
    if _DECIMAL_OR_FRACTION.fullmatch(first):
        number = _scaled(said, Fraction(first), start + 1)
        top, slash, bottom = first.partition("/")
        if slash and (int(top) > int(bottom) or int(bottom) > 10):  # 24/7 and 9/11 are not fractions.
            return Number(number.values | {Fraction(top + bottom)}, number.end)
        return number
    if first in ("half", "quarter") or (first in _PARTS and _at(said, start - 1) in ("a", "an")):
        return _scaled(said, Fraction(1, _PARTS[first]), start + 1)
    if first == "dozen":
        return _scaled(said, Fraction(1), start)
    if first == "point":
        return _decimal(said, 0, start)
    digits, groups, end = _groups(said, start)
    if not groups:
        return None
    whole, last = int(digits), said[end - 1]
    if last in _DECADES or (last[0].isdigit() and last.endswith("s")):
        short = whole % 100 if 1900 < whole < 2000 else whole  # The sixties are the 1960s.
        return Number(frozenset({Fraction(whole), Fraction(short)}), end, decade=True)
    if _is_ordinal(last):
        if whole >= 100 and end == start + 2 and first == "one":  # "one thousandth"
            return Number(frozenset({Fraction(whole), Fraction(1, whole)}), end)
        return Number(frozenset({Fraction(whole)}), end, ordinal=True, groups=groups)
    if longer := _decimal(said, whole, end) or _fraction(said, whole, end):
        return longer
    if _at(said, end) == "dozen":
        return _scaled(said, Fraction(whole), end)
    is_year = len(groups) == 2 and groups[0] in (19, 20)
    repeated = {Fraction(groups[0])} if len(set(groups)) == 1 and not is_year else set()
    return Number(frozenset({Fraction(whole)} | repeated), end, groups=groups)


def _power(said: Sequence[str], number: Number) -> Number | None:
    """Ten cubed, two to the power of eight, four times ten to the minus third."""
    factor, base, at = Fraction(1), max(number.values), number.end
    if _at(said, at) in ("times", "x") and _at(said, at + 1) in ("ten", "10"):
        factor, base, at = base, Fraction(10), at + 2
    if exponent := {"squared": 2, "cubed": 3}.get(_at(said, at)):
        return Number(frozenset({factor * base**exponent}), at + 1)
    lead = _TO_THE_POWER.match(" ".join(said[at : at + 5]) + " ")
    whole = _whole(said, at + len(lead[0].split())) if lead else None
    if not (lead and whole and 0 < base <= 100 and whole[0] <= 100):
        return None
    exponent, end = -whole[0] if lead[1] else whole[0], whole[1] + (_at(said, whole[1]) == "power")
    return Number(frozenset({factor * base**exponent}), end)


def _is_ordinal(word: str) -> bool:
    return word in _ORDINALS or (word[:1].isdigit() and word.endswith(("st", "nd", "rd", "th")))


def _groups(said: Sequence[str], index: int) -> tuple[str, tuple[int, ...], int]:
    """Whole numbers said one after another, as in a year, with their digits run together."""
    digits, groups = "", list[int]()
    while len(groups) < _MOST_GROUPS:
        word, following = _at(said, index), _at(said, index + 1)
        if word == "double" and following in ("oh", "o") and _whole(said, index + 2):
            digits, index = digits + "00", index + 2
            continue
        if word in ("oh", "o") and groups and (_whole(said, index + 1) or following in ("oh", "o")):
            digits, index = digits + "0", index + 1
            continue
        whole = _whole(said, index)
        if whole is None or (groups and (_is_ordinal(word) or word in SCALES)):
            break
        digits += word if word.isdigit() and whole[1] == index + 1 else str(whole[0])
        groups.append(whole[0])
        index = whole[1]
        if not (said[index - 1] in _CARDINALS or said[index - 1].isdigit()):
            break
    return digits, tuple(groups), index


def _whole(said: Sequence[str], start: int) -> tuple[int, int] | None:
    """One well-formed whole number, and the index after it."""
    total = current = 0
    room = ceiling = 10**15  # The next word must be worth less than `room`, a scale less than `ceiling`.
    index = end = start
    if numeral := _NUMERAL.fullmatch(_at(said, start)):
        current, room, index, end = int(numeral[1]), 0, start + 1, start + 1
        if numeral[2]:
            return current, end
    while word := _at(said, index):
        index += 1
        if word in ("and", BREAK) and end > start and room >= 100 and index == end + 1:
            scale = _CARDINALS.get(_at(said, index + 1), 0)
            if scale >= ceiling or 100 == scale <= current:  # "between one hundred and two hundred"
                break
            continue
        value = _VALUES.get(word)
        if value is None:
            break
        if value == 100 and current < 100 and index == end + 1:
            current, room = (current or 1) * 100, 100
        elif 1000 <= value < ceiling and index == end + 1:
            total, current, room, ceiling = total + (current or 1) * value, 0, 1000, value
        elif value < min(room, 100) and (value or end == start):
            current, room = current + value, 10 if value >= 20 else 0
        else:
            break
        end = index
        if word not in _CARDINALS:
            break
    return (total + current, end) if end > start else None


def _decimal(said: Sequence[str], whole: int, index: int) -> Number | None:
    if _at(said, index) != "point":
        return None
    digits, index = "", index + 1
    while len(digits) < 2 * _MOST_GROUPS:
        word = _at(said, index)
        value = 0 if word in ("oh", "o") else _CARDINALS.get(word, 100)
        if word.isascii() and word.isdigit():
            digits += word
        elif value >= 100:
            break
        elif value >= 20 and 0 < _CARDINALS.get(_at(said, index + 1), 0) < 10:
            digits += str(value // 10)
        else:
            digits += str(value)
        index += 1
    return _scaled(said, Fraction(f"{whole}.{digits}"), index) if digits else None


def _fraction(said: Sequence[str], whole: int, index: int) -> Number | None:
    """Three quarters, one over three, two and a half, 2 1/2."""
    word, following = _at(said, index), _at(said, index + 1)
    if part := _PARTS.get(word.removesuffix("s")):
        return _scaled(said, Fraction(whole, part), index + 1)
    if word == "over" and (below := _whole(said, index + 1)) and below[0]:
        return _scaled(said, Fraction(whole, below[0]), below[1])
    if "/" in word and _DECIMAL_OR_FRACTION.fullmatch(word):
        return _scaled(said, whole + Fraction(word), index + 1)
    count = 1 if following == "a" else _CARDINALS.get(following)
    if word == "and" and count and (part := _PARTS.get(_at(said, index + 2).removesuffix("s"))):
        return _scaled(said, whole + Fraction(count, part), index + 3)
    return None


def _scaled(said: Sequence[str], value: Fraction, end: int) -> Number:
    """Takes in a multiplier that follows: 1.5 million, half a dozen, a quarter of a million."""
    index = end + (_at(said, end) == "of")
    index += _at(said, index) == "a"
    if scale := (SCALES | {"dozen": 12}).get(_at(said, index)):
        return Number(frozenset({value * scale}), index + 1)
    return Number(frozenset({value}), end)
