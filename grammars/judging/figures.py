"""An answer that is an amount, a date or a time, and so is compared by its value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grammars.english.matching import ACCEPTED, INCOMPLETE, REJECTED, Mention, ruling
from grammars.english.text import words
from grammars.english.vocabulary import MONTHS
from grammars.english.word_forms import Term, terms
from grammars.judging.amounts import Quantity, read_quantity
from grammars.judging.names import is_name

_ROUGHLY = re.compile(
    r"^(?:about|around|roughly|approximately|circa|nearly|almost|some|close to|an estimated"
    r"|just (?:over|under)) | (?:or so|approx\.?|approximately)$",
    re.IGNORECASE,
)
_MONTH_NAMES = {name: month for month in MONTHS for name in (month, month[:3])}
_HALF_DAY = 12 * 60
_MOST_TERMS = 16

# These are matched against `_in_figures`. "July four seventeen seventy-six" is "july 41776 " there.
_DAY = r"(?P<day>0?[1-9]|[12]\d|3[01])(?:th | |(?=\d{4} ))"
_MONTH = f"(?P<month>{'|'.join(MONTHS)}) "
_YEAR = r"(?P<year>3[2-9]|[4-9]\d|\d{3,})(?:th)? "
_ERA = "(?:(?P<era>b ?c ?e|b ?c|before christ|before the common era|a ?d|c ?e|anno domini|common era) )"
_DATES = (
    f"{_DAY}(?:of )?{_MONTH}(?:(?:, |of |in )*{_YEAR}{_ERA}?)?",
    f"{_YEAR}(?:, |of |in |on )*{_MONTH}(?:(?:the )?{_DAY})?{_ERA}?",
    f"{_MONTH}(?:(?:the )?{_DAY})?(?:(?:, |of |in )*{_YEAR}{_ERA}?)?",
    rf"{_ERA}(?P<year>\d+) ",
    rf"(?P<year>\d+) {_ERA}?",
)
_TIME = (
    r"(?:(?P<off>half|quarter|[1-5]?\d) (?:minutes? )?(?:past|after|(?P<back>to|till|before)) "
    r"|(?P<half>half ))?+"
    r"(?:(?P<hour>[01]?\d|2[0-4])\.?(?P<minute>[0-5]\d)? |(?=noon |midday |midnight ))"
    r"(?P<mark>(?:o[' ]?clock |hours )?"
    r"(?:(?P<am>a ?m|in the morning|midnight) "
    r"|(?P<pm>p ?m|in the (?:afternoon|evening)|at night|noon|midday) )?)"
)


@dataclass(frozen=True, slots=True)
class Date:
    day: int  # Each is 0 if it is not said.
    month: int
    year: int
    is_bc: bool | None
    end: int

    @staticmethod
    def read(said: Sequence[Term], start: int) -> "Date | None":
        text = _in_figures(said, start)
        if not (found := next(filter(None, (re.match(form, text) for form in _DATES)), None)):
            return None
        day, month, year, era = map(found.groupdict().get, ("day", "month", "year", "era"))
        numbers = int(day or 0), MONTHS.index(month) + 1 if month else 0, int(year or 0)
        return Date(*numbers, era[0] == "b" if era else None, start + found[0].count(" "))

    def compare(self, heard: "Date") -> int | None:
        if not (heard.day or heard.year):  # A lone "may" or "march" is left to be read as a word.
            return None
        pairs = [(self.day, heard.day), (self.month, heard.month), (self.year, heard.year)]
        shared = [ours == theirs for ours, theirs in pairs if ours and theirs]
        if not shared or (heard.is_bc and self.year and self.is_bc is None):
            return None
        if not all(shared) or {self.is_bc, heard.is_bc} == {True, False}:
            return REJECTED if heard.month or heard.is_bc is not None else None
        return INCOMPLETE if any(ours and not theirs for ours, theirs in pairs) else ACCEPTED


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    minutes: int  # Since midnight, or since twelve if `is_exact` is false.
    is_exact: bool
    is_marked: bool  # By "o'clock", "past" or the like, so that it cannot be a mere number.
    end: int

    @staticmethod
    def read(said: Sequence[Term], start: int) -> "TimeOfDay | None":
        if not (found := re.match(_TIME, _in_figures(said, start))):
            return None
        off, back, half, written, minute, mark, am, pm = found.groups("")
        # "Half seven" is 7:30.
        offset = 30 if half else {"half": 30, "quarter": 15}.get(off) or int(off or 0)
        hour = int(written or 12)
        if (am or pm) and hour <= 12:
            is_small_hours = pm == "at night" and hour % 12 < 5
            hour = hour % 12 + 12 * (bool(pm) and not is_small_hours)
        minutes = hour * 60 + int(minute or 0) + (-offset if back else offset)
        is_exact = bool(am or pm) or hour > 12 or written.startswith("0")
        return TimeOfDay(minutes, is_exact, bool(offset or mark), start + found[0].count(" "))

    def compare(self, heard: "TimeOfDay") -> int | None:
        cycle = _HALF_DAY * (2 if self.is_exact and heard.is_exact else 1)
        if (heard.minutes - self.minutes) % cycle == 0:
            return ACCEPTED
        return REJECTED if heard.is_marked else None


Figure = Quantity | Date | TimeOfDay


def read_figures(phrase: str) -> list[Figure]:
    """The ways to read the whole phrase as a time, a date or an amount."""
    exact = _ROUGHLY.sub("", phrase)
    said = terms(re.sub("^[Tt]he ", "", exact))
    clock = TimeOfDay.read(said, 0)
    if clock and clock.end == len(said) and (":" in exact or clock.is_marked) and said[-1].text != "hours":
        is_range = "to" in words(exact) and said[0].text.isdigit()  # "10 to 12"
        if not is_range:
            return [clock]
    found: list[Figure] = []
    date = Date.read(said, 0)
    if date and date.end == len(said) and (date.month or date.is_bc is not None or 1000 <= date.year < 2100):
        found.append(date)
    quantity = read_quantity(said, 0)
    if quantity and not (found and len(said) > 1):
        counted = said[quantity.end :]  # The bones of "206 bones".
        is_count = not is_name(exact) and len(counted) <= 3 and not any(term.values for term in counted)
        if not counted or (is_count and (counted[0].text.endswith("s") or counted[0].text in ("of", "old"))):
            found.append(replace(quantity, is_rough=exact != phrase))
    return found


def bare_number(phrase: str, figure: Figure) -> list[str]:
    """The number without its unit, so that it is also found by its sound: "ate" for "8 minutes"."""
    numbers = [term.text for term in terms(phrase) if term.values]
    if not isinstance(figure, Quantity) or figure.is_range or len(numbers) > 2:
        return []
    return [" ".join(numbers)] if len(numbers) == 1 or figure.low[0].is_compound else []  # "six four"


def find_figure(figure: Figure, said: Sequence[Term]) -> Iterator[Mention]:
    at = 0
    while at < len(said):
        heard = figure.read(said, at)
        if heard and (label := figure.compare(heard)) is not None:  # type: ignore[arg-type]
            yield ruling(at, heard.end, label)
        at = heard.end if heard else at + 1


def _in_figures(said: Sequence[Term], start: int) -> str:
    """A space after each term and none inside it, with whole numbers in digits and months in full."""

    def written(term: Term) -> str:
        text = term.text.replace(" ", "")
        if term.groups and term.values and not text.isdigit():
            return f"{max(term.values)}{'th' * term.ordinal}"
        return next((_MONTH_NAMES[form] for form in term.forms if form in _MONTH_NAMES), text)

    return "".join(f"{written(term)} " for term in said[start : start + _MOST_TERMS])
