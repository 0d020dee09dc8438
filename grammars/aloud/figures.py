"""Sums, dates, prices and measures. Plain counts stay in figures, which every voice can read."""

import re
import unicodedata

from grammars.english.symbols import DATE, Wording, date_readings, in_words, singular, with_ranges
from grammars.english.text import word_table
from grammars.english.units import SYMBOLS, UNITS
from grammars.english.vocabulary import FUNCTION_WORDS, MONTHS
from grammars.english.wordings import say_numeral

_MONTH = "|".join(month.title() for month in MONTHS)
_SHORT_MONTHS = {month[:3].title(): month.title() for month in MONTHS}
_SHORT_MONTH = rf"\b({'|'.join(_SHORT_MONTHS)})t?\b(?:\.(?= [\da-z]))?"
_ONLY_WORDS = re.compile(r"""[A-Za-z ,'"?]*\.?""")
_POWERS = {"²": "square", "³": "cubic"}
_MONEY = word_table("$ dollar cents, £ pound pence, € euro cents, ¥ yen sen, ₹ rupee paise")
_OPERATORS = word_table(
    "- minus, \u2212 minus, \u2013 minus, * times, x times, X times, / divided by, + plus"
)
_IS_A_SUM = re.compile(
    r"(?:what is|what's|how much is|calculate|work out|solve|evaluate):? [-(√]*[\d,.]++ ?[-x/]"
    r"|[\d)] ?[=*\u00d7÷]|\d ?\+ ?\d|\d(?:[²³⁴-⁹]|\^\d++) ?[-+*x/] ?\d",
    re.IGNORECASE,
)
_ARITHMETIC = re.compile(r"\d (?:plus|minus|times|divided by) \d|% of \d")
_OPERATOR = re.compile(r"(?<=[\d)²³⁴-⁹%])(?: ?([-\u2212\u2013*xX+]) ?|(?: / ?|/ ))(?=[-(√$£€]?\d|\()")
_SPACED_OPERATOR = re.compile(r"(?:(?<=[\d)])|(?<=\b[a-z])|(?<=\d[a-z])) ([-*x/]) (?=[\d(]|[a-z]\b)")


def _ordinal(day: str) -> str:
    return say_numeral(f"{int(day)}th")[0]


def _date(found: re.Match[str]) -> str:
    dates = [f"{day} {month}, {year}" for month, day, year in date_readings(found)]
    return dates[0] if len(dates) == 1 else found[0]


def _price(found: re.Match[str]) -> str:
    sign, amount, small, scale = found.groups("")
    name, coins = _MONEY[sign].split()
    if scale or len(small) != 3:
        amount, small = amount + small, ""
    change = f"{int(small[1:])} {coins}" if small.strip(".0") else ""
    whole = f"{amount}{scale} {name}{'' if name == 'yen' or amount + scale == '1' else 's'}"
    return " and ".join(filter(None, ("" if amount == "0" and change else whole, change)))


def _before_a_noun(found: re.Match[str]) -> str:
    """A 20 dollar bill."""
    lead, unit, noun = found.groups()
    return lead + singular(unit) if singular(unit) in UNITS and noun not in FUNCTION_WORDS else found[0]


def _fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found.groups()
    if int(top) < int(bottom) and (int(bottom) <= 10 or not int(bottom) % 2):  # 9/11 is no fraction.
        return f"{f'{whole} and ' if whole else ''}{say_numeral(f'{top}/{bottom}')[0]}"
    divides = _IS_A_SUM.search(found.string) or (int(top) > int(bottom) and found[0] != "24/7")
    return f"{whole or ''} {top} {'over' if divides else ''} {bottom}"


def _year(found: re.Match[str]) -> str:
    before, number, after = found.groups("")
    is_plural = re.search("[^su]s$", after) and after not in FUNCTION_WORDS
    counts = is_plural and before.lower() not in ("in ", "the ")
    return found[0] if counts or _ARITHMETIC.search(found.string) else before + say_numeral(number)[0]


