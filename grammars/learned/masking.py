"""An utterance as the model reads it: one stand-in for every known name, thing, numeral and activity."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from grammars.acts import Setting
from grammars.english.text import Token, located_tokens, recent, words
from grammars.english.vocabulary import FUNCTION_WORDS
from grammars.requests.topics import ACTIVITY_NAMES

PLAYER, TEAM, _THING, _ACTIVITY, _NUMERAL = "sam", "owls", "pottery", "cameo", "five"
CLITIC = re.compile(r"(?<=\w)['\u2019](?:s|m|re|ll|d|ve)$")

# The word that tells the model what the host has asked, and the questions that it stands for.
CUES = {
    "game": ("game",),
    "length": ("length",),
    "players": ("players", "more_players", "name"),
    "twins": ("namesake",),
    "teams": ("teams", "plan", "same_players", "lobby"),
    "driver": ("driver",),
    "children": ("children",),
    "blind": ("by_ear",),
    "birthday": ("birthday",),
    "gifts": ("things",),  # A pass of its own, for the roles alone.
    "sure": ("confirm",),
    "again": ("play_again",),
    "pause": ("resume",),
    "answer": ("answer", "answer_again"),
    **{question: (question,) for question in ("topic", "deck", "ready", "guess", "who", "result")},
}


@dataclass(frozen=True, slots=True)
class MaskedWord:
    text: str  # What the model is given.
    token: Token  # The first that it stands for.
    end: int  # Where the last that it stands for ends in the text.
    known: str = ""  # The name behind a stand-in, as the host spells it.


def cue(question: str) -> str:
    return next((word for word, questions in CUES.items() if question in questions), "play")


def mask(said: str, setting: Setting) -> tuple[MaskedWord, ...]:
    """The words and pauses. The "'s" of "Ann's" is a word of its own."""
    listed = _listed(setting.players, setting.teams, setting.things)
    heard = list(_parted(said))
    found: list[MaskedWord] = []
    place = 0
    while place < len(heard):
        word, length = heard[place], 1
        for name, stand_in, known in listed.get(word.text[0], ()):
            run = [other.text for other in heard[place : place + name.count(" ") + 1]]
            text = " ".join(run)
            if text in (name, f"{name}s", f"{name}es") or (stand_in == TEAM and f"{text}s" == name):
                found.append(MaskedWord(stand_in, word.token, heard[place + len(run) - 1].end, known))
                if stand_in == PLAYER and text != name:  # "Anns", with its apostrophe left out.
                    found.append(replace(found[-1], text="'s", known=""))
                length = len(run)
                break
        else:
            found.append(replace(word, text=_NUMERAL) if word.text.isdigit() else word)
        place += length
    return tuple(found)


def _parted(said: str) -> Iterator[MaskedWord]:
    for token in located_tokens(recent(said)):
        clitic = CLITIC.search(token.word)
        yield MaskedWord(token.word[: clitic.start()] if clitic else token.word, token, token.end)
        if clitic:
            yield MaskedWord(clitic[0], token, token.end)


@lru_cache(maxsize=64)
def _listed(
    players: tuple[str, ...], teams: tuple[str, ...], things: tuple[str, ...]
) -> dict[str, list[tuple[str, str, str]]]:
    """Each name's plain words, stand-in and spelling: by first letter, and then the longest first."""
    lists = ((PLAYER, players), (TEAM, teams), (_THING, things), (_ACTIVITY, ACTIVITY_NAMES))
    listed = [
        (" ".join(word.text for word in _parted(name)), stand_in, name)
        for stand_in, names in lists
        for name in names
        # A player called Will must not turn "we will pass" into "we sam pass".
        if words(name) and " ".join(words(name)) not in FUNCTION_WORDS
    ]
    by_letter: dict[str, list[tuple[str, str, str]]] = {}
    for entry in sorted(listed, key=lambda entry: -len(entry[0])):
        by_letter.setdefault(entry[0][0], []).append(entry)
    return by_letter
