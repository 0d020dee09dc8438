"""Text, as typed or as a recogniser writes it, cut into plain lower-case words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

BREAK = ","
LONGEST_UTTERANCE = 2000  # Characters: two minutes of fast talk.

_LOOKALIKES = str.maketrans("\u2018\u2019\u02bc`\u2013\u2014\u2212\u2044\u0131øłđð", "'''',,-/ioldd")
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "&": " and ", "+": " plus ", "%": " percent ", "°": " degrees "}
    | {"#": " number ", "π": " pi ", "=": " equals "}
)
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
_PRICE = re.compile(r"([$£€])([0-9][0-9,.]{0,20}(?<![,.])(?: (?:thousand|[mb]illion))?)")
_MINUS = re.compile(r"(?<!\S)(?<![0-9] )-(?=[0-9])")
_VULGAR_FRACTION = re.compile("([\u00bc-\u00be\u2150-\u215e])")
_CLOCK_COLON = re.compile(r"(?<=[0-9]):(?=[0-9])")
_ABBREVIATION_STOP = re.compile(r"\b(dr|mr|mrs|ms|st|mt|ft|jr|sr|vs|prof|[b-z]|a(?=\.[a-z]\b))\.(?![0-9.])")
_NON_SPEECH = re.compile(r"\[(?:unk|blank_audio|music|laughter|noise|inaudible|applause|silence)\]")
_TOKEN = re.compile(
    r"""[0-9]{1,3}(?:,[0-9]{3}){1,6}(?![0-9])(?:\.[0-9]{1,20})?
    | [0-9]{1,20}(?: \.[0-9]{1,20} | /[0-9]{1,20} | (?:st|nd|rd|th|'?s)\b )?
    | (?<![\w.])\.[0-9]{1,20}
    | [^\W\d_]+(?:'[^\W\d_]+)*
    | [,.;:!?]""",
    re.VERBOSE,
)
# It ends at a space or a pause, but "$5 million" and "1939 -45" are each read as one.
_WRITTEN_WORD = re.compile(
    r"""(?=\S) (?: [^\s,;:!?.\u2013\u2014\u2026] | [,:](?=[0-9]) | \.(?!\.)
    | (?<=[0-9])\ (?=-[0-9]|thousand|[mb]illion) )*+ [,;:!?.\u2013\u2014\u2026]*+""",
    re.VERBOSE,
)


class Token(NamedTuple):
    word: str  # In lower case, with no accents. BREAK for a pause.
    written: str  # With its capitals, accents and punctuation. The tokens of "Mary-Jane," share it.
    start: int  # Of `written` in the text.

    @property
    def end(self) -> int:
        return self.start + len(self.written)


def word_set(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


def phrase_list(listed: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in listed.split(","))


def word_table(listed: str) -> dict[str, str]:
    """From "dr doctor, ww world war": the first word of each entry stands for the rest."""
    entries = (entry.split() for entry in listed.split(","))
    return {word: " ".join(meaning) for word, *meaning in entries}


def recent(said: str) -> str:
    """The end of an over-long utterance, which bounds the work; the latest words count most."""
    if len(said) <= LONGEST_UTTERANCE:
        return said
    return said[-LONGEST_UTTERANCE:].partition(" ")[2]


def located_tokens(text: str) -> Iterator[Token]:
    """The words, with one BREAK wherever punctuation parts two of them."""
    pause, begun = None, False
    for written in _WRITTEN_WORD.finditer(text):
        for word in _cut(written[0]):
            token = Token(word, written[0], written.start())
            if word == BREAK:
                pause = pause or token
                continue
            if pause and begun:
                yield pause
            yield token
            pause, begun = None, True


def tokens(text: str) -> list[str]:
    return [token.word for token in located_tokens(text)]


def words(text: str) -> list[str]:
    """Lower-case words with no accents or punctuation. Apostrophes and numerals stay as they are."""
    return [word for written in _WRITTEN_WORD.findall(text) for word in _cut(written) if word != BREAK]


@lru_cache(maxsize=16384)
def _cut(written: str) -> tuple[str, ...]:
    """A written word is cut once, however many readers look at however many parts of an utterance."""
    return tuple(
        BREAK if token in ",.;:!?" else token.replace(",", "") for token in _TOKEN.findall(_plain(written))
    )


def _plain(text: str) -> str:
    text = _PRICE.sub(lambda price: f"{price[2]} {_CURRENCIES[price[1]]}", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKD", _VULGAR_FRACTION.sub(r" \1", text))
        text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    text = _NON_SPEECH.sub(" ", text.casefold()).translate(_LOOKALIKES | _SPELLED_OUT)
    return _ABBREVIATION_STOP.sub(r"\1 ", _MINUS.sub("minus ", _CLOCK_COLON.sub(" ", text)))
