"""Symbols put into the words that people say for them."""

import re
import unicodedata
from collections.abc import Callable

from grammars.english.text import word_table
from grammars.english.units import SYMBOLS
from grammars.english.vocabulary import MONTHS

DATE = re.compile(r"\b(?:(\d{4})-([01]\d)-([0-3]\d)|([0-3]?\d)[/.-]([0-3]?\d)[/.-](\d{4}))\b", re.ASCII)

_COMPASS = word_table("N north, S south, E east, W west, C Celsius, F Fahrenheit")
_SIGNS = word_table(
    """♯ sharp, ♭ flat, ♮ natural, √ square root of, ∛ cube root of, ∞ infinity, \u00d7 times, ÷ divided by,
    ± plus or minus, @ at, < less than, > more than, ≤ at most, ≥ at least"""
)
_SINGULARS = word_table("feet foot, inches inch")
_MULTIPLES = word_table("k thousand, m million, bn billion")
_POWERS = {"2": "squared", "3": "cubed"}
_SYMBOL = "|".join(sorted(SYMBOLS, key=len, reverse=True))
_HAS_SYMBOL = re.compile(r"[^a-zA-Z ,.?!']|\b[A-G]b\b")
_RANGE = re.compile(
    r"(?<![\d.,/:-])(\d[\d,]*(?:\.\d+)?)(%?) ?[-\u2013\u2014] ?([$£€]?)([1-9][\d,]*(?:\.\d+)?|0\d)(?![\d/:-])"
)


def _unit(found: re.Match[str]) -> str:
    number, gap, symbol, per = found.group("number", "gap", "symbol", "per")
    if not gap and symbol in ("s", "K", "N", "J"):  # The 1960s, a 4K screen.
        return found[0]
    name = SYMBOLS[symbol]
    rate = f" per {singular(SYMBOLS[per])}" if per else ""
    return f"{number} {singular(name) if number == '1' else name}{rate}"


def singular(name: str) -> str:
    return _SINGULARS.get(name, name.removesuffix("s"))


def _power(found: re.Match[str]) -> str:
    power = unicodedata.normalize("NFKC", found[0]).lstrip("^").replace("\u2212", "-")
    return f" {_POWERS.get(power, f'to the power of {power}')} "


def _greek(found: re.Match[str]) -> str:
    return f" {unicodedata.name(found[0], '').rpartition(' ')[2].lower().replace('lamda', 'lambda')} "


Wording = str | Callable[[re.Match[str]], str]
_WORDINGS: tuple[tuple[str, Wording], ...] = (
    ("\u2126", "Ω"),
    ("\u00b5", "μ"),
    (r"\b([A-Ga-g])#(?!\d)", r"\1 sharp "),
    (r"\b([A-G])b(?= m(?:aj|in)or\b)|^([BE])b$", r"\1\2 flat"),
    (r"^((?:[Tt]ype )?(?:AB|[ABO]))[-\u2212\u2013]$", r"\1 negative"),
    (r"^((?:[Tt]ype )?(?:AB|O))\+$", r"\1 positive"),
    (r"(?<=\d) ?[°º] ?([NSEWCF])\b", lambda found: f" degrees {_COMPASS[found[1]]}"),
    (r"\b(\d)['\u2019\u2032] ?(\d\d?)\b(?:[\"\u201d\u2033]|'')?", r"\1 feet \2 inches"),
    (r"([$£€]\d[\d.]*) ?(k|m|bn)\b", lambda found: f"{found[1]} {_MULTIPLES[found[2]]}"),
    (r"(?<=\d/)\d{1,3}(?:,\d{3})+", lambda found: found[0].replace(",", "")),
    (r"(?<=\d) ?[xX*·] ?(?=10[\^⁻⁰¹²³⁴-⁹])", " times "),
    ("[⁻⁰¹²³⁴-⁹]+|\\^-?\\d+", _power),
    (
        rf"(?<![\w.,])(?P<number>\d[\d,.]*(?: [mb]illion)?)(?P<gap> ?)(?P<symbol>{_SYMBOL})"
        r"(?:/(?P<per>hr?|s|min))?(?![\w'-]|\.\w)",
        _unit,
    ),
    (r"(?<![\d.,/])1 ?in\.?$", "1 inch"),
    (r"(?<=[\d¼-¾]) ?in\.?$", " inches"),
    (r"(?<![\u0386-\u03ce])[\u0391-\u03c9](?![\u0386-\u03ce])", _greek),
    (f"[{''.join(_SIGNS)}]", lambda found: f" {_SIGNS[found[0]]} "),
)
_RULES = tuple((re.compile(pattern), wording) for pattern, wording in _WORDINGS)


def in_words(text: str) -> str:
    """Gives "F sharp" for "F#", "5 kilometers" for "5 km". Numerals stay, as do "%", "$" and "&"."""
    if not _HAS_SYMBOL.search(text):
        return text
    for pattern, wording in _RULES:
        text = pattern.sub(wording, text)
    return " ".join(text.split())


def date_readings(found: re.Match[str]) -> list[tuple[str, int, str]]:
    """The month, day and year of a `DATE`. One such as 4/7/1776 has two readings."""
    ways = [found.group(2, 3, 1)] if found[1] else [found.group(4, 5, 6), found.group(5, 4, 6)]
    dates = dict.fromkeys((int(month), int(day), year) for month, day, year in ways)
    return [(MONTHS[month - 1].title(), day, year) for month, day, year in dates if 0 < month <= 12]


def with_ranges(text: str) -> str:
    """Gives "1939 to 1945" for "1939-45". A score such as 3-1 is no range."""

    def as_range(found: re.Match[str]) -> str:
        low, percent, currency, high = found.groups()
        if len(low) == 4 and len(high) == 2 and low.isdigit():
            high = low[:2] + high
        rises = float(low.replace(",", "")) < float(high.replace(",", ""))
        return f"{low}{percent} to {currency}{high}" if rises else found[0]

    return _RANGE.sub(as_range, text)
