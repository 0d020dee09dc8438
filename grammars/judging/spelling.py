"""Letters, in all the ways they are spelled aloud."""

import re
from dataclasses import dataclass

from grammars.english.sounds import is_known, sounds_alike
from grammars.english.text import phrase_list, recent, word_set, words
from grammars.utterance.pieces import plain_pieces
from grammars.utterance.stock_phrases import Role

_NAMES = phrase_list(  # The letter comes first, and its name in the radio alphabet last.
    """a ay eh hey alfa alpha, b be bee bea bravo, c see sea cee si charlie, d dee de delta, e ee echo,
    f ef eff foxtrot, g gee jee golf, h aitch haitch hotel, i eye aye india, j jay juliett juliet,
    k kay cay kilo, l el ell elle lima, m em mike, n en november, o oh owe oscar, p pee pea papa,
    q cue queue kew quebec, r are ar our romeo, s es ess sierra, t tea tee tango, u you ewe yew uniform,
    v vee victor, w doubleyou whisky whiskey, x ex xray, y why wye yankee, z zee zed zulu"""
)
LETTER_NAMES = {name: names[0] for names in _NAMES for name in names.split()}
_RADIO = {names[0]: names.split()[-1] for names in _NAMES} | {"x": "x-ray"}
_REPEATS = {"double": 2, "triple": 3, "two": 2, "2": 2}
_RHYMES = (word_set("b c d e g p t v z"), word_set("m n"), word_set("f s"))
_OF_TALK = word_set("what how who where can do did have we they he she")
_START_OVER = re.compile(
    r".*\b(?:(?:start|begin|try)(?:ing)? (?:it )?(?:over again|over|again)|from the (?:top|start|beginning)"
    r"|restart|scratch that(?! last| letter| one)|clear that)\b"
)
_DONE = re.compile(
    r"(?:\b(?:and )?(?:(?:i'?m|we're|i am|we are|all) )?(?:done|finished)"
    r"|\b(?:and )?that(?:'?s| is) (?:it|all)|\bthe end)(?: (?:thanks|thank you|now))?$"
)
_PADDING = re.compile(
    r"\b(?:capital|uppercase|lowercase|small|big|(?:the )?letters?|spel(?:l|ls|led|t|ling)|backwards?|then"
    r"|are you sure|^oh i see$|followed by|another|next|space|hyphen|dash|apostrophe|(?:the )?word"
    r"|(?:oh|okay|ok) (?=no|wait|sorry|um|uh|okay|right|yes|yeah|it's))\b"
)
_EXAMPLE = re.compile(r"\b(\w+) (?:as in|as for|like in|like|for) (?:(?:an?|the) (?=\w\w))?(\w\w+)")


@dataclass(frozen=True)
class Spelling:
    letters: str  # Lower case.
    started_over: bool = False
    done: bool = False


def letters_rhyme(one: str, other: str) -> bool:
    """Whether their names are alike enough to be misheard for each other."""
    return one == other or any({one, other} <= rhymes for rhymes in _RHYMES)


def radio_name(letter: str) -> str:
    """As in the radio alphabet."""
    return _RADIO.get(letter, letter)


def read_letters(said: str, word: str = "") -> Spelling:
    """The letters of one utterance; none for ordinary talk, or for `word` merely said."""
    return read_spelling(said, word)[0]


def read_spelling(said: str, word: str) -> tuple[Spelling, bool]:
    """The spelling, and whether there were stray words around it, which may be misheard letters."""
    said, word = recent(said), "".join(words(word))
    said = re.sub(r"\bThe(?=-[A-Z]\b)|(?<=\b[A-Z]-)The\b", "V", said)  # as Whisper writes it
    text = " ".join(words(said))
    text, restarts = _START_OVER.subn("", text, count=1) if _START_OVER.match(text) else (text, 0)
    text, endings = _DONE.subn("", text)
    if endings and word == "done" and not text:
        endings = 0
    text = _EXAMPLE.sub(_letter_of_example, re.sub(r"\bx ray\b", "xray", text))
    text = re.sub(r"\bdouble (you|u)\b", lambda w: "u u" if _means_two_us(w[1], word) else "w", text)
    if "ok" in word:
        text = re.sub(r"(?<=\b\w )(?:okay|ok)\b", "o k", text)
    text = _PADDING.sub(" ", re.sub(r"\b(?:i|we) said\b", "i meant", text))
    capitals = {chunk.lower() for chunk in re.findall(r"\b[A-Z]{2,}\b", said)}
    letters, strays = _letters(" ".join(_without_word(text.split(), word)), capitals, word)
    if word in LETTER_NAMES and _letters(text, capitals, word)[0] == word:  # "echo charlie hotel oscar"
        letters = word
    return Spelling(letters, bool(restarts), bool(endings) and (bool(letters) or not strays)), strays