_BEFORE_SIGNS: tuple[tuple[str, Wording], ...] = (
    (rf"(?<=\d ){_SHORT_MONTH}|{_SHORT_MONTH}(?= \d)", lambda found: _SHORT_MONTHS[found[1] or found[2]]),
    (r"(\d ?[a-z]{1,3})\.(?= [a-z])", r"\1"),  # The stop of a short unit ends no sentence.
    (r"(?<=\d)!(?=[?,.]| ?[-+*/=\u00d7÷]| [a-z])", " factorial"),
    (f"(?a){DATE.pattern}", _date),
    ("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]).replace("\u2044", "/")),
    ("[₀-₉℃℉]", lambda found: unicodedata.normalize("NFKC", found[0])),
    (r"(?<![\d ] )(?<![\w/])([kcm]?m|ft)([²³])", lambda f: f"{_POWERS[f[2]]} {SYMBOLS[f[1]]}"),
    (r"(?<== )[a-z]{2,3}(?=[²³])", lambda found: " ".join(f"{{{c}}}" for c in found[0].upper())),
    (r"\b(is|of) √", r"\1 the √"),
    (r"\b(Op|Vol)\. ?(?=\d)", lambda found: "opus " if found[1] == "Op" else "volume "),
    (r"(?<=\d) ?~ ?(?=\d)", " to "),
    (r"(?:~ ?|\bca?\. ?(?=\d{3}))(?=\d)|\bapprox\. ", "about "),
    (r"(?:\bNo\. ?|(?<!\w)#)(?=\d)", "number "),
    (r"(?<=[\d%]) ?\u2013 ?(?=\d)", "-"),
)
_AFTER_SIGNS: tuple[tuple[str, Wording], ...] = (
    (_SPACED_OPERATOR.pattern, lambda found: f" {_OPERATORS[found[1]]} "),
    (r"(?<=\d)x(?=\d)", " by "),
    (r"(?<![\w-])(\d+)-(\d+)(?![\w-])", r"\1 \2"),  # a score
    (r"(?<![\w)}%])[-\u2212](?=\d)", "minus "),
    (r"(?<=[\w)]) ?\^ ?(?=[\w(])", " to the power of "),
    (r"= ?\?", "equals what?"),
    (r"\b([kc]?m)/([hs])\b", lambda found: f"{SYMBOLS[found[1]]} per {SYMBOLS[found[2]][:-1]}"),
    (r"°([CF])\b", lambda found: f" degrees {'Celsius' if found[1] == 'C' else 'Fahrenheit'}"),
    (rf"([{''.join(_MONEY)}])(\d+(?:,\d{{3}})*)(\.\d+)?( \w+illion\b)?", _price),
    (r"((?:\b[Aa]n?|\b[Tt]he|[A-Z]\w+'s) \d[\d,.]* )([a-z]+s|feet)(?= ([a-z]+))", _before_a_noun),
    (r"(?<![\d/.,])(?:\b(\d+) +)?\b([0-9]{1,3})/([0-9]{1,3})\b(?![/.,]\d)(?:ths?|rds?)?", _fraction),
    (r"\b([Aa]n?) +an? ", r"\1 "),
    (rf"\b(?:the )?([0-3]?[0-9])(?:st|nd|rd|th)? (?=(?:{_MONTH})\b)", lambda f: f"the {_ordinal(f[1])} of "),
    (rf"\b({_MONTH}) ([0-3]?[0-9])\b(?![:.,]\d)", lambda found: f"{found[1]} {_ordinal(found[2])}"),
    (r"\b(\d\d?):00(?= ?[ap]\.?m\b)", r"\1"),
    (r"\b0?(\d\d?):00\b", lambda found: found[1] + (" o'clock" if 0 < int(found[1]) < 13 else " hundred")),
    (r"\b0?(\d\d?):0(\d)\b", r"\1 oh \2"),
    (r"(?<=\d):(?=\d\b)", " to "),
    (r"'?\b((?:1[0-9]|20)?[0-9]0)'?s\b", lambda found: say_numeral(f"{found[1]}s")[0]),
    (r"(\b[A-Za-z]+ )?(?<![\d.,/])\b(1[0-9]{3}|20[0-9]{2})\b(?![.,/]\d|%)(?=(?: ([a-z]+))?)", _year),
)


def figures_in_words(text: str) -> str:
    if _ONLY_WORDS.fullmatch(text):
        return text
    for pattern, wording in _BEFORE_SIGNS:
        text = re.sub(pattern, wording, text)
    if _IS_A_SUM.search(text):
        text = _OPERATOR.sub(lambda found: f" {_OPERATORS[found[1] or '/']} ", text)
    text = in_words(", ".join(map(with_ranges, text.split(", "))))
    for pattern, wording in _AFTER_SIGNS:
        text = re.sub(pattern, wording, text)
    return text
