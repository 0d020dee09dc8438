"""What words mean, from WordNet 3.0: their other names, what they are a kind of, and where places lie.

training/lexicon.py builds the table. Its lines are sorted and their fields parted by tabs. A word has the
numbers of its senses. A sense ("#" and its number) has the fields of `Meant`.
"""

import gzip
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from grammars.english.spellings import spellings
from grammars.english.text import words
from grammars.english.vocabulary import FUNCTION_WORDS

_REGIONS = frozenset({"district", "geographical area", "continent", "island"})
_USUAL_SENSES = 4
_CLOSE_STEPS = 5  # From a spyglass up to a telescope.


class Sort(StrEnum):
    PERSON = "p"
    PLACE = "l"
    COUNTRY = "c"  # Holds every name of the country. Its broader sense is the place.
    OBJECT = "o"  # An animal, a plant, a food, a stuff or something made.
    OTHER = "n"
    ADJECTIVE = "a"
    ADVERB = "r"
    VERB = "v"


@dataclass(frozen=True, slots=True)
class Meant:
    """One thing that a word can mean."""

    sort: Sort
    is_individual: bool  # Jupiter is one, and a planet is not.
    names: tuple[str, ...]
    broader: tuple[str, ...]
    wholes: tuple[str, ...]


def key_of(phrase: str) -> str:
    return " ".join(words(phrase)).replace("'", "").removeprefix("the ")


@lru_cache(maxsize=4096)
def meanings(phrase: str) -> tuple[Meant, ...]:
    """The most usual first. A plural has those of its singular too."""
    lead, space, last = key_of(phrase).rpartition(" ")
    keys = (lead + space + form for form in sorted(spellings(last), key=lambda form: (form != last, form)))
    return tuple(dict.fromkeys(_meant(n) for key in keys for ids in _fields(key) for n in ids.split()))


def individuals(phrase: str, *sorts: Sort) -> list[Meant]:
    """Those who bear exactly this name."""
    found = (one for one in meanings(phrase) if one.is_individual and (not sorts or one.sort in sorts))
    return [one for one in found if key_of(phrase) in map(key_of, one.names)]


def is_ordinary(word: str) -> bool:
    """True of "motors" and "cook", but not of "picasso"."""
    names = (name for one in meanings(word) for name in one.names)
    return word in FUNCTION_WORDS or any(name.islower() and name in spellings(word) for name in names)


def usual_sort(word: str) -> Sort | None:
    """Of the word in lower case: a wren is an object, whoever Wren was."""
    return next((one.sort for one in meanings(word) if not one.is_individual and one.sort != Sort.VERB), None)


def is_calling(word: str) -> bool:
    """A word for a sort of person, such as "painter"."""
    return is_ordinary(word) and usual_sort(word) is Sort.PERSON


def is_kind_of(phrase: str, broader: str) -> bool:
    """By the usual sense of each: a polar bear is a bear, and a hot dog is no dog."""
    nouns = [one for one in meanings(broader) if one.sort not in (Sort.VERB, Sort.ADJECTIVE)]
    return not _above(meanings(phrase), steps=8).isdisjoint(nouns[:1])


def is_misnomer(phrase: str, word: str) -> bool:
    """Whether it is no such thing, nor even akin to one: a guinea pig is, and a hermit crab is not."""
    ours, theirs = ([one for one in meanings(text) if one.sort is Sort.OBJECT] for text in (phrase, word))
    is_thing = bool(ours) and usual_sort(word) is Sort.OBJECT
    return is_thing and _above(ours, steps=8).isdisjoint(_above(theirs[:2], steps=1))


def are_close(one: str, other: str, steps: int = _CLOSE_STEPS) -> bool:
    """Whether they can mean the same, or one a kind of the other. Two of one kind are not close."""
    ours, theirs = ({*meanings(phrase), *meanings(phrase.replace(" ", ""))} for phrase in (one, other))
    return bool(ours & _above(theirs, steps) or theirs & _above(ours, steps))


def share_a_name(one: str, other: str) -> bool:
    """Whether a third word can mean either. Being of one kind is no sign, or a cello would be a violin."""

    def names(text: str) -> set[str]:
        # A capital marks an individual or a species, which is itself alone: a jaguar is no puma.
        plain = [s for s in meanings(text) if s.sort != Sort.VERB and all(map(str.islower, s.names))]
        return {name for sense in plain[:_USUAL_SENSES] for name in sense.names}

    return not names(one).isdisjoint(names(other))


def is_region(phrase: str) -> bool:
    """A country, a state, a continent or the like, but no town."""
    return any(
        one.sort is Sort.COUNTRY or (names & _REGIONS and "municipality" not in names)
        for one in individuals(phrase, Sort.PLACE, Sort.COUNTRY)
        for names in [{name for kind in _above([one], steps=4) for name in kind.names}]
    )


def lies_in(place: str, region: str) -> bool:
    """Whether it is known to be there, or to be the same place."""
    inner, outer = (_countries_as_places(individuals(name)) for name in (place, region))
    for _ in range(5):
        inner |= {_meant(number) for one in inner for number in one.wholes}
    return not inner.isdisjoint(outer)


def _countries_as_places(found: list[Meant]) -> set[Meant]:
    return {*found, *_above([one for one in found if one.sort is Sort.COUNTRY], steps=1)}


def _above(found: Iterable[Meant], steps: int) -> set[Meant]:
    reached = set(found)
    for _ in range(steps):
        reached |= {_meant(number) for one in reached for number in one.broader}
    return reached


@lru_cache(maxsize=4096)
def _meant(number: str) -> Meant:
    sort, is_individual, names, broader, wholes = _fields(f"#{number}")
    links = tuple(broader.split()), tuple(wholes.split())
    return Meant(Sort(sort), is_individual == "1", tuple(names.split("|")), *links)


def _fields(key: str) -> list[str]:
    """The table is searched as it lies: parsing it all would take a second."""
    table, wanted = _table(), f"{key}\t".encode()

    def line_at(place: int) -> bytes:
        return table[table.rfind(b"\n", 0, place) + 1 : table.find(b"\n", place)]

    line = line_at(bisect_left(range(len(table)), wanted, 1, len(table) - 1, key=line_at))
    return line.decode().split("\t")[1:] if line.startswith(wanted) else []


@cache
def _table() -> bytes:
    return gzip.decompress((files(__package__) / "lexicon.gz").read_bytes())
