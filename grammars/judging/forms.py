"""All that may be said for a card's answer, worked out once from the card."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from grammars.english import lexicon
from grammars.english.matching import ACCEPTED, INCOMPLETE, REJECTED, Mention, core, find, find_shuffled
from grammars.english.printed import read_printed
from grammars.english.text import BREAK, tokens, word_set, words
from grammars.english.vocabulary import TITLES
from grammars.english.word_forms import Term
from grammars.judging import names
from grammars.judging.answers import AnswerKey
from grammars.judging.figures import Figure, bare_number, find_figure, read_figures

PREPOSITIONS = word_set("in inside on at by from with through using via during to for")
_LEAD_IN = re.compile(
    rf"(?:{'|'.join(sorted(PREPOSITIONS))}|it['\u2019]s|it is|they are"
    r"|the (?:colou?r|letter|number|element|year|word|(?:city|state|month|house|republic|kingdom) of)) (.+)",
    re.IGNORECASE,
)
_SAME_OPENINGS = (
    ("more than", "over", "above", "greater than", "at least"),
    ("less than", "fewer than", "under", "below", "beneath", "underneath"),
)


class AnswerForms:
    def __init__(self, accepted: tuple[str, ...], rejected: tuple[str, ...]) -> None:
        cards = [read_printed(text) for text in accepted]
        notes = [note for card in cards for note in card.notes]
        # The card's own answers without their notes, and then with them, which a player may type just so.
        self.answers = [_spelled_if_symbol(phrase) for card in cards for phrase in card.accepted]
        self.printed = [
            text
            for text, card in zip(accepted, cards, strict=True)
            if text != card.aloud and not card.aloud.endswith(" factorial")
        ]
        # All true of the answer.
        self.own = [term for text in (*self.answers, *notes) for term in core(text)]
        self.doubtful = [name for card in cards for name in card.doubtful]
        self.rejected = [phrase for text in rejected for phrase in read_printed(text).accepted]
        self.rejected += [phrase for card in cards for phrase in card.rejected]
        self.regions = [place for note in notes if lexicon.is_region(place := note.removeprefix("in "))]
        self.figures: list[Figure] = []
        self.people: list[names.FullName] = []
        # A whole form is right on any card. A short one answers a question, but wins no guessing card.
        self.whole = _once([*self.answers, *(name for one in self.answers for name in names.of_country(one))])
        short = [form for answer in self.answers for form in self._take_apart(answer)]
        self.short = _once([*self.whole, *short])[len(self.whole) :]
        self.lists = _once(phrase for one in self.answers if not read_figures(one) for phrase in _lists(one))

    def _take_apart(self, answer: str) -> list[str]:
        """Notes the figures, the person or the regions that it names, and gives its short forms."""
        lead_in = None if _is_title(answer) else _LEAD_IN.fullmatch(answer)
        bare = lead_in[1] if lead_in and " until " not in answer else answer
        if found := read_figures(bare):
            self.figures += found
            return [*bare_number(bare, found[0]), *_other_wordings(bare)]
        town, places = names.town_and_regions(bare)
        self.regions += places
        untitled, shorter = names.without_titles(town), names.without_sort(town)
        person = None if places else names.read_name(untitled, has_title=untitled != town)
        if person and not (shorter and (len(person.given) > 1 or not person.is_sure)):  # Ford Motor Company.
            self.people.append(person)
            shorter = [person.surname] if person.is_sure else []
        return [bare, town, untitled, *shorter, *names.other_names(town), *_other_wordings(bare)]

    def describe(self, *, guessed: bool) -> str:
        """For a deck's author. Plurals, numbers in words and lists in another order go without saying."""
        parts = {
            "right": self.whole if guessed else (*self.whole, *self.short),
            "unsure": () if guessed else self.doubtful,
            "not right": self.rejected,
        }
        return "; ".join(f"{verdict}: {' | '.join(forms)}" for verdict, forms in parts.items() if forms)

    def named_in(self, said: Sequence[Term]) -> list[Mention]:
        """Where an answer is said in full. The accepted come first, so that they win a tie."""
        found = _find_all((*self.whole, *self.printed), said, ACCEPTED)
        found += [mention for phrase in self.lists for mention in _turned_round(phrase, said)]
        return found + _find_all(self.rejected, said, REJECTED)

    def answered_in(self, said: Sequence[Term]) -> list[Mention]:
        """Also where one is said in short or in other terms, and where a rival to it is."""
        found = [replace(m, looseness=4, partial=True) for m in _find_all(self.short, said, ACCEPTED)]
        found += [mention for figure in self.figures for mention in find_figure(figure, said)]
        found += [mention for person in self.people for mention in person.find(said)]
        found = self.named_in(said) + sorted(found, key=lambda mention: mention.label)
        return found or _find_all(self.doubtful, said, INCOMPLETE)