def _means_two_us(written: str, word: str) -> bool:
    return "uu" in word or (written == "u" and "w" not in word)


def _letter_of_example(example: re.Match[str]) -> str:
    """The example is there because letters are misheard, so in "p as in boy" it wins."""
    letter, initial = LETTER_NAMES.get(example[1]), example[2][0]
    if letter is None:
        return example[0]
    return initial if letters_rhyme(letter, initial) else letter


def _without_word(said: list[str], word: str) -> list[str]:
    """Drops the word itself, which is often said before or after its letters, forwards or backwards."""
    if len(word) < 2:
        return said
    whole = (word, word[::-1])

    def is_word(index: int) -> bool:
        heard = said[index]
        if heard in LETTER_NAMES and len(said) > 1:  # "tea" is the letter T, except at either end.
            return heard in whole and index in (0, len(said) - 1)
        return heard in whole or (len(heard) > 2 and sounds_alike(heard, word))

    return [heard for index, heard in enumerate(said) if not is_word(index)]


def _letters(text: str, capitals: set[str], word: str) -> tuple[str, bool]:
    tries: list[list[str]] = [[]]
    strays: list[int] = []  # How many letters had been said before each stray word.
    count = plain = 0
    repeat = 1
    pieces = plain_pieces(text)
    for piece in pieces:
        heard, singular = piece.text, re.sub("'?s$", "", piece.text)
        if repeat > 1 and singular in LETTER_NAMES and heard not in LETTER_NAMES:  # "two Ls"
            heard = singular
        letters = "" if heard == "ee" and heard in capitals else LETTER_NAMES.get(heard, "")
        if heard == "hey" and not count:
            continue
        if not letters and len(pieces) > 1 and _is_run_of_letters(heard, capitals):
            letters = heard
        if letters:
            tries[-1] += letters * repeat
            count, plain, repeat = count + 1, plain + (len(heard) == 1 and heard not in "ai"), 1
        elif heard in _REPEATS:
            repeat = _REPEATS[heard]
        elif piece.role in (Role.CORRECTION, Role.MILD_CORRECTION) and heard != "wait":
            tries.append([])
        elif piece.role in (Role.WORD, Role.ALTERNATIVE, Role.NEGATION) or heard in _OF_TALK:
            strays.append(count)
    if strays and (plain < 2 or any(0 < before < count for before in strays) or len(strays) > count):
        return "", True
    if not plain and count < len(pieces) / 2:
        return "", True
    spelled = ""
    for correction in filter(None, tries):
        # Nobody says how far back a correction goes, so the speller gets the benefit.
        readings = said_again(spelled, "".join(correction)) if spelled else ["".join(correction)]
        spelled = next(filter(word.startswith, readings), readings[0])
    return spelled, bool(strays) or (len(tries) > 1 and not tries[-1])


def said_again(letters: str, new: str) -> list[str]:
    """After "no, ...": the whole word afresh, the stretch that the letters are most like, or else its end."""
    ends = range(len(letters) - 1, max(len(letters) - len(new), 0) - 1, -1)
    tails = [letters[:kept] + new for kept in ends]
    is_as_long, begins_alike = len(new) >= len(letters), new[:2] == letters[:2]
    if len(new) > 2 and (
        is_as_long or begins_alike or (len(new) == len(letters) - 1 and new[0] == letters[0])
    ):
        return [new, *tails]
    starts = range(max(len(letters) - len(new), 0), -1, -1)
    alike = {start: sum(a == b for a, b in zip(letters[start:], new, strict=False)) for start in starts}
    best = max(starts, key=lambda start: alike[start] if alike[start] * 2 > len(new) else 0)
    return [letters[:best] + new + letters[best + len(new) :], *tails]


def _is_run_of_letters(heard: str, capitals: set[str]) -> bool:
    """Recognisers write "LL" or "OON" for letters said quickly."""
    doubled = len(heard) == 2 and heard[0] == heard[1] and heard.isalpha()
    return doubled or (heard in capitals and heard != "ok" and (len(heard) <= 3 or not is_known(heard)))
