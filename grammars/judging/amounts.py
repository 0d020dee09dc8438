"""Measures and ranges, compared by what they come to: an hour and a half is 90 minutes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from grammars.english.matching import ACCEPTED, INCOMPLETE, REJECTED
from grammars.english.numbers import SCALES
from grammars.english.text import BREAK, word_set
from grammars.english.units import DEGREES, NUMBER, UNITS, Unit
from grammars.english.word_forms import Term, text_at

_BARE = Unit("", Fraction(1))
_IN_DEGREES = word_set("heat north south east west")
_POWERS = {"square": 2, "sq": 2, "squared": 2, "cubic": 3, "cubed": 3}
_UP_TO = word_set("to until till through thru")
_CONVERSION_ERROR = Fraction(1, 100)  # 26.2 miles is 42 kilometres.
_THIRDS_ERROR = Fraction(1, 200)  # A third is 33 per cent.
_ROUGH_ERROR = Fraction(1, 20)
_ROUGH_YEARS = 5


@dataclass(frozen=True, slots=True)
class Amount:
    figure: Fraction  # In `unit`: "six foot six" is 6.5.
    unit: Unit
    is_compound: bool = False

    def figure_in(self, unit: Unit) -> Fraction:
        return (self.figure - self.unit.zero) * self.unit.size / unit.size + unit.zero

    @property
    def is_year(self) -> bool:
        return self.unit is _BARE and self.figure.denominator == 1 and 1000 < self.figure < 2100


@dataclass(frozen=True, slots=True)
class Quantity:
    """One amount, or a range. Each end has all its readings, since a pound is a weight or money."""

    low: tuple[Amount, ...]
    high: tuple[Amount, ...]
    end: int
    is_rough: bool = False

    @property
    def is_range(self) -> bool:
        return self.low != self.high

    def read(self, said: Sequence[Term], start: int) -> "Quantity | None":
        return read_quantity(said, start, in_range=self.is_range)

    def compare(self, heard: "Quantity") -> int | None:
        if self._meets(self.low, heard.low) and self._meets(self.high, heard.high):
            return ACCEPTED
        if heard.is_range:
            ends = ((self.low[0], heard.low[0]), (self.high[0], heard.high[0]))
            if all(own.is_year and own.figure % 100 == said.figure for own, said in ends):
                return ACCEPTED  # "fourteen to eighteen"
            return REJECTED if self.is_range else None
        if self.is_range:
            low, high = self.low[0], self.high[0]
            figures = (figure for amount in heard.low for figure in _figures(amount, high))
            if any(low.figure_in(high.unit) <= figure <= high.figure for figure in figures):
                return INCOMPLETE if low.is_year else ACCEPTED  # One year is not the span of a war.
        if more := _more_decimals(self.low[0], heard.low[0]):
            return ACCEPTED if more > 1 else INCOMPLETE  # 2.54 may be no finer 2.5, but another sum.
        return REJECTED if _BARE not in (self.low[0].unit, heard.low[0].unit) else None

    def _meets(self, wanted: Sequence[Amount], heard: Sequence[Amount]) -> bool:
        for own in wanted:
            for amount in heard:
                error = _leeway(own) if self.is_rough else 0
                larger, smaller = sorted((own.unit.size, amount.unit.size), reverse=True)
                if own.unit.dimension == amount.unit.dimension and (larger / smaller).denominator > 1:
                    error = max(error, abs(own.figure) * _CONVERSION_ERROR)
                if {own.unit.dimension, amount.unit.dimension} == {"", NUMBER} and not (
                    own.figure.denominator * amount.figure.denominator % 3
                ):
                    error = max(error, _THIRDS_ERROR / own.unit.size)
                if any(abs(figure - own.figure) <= error for figure in _figures(amount, own)):
                    return True
        return False


def _figures(heard: Amount, own: Amount) -> Iterator[Fraction]:
    """What the amount heard may come to in the card's unit."""
    dimensions = {heard.unit.dimension, own.unit.dimension}
    if len(dimensions) == 1 or (dimensions == {"", NUMBER} and abs(heard.figure_in(_BARE)) < 1):
        yield heard.figure_in(own.unit)
    unit_is_unsaid = "" in dimensions or (DEGREES in dimensions and bool(dimensions & _IN_DEGREES))
    if unit_is_unsaid and not heard.is_compound:
        yield heard.figure
    if heard.unit is _BARE and own.unit.part * 100 == own.unit.size and own.figure.denominator > 1:
        yield heard.figure / 100  # "Two fifty" is $2.50.


def _more_decimals(own: Amount, heard: Amount) -> int:
    """By how many decimals the figure heard is a finer form of the card's: three for 3.14159 and 3.14."""
    ours, theirs = _decimals(own.figure), _decimals(heard.figure)
    is_finer = ours and heard.unit in (own.unit, _BARE) and round(heard.figure, ours) == own.figure
    return max(theirs - ours, 0) if is_finer else 0


def _decimals(figure: Fraction) -> int:
    """Zero for a whole number, or for one such as a third that never ends."""
    return next((count for count in range(12) if (figure * 10**count).denominator == 1), 0)


def _leeway(own: Amount) -> Fraction:
    """How far from "about 300" an answer may be: it must round to it, and be close."""
    if own.is_year:
        return Fraction(_ROUGH_YEARS)
    step = Fraction(1, 1000)
    while own.figure and not own.figure % (step * 10):
        step *= 10
    return min(step / 2, abs(own.figure) * _ROUGH_ERROR)