_answer_forms = lru_cache(maxsize=256)(AnswerForms)


def answer_forms(key: AnswerKey) -> AnswerForms:
    return _answer_forms((key.answer, *key.accept), tuple(key.reject))


def _is_title(phrase: str) -> bool:
    """Whether its opening "On" or "In" belongs to it. "In Peru" and "In the Alps" are mere answers."""
    capitals = [word.lower() for word in phrase.split()[1:] if word[0].isupper()]
    return phrase[:1].isupper() and len(capitals) > 1 and all(map(lexicon.is_ordinary, capitals))


def _spelled_if_symbol(phrase: str) -> str:
    """Silicon's "Si" is two letters, and does not sound like C."""
    is_short = re.fullmatch("[A-Z][a-z]", phrase)
    senses = lexicon.meanings(phrase) if is_short else ()
    is_symbol = any(phrase in one.names and one.names[-1].startswith("atomic number") for one in senses)
    return " ".join(phrase.upper()) if is_symbol else phrase


def _other_wordings(phrase: str) -> Iterator[str]:
    for openings in _SAME_OPENINGS:
        for own in openings:
            if phrase.lower().startswith(f"{own} ") and not phrase.istitle():
                yield from (other + phrase[len(own) :] for other in openings)
    if pair := re.fullmatch(r"(\d+|[A-Z][a-z]*) ?[-:\u2013] ?(\d|\d*[1-9]\d|[A-Z][a-z]*)", phrase):
        yield from (f"{pair[1]} {link} {pair[2]}" for link in ("to", "by", "through"))
    if len(words(subtitle := phrase.partition(": ")[2])) > 1:
        yield subtitle
    styled = re.fullmatch(r"([A-Z][\w ]+), (?:the )?(\w+) of .+", phrase)
    if styled and styled[2].lower() in TITLES:
        yield styled[1]  # Diana, Princess of Wales.
    yield from (phrase.replace("square root", "root"), re.sub(" BC$", " BCE", phrase))
    if hundreds_of := re.fullmatch(r"(?:[Tt]he )?(1\d)00'?s", phrase):
        yield from (f"{int(hundreds_of[1]) + 1}th century", f"{hundreds_of[1]} hundreds")
    if len(whole := core(phrase)) == 2 and whole[0].ordinal and whole[1].text == "century":
        hundreds = max(whole[0].values) - 1
        yield from (whole[0].text, f"{hundreds}00s", f"{hundreds} hundreds")


def _lists(phrase: str) -> Iterator[str]:
    """Lists may be turned round, with their people cut to surnames. Milk chocolate is not chocolate milk."""
    is_numbered = names.is_name(phrase) and any(term.values for term in core(phrase))  # The Second World War.
    if is_numbered or not {"and", "of", "or", BREAK}.isdisjoint(tokens(phrase)):
        yield re.sub("^(?:[Ff]rom|[Ii]n|[Oo]n) ", "", phrase)
    if re.search(" (?:and|&) ", phrase):
        items = re.split(r",? (?:and|&) |, ", phrase)
        yield " and ".join(person.surname if (person := names.read_name(item)) else item for item in items)


def _once(phrases: Iterable[str]) -> tuple[str, ...]:
    first: dict[tuple[Term, ...], str] = {}
    for phrase in phrases:
        first.setdefault(core(phrase), phrase)
    return tuple(first.values())


def _find_all(phrases: Iterable[str], said: Sequence[Term], label: int) -> list[Mention]:
    return [mention for phrase in phrases for mention in find(phrase, said, label)]


def _turned_round(phrase: str, said: Sequence[Term]) -> Iterator[Mention]:
    """Oxford University is the University of Oxford, but the heart of kings is not the king of hearts."""
    for mention in find_shuffled(phrase, said, ACCEPTED):
        keeps_of = "of" in words(phrase) and any(t.text == "of" for t in said[mention.start : mention.end])
        if not keeps_of or "and" in words(phrase):
            yield mention
