"""Text as it was pasted or exported, to text as the host says and shows it."""

import html
import re
from functools import lru_cache

_PLAIN = str.maketrans(
    {**dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"), "\u2026": "...", "\xad": None}
)
TERMINAL_CODES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b]*+(?:\x07|\x1b\\)")
_JOINERS = "\u200c\u200d"  # unprintable, but part of the spelling in Persian and in Indian scripts
_TAG = re.compile(
    r"</?(a|b|i|u|p|em|strong|span|div|font|small|big|sub|sup|ul|ol|li|code|center|del|br|hr)"
    r"(\s[^<>=]*+=[^<>]*+)?\s*+/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,30};")
_ESCAPES = re.compile(r"(?:\\x[89a-fA-F][0-9a-fA-F]){2,}+|(?:\\u[0-9a-fA-F]{4})++")
_NEEDS_A_PICTURE = re.compile(
    r"\.(?:jpe?g|png|gif|svg|webp|bmp|mp3|mp4|wav|wmv|mov|ogg)[\"'>\]]|\[sound:|src=[\"']?(?:https?|data):"
    r"|https?://\S{1,300}\.(?:jpe?g|png|gif|svg|webp)\b|\b(?:seen|shown|pictured|heard) here\b"
    r"|\b(?:shown|pictured|picture|image|photo|diagram|figure) (?:below|above)(?:[,.?:]|$)"
    r"|\bin figure [a-z]?-?\d|\bon the monitor\.?\)|[\[(](?:audio|video) (?:clue|daily double)"
)


def tidy(text: str) -> str:
    """One line, singly spaced, with plain punctuation and nothing that could steer a terminal."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split()) if "  " in text else text.strip()
    import ftfy  # slow to import, and most text is plain

    text = ftfy.fix_text(TERMINAL_CODES.sub("", text).replace("\v", " "), unescape_html=False)
    return " ".join(
        "".join(c for c in text.translate(_PLAIN) if c.isprintable() or c.isspace() or c in _JOINERS).split()
    )


@lru_cache(maxsize=512)
def keyword(text: str) -> str:
    """A column name, activity or level, whatever its case, spacing and punctuation."""
    return "".join(c for c in tidy(text[:80]).casefold() if c.isalnum() or c == "#")


def without_html(text: str) -> str:
    """Formatting goes, but a lone tag stays: "What does <b> do?" is about it."""
    closed = set(re.findall(r"</(\w{1,6})>", text.lower())) if "<" in text else ()

    def in_place_of(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        if name not in ("br", "hr") and not tag[2] and name not in closed:
            return tag[0]
        if tag[0].lower() == "<sup>":
            return "^"
        return " " if name in ("br", "hr", "p", "div", "li") else ""

    if "<" in text:
        text = _TAG.sub(in_place_of, text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def without_escapes(text: str) -> str:
    """A script that saved its text as it prints it leaves \\xc3\\xa9 or \\u00e9 for é."""

    def meant(found: re.Match[str]) -> str:
        digits = re.sub(r"\\.", "", found[0])
        return bytes.fromhex(digits).decode("utf-8" if found[0][1] == "x" else "utf-16-be", errors="replace")

    return _ESCAPES.sub(meant, text)


def needs_a_picture(text: str) -> bool:
    """Or a recording, which the host cannot play either."""
    return _NEEDS_A_PICTURE.search(text.lower()) is not None
