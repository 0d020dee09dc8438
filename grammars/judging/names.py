"""Names of people, places and things, which may be said with more or fewer parts than the card prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from grammars.english.lexicon import Sort, individuals, is_ordinary, is_region, lies_in, meanings, usual_sort
from grammars.english.matching import ACCEPTED, INCOMPLETE, REJECTED, Mention, core, find, ruling, same_term
from grammars.english.sounds import is_known, likeness, sounds_alike
from grammars.english.text import BREAK, word_set, words
from grammars.english.vocabulary import FUNCTION_WORDS, GIVEN_NAMES, TITLES
from grammars.english.word_forms import Term, terms, text_at, verb_stems
from grammars.utterance.pieces import could_be_padding

_MOST_GIVEN = 4
_RESPELT, _GARBLED = 0.7, 0.55  # Likenesses of sound that make one name of a known word, and of a new one.
_PARTICLES = word_set("van von da de di del der du la le bin al")
# The question has most often given the sort of thing: the Ming dynasty is the Ming.
_SORTS = word_set(
    """mount mountain lake river ocean desert planet tree program programme project mission dynasty empire era
    period epoch scale effect theorem theory principle syndrome constellation galaxy telescope battle treaty
    siege gland language family brothers cycle probe rover satellite experiment constant equation paradox
    process reaction test method maneuver manoeuvre movement university college"""
)
# These may go only from the end of a name: the Tower of London is not London.
_ENDINGS = word_set(
    """canal tower bridge palace castle cathedral abbey stadium dam trench strait sea island peninsula falls
    reef forest rainforest valley canyon range space comet museum law prize award school academy institute
    inc incorporated ltd limited plc llc co corp company corporation group motor airway airline
    electronics holdings industries studios"""
)
_ALSO_ADJECTIVES = word_set("general major cardinal mother father")
_KNOWN_BY_FIRST_NAME = word_set("elvis oprah beyonce")  # The lexicon has Galileo, Napoleon and the like.


@dataclass(frozen=True, slots=True)
class FullName:
    given: tuple[Term, ...]  # The first name and any middle ones, whole or as initials.
    surname: str
    is_sure: bool  # Edward Heath and Jenny Wren look alike, so neither surname will do alone.

    def find(self, said: Sequence[Term]) -> Iterator[Mention]:
        """Where the surname is said, alone, with this person's given names or with another's."""
        for surname in find(self.surname, said) or self._respelt(said):
            end = surname.start
            while text_at(said, end - 1) in _PARTICLES:
                end -= 1
            start = next((n for n in range(max(end - _MOST_GIVEN, 0), end) if self._opens(said[n:end])), None)
            before = text_at(said, end - 1)
            if start is not None:
                yield ruling(start, surname.end, self._rule(said[start:end]))
            elif len(before) > 1 and any(before == name.text for name in self.given):  # Conan Doyle.
                yield ruling(end - 1, surname.end, ACCEPTED)
            elif end and self._makes_another(said, end - 1):
                yield ruling(end - 1, surname.end, REJECTED)
            else:
                yield Mention(end, surname.end, ACCEPTED if self.is_sure else INCOMPLETE, 4, partial=True)

    def _respelt(self, said: Sequence[Term]) -> Iterator[Mention]:
        """After the right first name, a foreign surname need only sound much the same."""
        for at, (first, last) in enumerate(pairwise(said), 1):
            is_foreign = len(first.text) > 1 and not (is_known(last.text) and is_known(self.surname))
            if is_foreign and self._opens([first]) and likeness([last.text], [self.surname]) >= _RESPELT:
                yield Mention(at, at + 1, ACCEPTED)

    def _makes_another(self, said: Sequence[Term], at: int) -> bool:
        """Whether the word before the surname is another's name, and not this one's misheard."""
        if (word := said[at].text) in ("a", "an"):  # "A bush" is no president, though "a Picasso" will do.
            return is_ordinary(self.surname)
        is_given = is_given_name(word) or len(word) == 1 or not any(map(meanings, verb_stems(said[at])))
        is_talk = (
            word in TITLES or not word.isalpha() or could_be_padding(said, Mention(at, at + 1, REJECTED))
        )
        is_unlike = likeness([word], [self.given[0].text]) < _RESPELT
        return is_given and is_unlike and not is_talk and usual_sort(word) is not Sort.ADJECTIVE

    def _opens(self, names: Sequence[Term]) -> bool:
        is_talk = any(
            t.text == BREAK or (t.is_function_word and t.text not in ("a", "may")) for t in names[1:]
        )
        is_article = names[0].text in ("a", "i") and len(self.given[0].text) > 1
        return not is_talk and not is_article and _same_name(self.given[0], names[0])

    def _rule(self, heard: Sequence[Term]) -> int:
        if not all(map(_same_name, self.given, heard)):
            is_part = all(any(_same_name(own, name) for own in self.given) for name in heard)
            return INCOMPLETE if is_part and len(heard) < len(self.given) else REJECTED
        ours, theirs = (
            set(individuals(" ".join([*(name.text for name in names), self.surname])))
            for names in (self.given, heard)
        )
        drops_name = any(len(name.text) > 1 for name in self.given[len(heard) :])
        may_be_namesake = theirs and not ours & theirs if ours else drops_name  # The two John Adamses.
        return INCOMPLETE if may_be_namesake else ACCEPTED


def read_name(phrase: str, *, has_title: bool = False) -> FullName | None:
    """The person whom a card names by a first name and a surname, if it seems to."""
    named = [term for term in terms(phrase) if term.text != BREAK and not term.forms & {"junior", "senior"}]
    given = [term for at, term in enumerate(named[:-1]) if not at or term.text not in _PARTICLES]
    if not 0 < len(given) <= _MOST_GIVEN or len(surname := named[-1].text) == 1:
        return None
    if any(t.values or (t.is_function_word and t.text not in ("a", "may")) for t in (*given[1:], named[-1])):
        return None
    first = given[0].text
    if known := meanings(phrase):
        is_person = individuals(phrase) and all(one.sort is Sort.PERSON for one in known)
        return FullName(tuple(given), surname, is_sure=True) if is_person else None
    if phrase.split()[-1].islower() and not phrase.islower():
        return None
    if has_title or ("." in phrase and any(len(name.text) == 1 for name in given)):
        return FullName(tuple(given), surname, is_sure=True)
    if is_given_name(first):
        is_thing = is_ordinary(surname) and (usual_sort(surname) is Sort.OBJECT or phrase.islower())
        return FullName(tuple(given), surname, is_sure=not is_thing)
    # Akira Kurosawa and Ridley Scott, but not Lazy Susan, Air France or Sodium Chloride.
    is_surname = individuals(surname, Sort.PERSON) or not (meanings(surname) or is_ordinary(first))
    is_described = given[0].values or usual_sort(first) is Sort.ADJECTIVE or is_region(first)
    if is_surname and not is_described and not phrase.islower() and not phrase.isupper():
        return FullName(tuple(given), surname, is_sure=not (is_ordinary(first) and is_ordinary(surname)))
    return None


def town_and_regions(phrase: str) -> tuple[str, list[str]]:
    """Takes apart "Lima, Peru" and "Lima in Peru". "France, Spain" is a list."""
    town, *places = re.split(", | in (?=[A-Z])", phrase)
    if not places and len(pair := phrase.split()) == 2 and lies_in(*pair):
        return pair[0], pair[1:]
    if not places or "and" in words(phrase):
        return phrase, []
    is_a_region = is_region(places[-1]) or re.search("shire$|County|Province", places[-1])
    is_town = lies_in(town, places[-1]) or (is_a_region and not is_region(town))
    return (town, places) if is_town else (phrase, [])


def without_titles(phrase: str) -> str:
    """Captain America, General Motors and the king cobra keep theirs. "Curie, Marie" is turned round."""
    surname, _, given = phrase.partition(", ")
    if given.isalpha() and is_given_name(given.lower()) and " " not in surname:
        return f"{given} {surname}"
    parts = re.sub("^[Tt]he ", "", phrase).split()
    count = next((n for n, part in enumerate(parts) if not any(t.forms & TITLES for t in terms(part))), 0)
    rest = " ".join(parts[count:])
    if not count or not (said := words(rest)) or said[0] in FUNCTION_WORDS:
        return phrase
    if meanings(phrase) and not individuals(phrase, Sort.PERSON):
        return phrase
    is_adjective = parts[0].lower() in _ALSO_ADJECTIVES and is_ordinary(said[-1])
    is_person = is_given_name(said[0]) or individuals(rest, Sort.PERSON)
    return rest if is_person or (is_name(rest) and not is_adjective and not is_region(rest)) else phrase


def without_sort(phrase: str) -> list[str]:
    """The name without a word like "Mount", "dynasty" or "Airways"."""
    whole = core(phrase)
    first, last = 0, len(whole)
    while last > 1 and whole[last - 1].forms & (_SORTS if phrase.islower() else _SORTS | _ENDINGS):
        last -= 1
    while first < last - 1 and whole[first].forms & _SORTS:
        first += 1
    rest = " ".join(term.text for term in whole[first:last]).removesuffix("'s")
    if last - first == len(whole) or rest in FUNCTION_WORDS:
        return []
    # British Airways is not "British", nor the Panama Canal Panama. Yet the Jordan River is the Jordan.
    if last < len(whole) and whole[last].forms & _ENDINGS:
        return [] if is_region(rest) or usual_sort(rest) is Sort.ADJECTIVE else [rest]
    return [] if is_region(rest) and "university" in words(phrase) else [rest]


def of_country(phrase: str) -> list[str]:
    return [name for country in individuals(phrase, Sort.COUNTRY) for name in country.names]


def other_names(phrase: str) -> Iterator[str]:
    """Its initials, and the fuller and shorter names that the lexicon has for the same person or place."""
    named = [term.text for term in core(phrase) if "junior" not in term.forms]
    initials = "".join(word[0] for word in named).upper()
    found = meanings(phrase)
    usual = found[0].names if found else ()
    if any(term.values for term in core(phrase)):  # Elizabeth I is more than Elizabeth.
        return
    yield from _KNOWN_BY_FIRST_NAME.intersection(named[:1])
    if is_name(phrase) and (len(initials) > 2 or initials in usual):
        yield initials
    if len(named) == 2 and f"{named[0].title()} {named[1]}" in usual and is_ordinary(named[0]):
        yield f"{initials[0]} {named[1]}"  # T. rex
    yield from of_country(phrase)
    bearers = individuals(phrase)
    is_shared = len(individuals(phrase, Sort.PERSON)) > 1  # Which Armstrong?
    if bearers and bearers[0] == found[0] and not (is_shared and found[0].sort is Sort.PERSON):
        for name in usual:
            theirs, ours = set(words(name)), set(words(phrase))
            is_respelt = found[0].sort is Sort.PERSON and len(theirs) > 1 and theirs & ours - TITLES
            if theirs < ours or theirs > ours or is_respelt:
                yield name


def is_name(phrase: str) -> bool:
    """Whether its last word has a capital, as in "Marie Curie" but not in "Milk chocolate"."""
    lettered = [word for word in phrase.split() if word[0].isalpha()]
    return bool(lettered) and lettered[-1][0].isupper()


def is_given_name(word: str) -> bool:
    return word in GIVEN_NAMES or word in _formal_names()


def _same_name(own: Term, heard: Term) -> bool:
    a, b = own.text, heard.text
    if same_term(own, heard) or (min(len(a), len(b)) == 1 and a[0] == b[0]):
        return True
    ours, theirs = (_formal_names().get(name, ()) for name in (a, b))
    if a[:3] == b[:3] and not set(ours).isdisjoint(theirs):  # Jim and Jimmy.
        return True
    # By sound, since Kate is listed under one spelling of Catherine.
    if any(sounds_alike(short, full) for short, fulls in ((a, theirs), (b, ours)) for full in fulls):
        return True
    if (is_given_name(a) and is_given_name(b)) or min(len(a), len(b)) < 4:
        return False
    return likeness([a], [b]) >= (_RESPELT if is_known(b) else _GARBLED)


@cache
def _formal_names() -> dict[str, tuple[str, ...]]:
    """Each given name, with the names that it is short for."""
    from nicknames import name_triplets

    formal: dict[str, tuple[str, ...]] = {}
    for name, relationship, short in name_triplets():
        if relationship == "has_nickname":
            formal.setdefault(name, ())
            formal[short] = (*formal.get(short, ()), name)
    return formal