def read_quantity(said: Sequence[Term], start: int, *, in_range: bool = True) -> Quantity | None:
    opening = text_at(said, start) if in_range else ""
    low, end = _read_amount(said, start + (opening in ("between", "from")))
    if not low:
        return None
    link = text_at(said, end)
    if in_range and (link in _UP_TO or (link == "and" and opening == "between")):
        high, last = _read_amount(said, end + 1)
        if high:
            scale = SCALES.get(said[end + 1].text.rpartition(" ")[2], 1)
            return Quantity(*_sharing(low, high, scale), last)
    return Quantity(low, low, end)


def _sharing(
    low: tuple[Amount, ...], high: tuple[Amount, ...], scale: int
) -> tuple[tuple[Amount, ...], tuple[Amount, ...]]:
    """The ends of a range, each with what was said only once: its unit, its "million" or its century."""
    first, last = low[0], high[0]
    if first.is_year and last.figure < 100:
        return low, (replace(last, figure=first.figure // 100 * 100 + last.figure),)
    if first.figure < last.figure / scale:
        low = tuple(replace(amount, figure=amount.figure * scale) for amount in low)
    if first.unit is _BARE:
        return tuple(replace(low[0], unit=amount.unit) for amount in high), high
    if last.unit is _BARE:
        return low, tuple(replace(last, unit=amount.unit) for amount in low)
    return low, high


def _read_amount(said: Sequence[Term], at: int) -> tuple[tuple[Amount, ...], int]:
    has_article = text_at(said, at) in ("a", "an")
    at += has_article
    figures = _count(said, at)
    after = at + bool(figures)
    if figures and max(figures) < 1:  # "three quarters of an hour"
        after += text_at(said, after) == "of"
        after += text_at(said, after) in ("a", "an")
    units, end = _read_unit(said, after)
    if not figures and not (has_article and units):
        return (), at
    if not units:
        return _bare(said, at, figures)
    readings = [
        _with_parts(said, Amount(figure, unit), end) for figure in figures or (Fraction(1),) for unit in units
    ]
    end = max(last for _, last in readings)
    return tuple(amount for amount, last in readings if last == end), end


def _count(said: Sequence[Term], at: int) -> list[Fraction]:
    return sorted(said[at].values, reverse=True) if at < len(said) and not said[at].ordinal else []


def _bare(said: Sequence[Term], at: int, figures: list[Fraction]) -> tuple[tuple[Amount, ...], int]:
    """A number with no unit, or a share: "one in ten", "three out of four"."""
    link = text_at(said, at + 1)
    below = at + 2 + (link == "out")
    below += text_at(said, below) == "a"
    whole = _count(said, below) if link in ("in", "out") else []
    if whole and 0 < figures[0] < whole[0] and not Amount(whole[0], _BARE).is_year:
        return (Amount(figures[0] / whole[0], _BARE),), below + 1
    return tuple(Amount(figure, _BARE) for figure in figures), at + 1


def _with_parts(said: Sequence[Term], amount: Amount, end: int) -> tuple[Amount, int]:
    """Takes in what follows the first unit: "and a half", "and fifty cents", the four of "six foot four"."""
    unit = amount.unit
    while True:
        link = text_at(said, end)
        at = end + (link in ("and", BREAK))
        at += text_at(said, at) == "a"
        if not (figures := _count(said, at)):
            return amount, end
        units, after = _read_unit(said, at + 1)
        smaller = [u for u in units if u.dimension == unit.dimension and u.size < unit.size]
        if smaller:
            unit = smaller[0]
            size = unit.size
        elif not units and link == "and" and figures[0] < 1:
            size = unit.size
        elif not units and link != BREAK and 0 < figures[0] * unit.part < unit.size:
            size = unit.part
        else:
            return amount, end
        figure = amount.figure + figures[0] * size / amount.unit.size
        amount, end = Amount(figure, amount.unit, is_compound=True), after


def _read_unit(said: Sequence[Term], start: int) -> tuple[tuple[Unit, ...], int]:
    power = _POWERS.get(text_at(said, start), 1)
    units, end = _named_unit(said, start + (power > 1))
    if not units:
        return (), start
    if units[0].dimension == DEGREES:
        scale, after = _named_unit(said, end)
        return (scale, after) if scale and scale[0].dimension in _IN_DEGREES else (units, end)
    if text_at(said, end) in ("squared", "cubed"):
        power, end = _POWERS[said[end].text], end + 1
    if power > 1:
        units = tuple(Unit(f"{unit.dimension}{power}", unit.size**power) for unit in units)
    if text_at(said, end) in ("per", "a", "an", "every"):
        per, after = _named_unit(said, end + 1)
        if per and text_at(said, after) == "squared":
            per, after = (Unit(f"{per[0].dimension}2", per[0].size ** 2),), after + 1
        if per:
            return tuple(
                Unit(f"{u.dimension}/{per[0].dimension}", u.size / per[0].size) for u in units
            ), after
    return units, end


def _named_unit(said: Sequence[Term], at: int) -> tuple[tuple[Unit, ...], int]:
    for last in (at + 1, at):  # "light years" and "per cent" are two words.
        if last < len(said):
            lead = said[at].text * (last - at)
            for form in sorted(said[last].forms):
                if lead + form in UNITS:
                    return UNITS[lead + form], last + 1
    return (), at
