"""Cards, and the facts about each activity that the rules depend on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import permutations
from typing import Self


class Deck(StrEnum):
    """In the order of the colours on the paths and round the Circle."""

    CREATIVE_CAT = "creative_cat"
    DATA_HEAD = "data_head"
    WORD_WORM = "word_worm"
    STAR_PERFORMER = "star_performer"

    @property
    def colour(self) -> str:
        return ("blue", "red", "yellow", "green")[DECKS.index(self)]


DECKS = tuple(Deck)
_LONGEST_ANAGRAM_BY_EAR = 7


class Level(StrEnum):
    KIDS = "kids"
    FAMILY = "family"
    HARD = "hard"


class Play(StrEnum):
    """How an activity is played."""

    PERFORMED = "performed"  # guessing: a teammate knows the secret
    CLUED = "clued"  # guessing: the host gives clues
    PUZZLE = "puzzle"  # guessing: letters and a hint
    OPEN = "open"
    CHOICE = "choice"
    SPELLING = "spelling"
    MINDMELD = "mindmeld"
    THING = "thing"  # a Whoonu card


class Activity(StrEnum):
    """Each with its deck, how it is played, the games that have it, and whether it may be a Club card."""

    deck: Deck | None
    play: Play
    games: tuple[str, ...]
    may_be_club: bool

    CLOODLE = "cloodle", Deck.CREATIVE_CAT, Play.PERFORMED, "classic turbo", True
    SENSOSKETCH = "sensosketch", Deck.CREATIVE_CAT, Play.PERFORMED, "classic turbo", True
    SCULPTORADES = "sculptorades", Deck.CREATIVE_CAT, Play.PERFORMED, "classic turbo"
    ZOOMA = "zooma", Deck.CREATIVE_CAT, Play.CLUED, "turbo quiz"
    FACTOID = "factoid", Deck.DATA_HEAD, Play.OPEN, "classic turbo quiz"
    SELECTAQUEST = "selectaquest", Deck.DATA_HEAD, Play.CHOICE, "classic turbo quiz"
    POLYGRAPH = "polygraph", Deck.DATA_HEAD, Play.CHOICE, "classic turbo quiz"
    ODD_COUPLE = "odd_couple", Deck.DATA_HEAD, Play.CHOICE, "turbo quiz"
    LEXICON = "lexicon", Deck.WORD_WORM, Play.CHOICE, "classic turbo quiz"
    ZELPUZ = "zelpuz", Deck.WORD_WORM, Play.PUZZLE, "classic turbo quiz"
    BLANKOUT = "blankout", Deck.WORD_WORM, Play.PUZZLE, "classic quiz"
    SPELLBOUND = "spellbound", Deck.WORD_WORM, Play.SPELLING, "classic quiz"
    GNILLEPS = "gnilleps", Deck.WORD_WORM, Play.SPELLING, "classic quiz"
    TEAM_GNILLEPS = "team_gnilleps", Deck.WORD_WORM, Play.SPELLING, "turbo"
    MINDMELD = "mindmeld", Deck.WORD_WORM, Play.MINDMELD, "turbo"
    CAMEO = "cameo", Deck.STAR_PERFORMER, Play.PERFORMED, "classic turbo", True
    HUMDINGER = "humdinger", Deck.STAR_PERFORMER, Play.PERFORMED, "classic turbo", True
    COPYCAT = "copycat", Deck.STAR_PERFORMER, Play.PERFORMED, "classic", True
    SIDESHOW = "sideshow", Deck.STAR_PERFORMER, Play.PERFORMED, "turbo", True
    STARSTRUCK = "starstruck", Deck.STAR_PERFORMER, Play.CLUED, "turbo quiz"
    WHOONU = "whoonu", None, Play.THING, "whoonu"

    def __new__(
        cls, name: str, deck: Deck | None = None, play: Play = Play.THING, games: str = "", club: bool = False
    ) -> Self:
        activity = str.__new__(cls, name)
        activity._value_, activity.deck, activity.play = name, deck, play
        activity.games, activity.may_be_club = tuple(games.split()), club
        return activity

    @property
    def is_guessing(self) -> bool:
        return self.play in (Play.PERFORMED, Play.CLUED, Play.PUZZLE)


@dataclass(frozen=True)
class Card:
    """One card. A Whoonu thing and a Mindmeld topic stand in `question`.

    A Polygraph has the choices "true" and "false". An Odd Couple's answer is "X and Y".
    """

    id: str
    activity: Activity
    question: str = ""
    answer: str = ""
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    hint: str = ""
    clues: tuple[str, ...] = ()
    level: Level = Level.FAMILY
    club: bool = False
    sentence: str = ""
    tune: str = ""
    topic: str = ""  # free text, such as "animals"
    say: str = ""  # the question as it should sound, or respellings for the whole card: "lead -> led|..."

    @property
    def respellings(self) -> dict[str, str]:
        pairs = (item.partition("->") for item in self.say.split("|"))
        return {word.strip().lower(): sound.strip() for word, arrow, sound in pairs if arrow and word.strip()}

    def as_said(self, text: str) -> str:
        """One of this card's texts, as its author wants it to sound."""
        if not (sounds := self.respellings):
            return self.say if self.say and text == self.question else text
        words = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(
            rf"(?i)(?<!\w)(?:{words})(?!\w)", lambda word: sounds.get(word[0].lower(), word[0]), text
        )

    @property
    def right_choices(self) -> tuple[str, ...]:
        """The choices that make up the answer: two for an Odd Couple, none if they don't fit it."""
        if self.activity is Activity.ODD_COUPLE:
            return next((p for p in permutations(self.choices, 2) if " and ".join(p) == self.answer), ())
        return (self.answer,) if self.answer in self.choices else ()

    @property
    def gist(self) -> str:
        """The same for two cards of one answer. Empty where there is no answer to give away."""
        return "" if self.activity is Activity.POLYGRAPH else _gist(self.answer)

    @property
    def letters(self) -> str:
        """The answer's letters in the order that a speller must say them."""
        letters = "".join(letter for letter in self.answer.lower() if letter.isalpha())
        backwards = self.activity in (Activity.GNILLEPS, Activity.TEAM_GNILLEPS)
        return letters[::-1] if backwards else letters

    @property
    def needs_sight(self) -> bool:
        return self.activity is Activity.ZELPUZ and len(self.letters) > _LONGEST_ANAGRAM_BY_EAR


def cards_for(game: str, cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if game in card.activity.games)


@cache
def _gist(answer: str) -> str:
    return re.sub(r"^(?:the|an?) |\W", "", answer.casefold())
