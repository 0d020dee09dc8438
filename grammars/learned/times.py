"""The numbers in an act: counts, lengths of time and times of day."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from grammars.english.numbers import read_number

MINUTE, _HOUR = 60, 3600
_SECONDS_IN = {"sec": 1, "second": 1, "min": MINUTE, "minute": MINUTE, "hour": _HOUR, "hr": _HOUR}
_DIAL = 12 * 60


def count(said: Sequence[str]) -> int | None:
    return next((int(amount) for amount in _amounts(said)), None)


def seconds(said: Sequence[str], unit: int) -> int | None:
    """Of "an hour and a half". `unit` is for a number that comes with none."""
    total, start = Fraction(0), 0
    for place, word in enumerate(said):
        if named := _SECONDS_IN.get(word.removesuffix("s")):
            total += next(_amounts(said[start:place]), 1) * named
            unit, start = named, place + 1
    rest = next(_amounts(said[start:]), Fraction(0))
    return int(total + rest * (max(unit // 60, 1) if start and rest >= 1 else unit)) or None


def clock_time(said: Sequence[str]) -> int | None:
    """In minutes past twelve."""
    said = ["twelve" if word in ("midnight", "noon", "midday") else word for word in said]
    turn = next((place for place, word in enumerate(said) if word in ("past", "after", "to", "half")), None)
    if turn is None:
        hour, minutes = count(said[:1]), count([word for word in said[1:] if word != "oh"]) or 0
        if hour and hour >= 100:  # As Whisper may write 9:30.
            hour, minutes = divmod(hour, 100)
    else:
        hour, part = count(said[turn + 1 :]), next(_amounts(said[: turn + 1]), Fraction(0))
        minutes = int(part * 60 if part < 1 else part) * (-1 if said[turn] == "to" else 1)
    return None if hour is None else (hour * 60 + minutes) % _DIAL


def _amounts(said: Sequence[str]) -> Iterator[Fraction]:
    for place, word in enumerate(said):
        if word == "couple":
            yield Fraction(2)
        elif number := read_number(said, place):
            yield max(number.values)
