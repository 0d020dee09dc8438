"""Numbers in text, as spreadsheets in various countries export them."""

import re
from decimal import Decimal

_SPACED = re.compile(r"-?[1-9]\d{0,2}(?:[ ']\d{3})+(?:[.,]\d+)?")
_POINTED = re.compile(r"-?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})")
_DECIMAL_COMMA = re.compile(r"-?(?:\d+,(?:\d\d?|\d{4,})|(?:0|\d{4,}),\d+)")
_WHOLE = re.compile(r"(-?[\d,]+)\.00?")
_EXPONENT = re.compile(r"-?\d(?:[.,](\d+))?[Ee]([+-]\d\d)")
_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|ERROR!|###+)")
_MADE_A_DATE = re.compile(r"\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
_DIGITS_EXCEL_KEEPS = 5  # after the point, when it shortens a long number


def plain_number(text: str) -> str:
    """1969.0, 1 969 and 1.969E+03 are 1969, and 2,5 is 2.5. Any other text is left alone."""
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    if _SPACED.fullmatch(text):
        text = re.sub("[ ']", "", text).replace(",", ".")
    elif _POINTED.fullmatch(text) or _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(".", "").replace(",", ".")
    return whole[1] if (whole := _WHOLE.fullmatch(text)) else text


def is_spoilt(text: str) -> bool:
    """An error value, 1/2 turned into 02-Jan, or a number that has lost its last digits."""
    if match := _EXPONENT.fullmatch(text):
        return _DIGITS_EXCEL_KEEPS <= len((match[1] or "").rstrip("0")) < int(match[2])
    return bool(_ERROR.fullmatch(text) or _MADE_A_DATE.fullmatch(text))
