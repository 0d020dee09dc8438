"""The names of players and teams, which no dictionary need hold."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from grammars.english import Mention, best_of, core, find, find_parts, likeness, terms
from grammars.english.text import recent, word_set, words
from grammars.english.vocabulary import FUNCTION_WORDS, HESITATIONS
from grammars.english.word_forms import text_at
from grammars.utterance.pieces import attempts, cut
from grammars.utterance.stock_phrases import Role

_AROUND_NAMES = word_set("team player name birthday next first turn go goes got one")
_AROUND_A_LIST = word_set(
    """and then next again first last finally least favourite favorite bottom top the from it that this one
    it's that's was is so okay ok"""
)
# A capital in mid-sentence, or a place in a list, shows that "Will" or "May" is a name.
_MARKED = re.compile(r"(?<=[\w,] )[A-Z]\w+|\w+(?=,| and )|(?<= and )\w+$")
_LIKE_ENOUGH, _CLEAR_LEAD = 0.7, 0.1
_SEPARATOR = re.compile(
    r"[,;:!?&+/\n]|(?<!\b\w)(?<!\b[DM]r)(?<!\bMrs)\.|\b(?:and|plus|with)\b|(?<!\S)n\.?(?= \w)", re.IGNORECASE
)
_AROUND_WORDS = FUNCTION_WORDS | word_set("had got put wrote said words mine okay ok sorry")
_REMARK = re.compile(
    r"\b(?:(?:could|can|do|did|have)n?'t|i'm|i am|we're|(?:hang|hold) on|wait a|give (?:me|us)|that's)\b.*"
)


def match_name(said: str, names: Sequence[str]) -> str | None:
    """The one name that the utterance means, even if misheard."""
    heard = terms(said)
    if exact := [name for name in names if words(name) == words(recent(said)) != []]:
        return (_written_out(said, exact) or exact)[0]
    parts = [part for part in find_parts(names, heard) if not heard[part.start].forms & _AROUND_NAMES]
    attempt = attempts(cut(heard, _mentions(said, names) + parts))[-1]
    if attempt.withdrawn or attempt.hedged:
        return None
    labels = {piece.label for piece in attempt.content} - {-1}
    others = [p.text for p in attempt.content if p.role is Role.WORD and not p.is_one_of(_AROUND_NAMES)]
    if labels:
        return names[labels.pop()] if len(labels) == 1 and len(others) <= 2 else None
    return _nearest(" ".join(others).split(), names) if 0 < len(others) <= 3 else None


def find_names(said: str, names: Sequence[str]) -> list[str]:
    """The names that are clearly said anywhere in the talk, in order, each once."""
    pieces = cut(terms(said), _mentions(said, names))
    return list(dict.fromkeys(names[piece.label] for piece in pieces if piece.role is Role.MENTION))


def list_names(said: str, names: Sequence[str]) -> list[str]:
    """The names in a list of them, repeats included. None if the words are talk that mentions someone."""
    spoken = [word for word in words(recent(said)) if word not in HESITATIONS]
    mentions = _mentions(said, names)
    named = {index for mention in mentions for index in range(mention.start, mention.end)}
    others = [term.text for index, term in enumerate(terms(said)) if index not in named]
    if not mentions:
        return list(filter(None, [match_name(said, names) if len(spoken) == 1 else None]))
    is_a_list = "gave" in others or (_AROUND_A_LIST | HESITATIONS).issuperset(words(" ".join(others)))
    return [names[mention.label] for mention in mentions] if is_a_list else []


def split_words(said: str) -> list[str]:
    """The things in a list that nothing is known of beforehand: "I had a cow, pigs and ice cream"."""
    said = recent(said)
    has_commas = "," in said.strip(" ,")
    found: list[str] = []
    for part in _SEPARATOR.split(said):
        text = " ".join(words(part))
        _, denial, denied = text.partition("not ")
        if denial and denied in found:
            found.remove(denied)
            continue
        spoken = [word for word in words(_REMARK.sub("", text)) if word not in _AROUND_WORDS]
        found += [" ".join(spoken)] if has_commas and 0 < len(spoken) <= 2 else spoken
    return list(dict.fromkeys(found))


def _mentions(said: str, names: Sequence[str]) -> list[Mention]:
    heard = terms(said)
    found = [mention for label, name in enumerate(names) for mention in find(name, heard, label)]
    spans = [(m.start, m.end, m.looseness) for m in found]
    # Matching drops accents and vowel signs, which may be all that tells two names apart.
    written = _written_out(said, names)
    found = [m for m in found if spans.count((m.start, m.end, m.looseness)) == 1 or names[m.label] in written]
    marked = words(" ".join(_MARKED.findall(recent(said))))

    def is_a_name(mention: Mention) -> bool:
        before, after = text_at(heard, mention.start - 1), text_at(heard, mention.end)
        is_a_team = before == "team" or (before, after) == ("the", "team")  # "Team A", "the A team"
        return mention.looseness == 0 and (is_a_team or heard[mention.start].text in marked)

    return best_of(replace(mention, firm=is_a_name(mention)) for mention in found)


def _written_out(said: str, names: Sequence[str]) -> list[str]:
    text = f" {re.sub('[,.!?]', ' ', recent(said).casefold())} "
    return [name for name in names if f" {name.casefold()} " in text]


def _nearest(heard: list[str], names: Sequence[str]) -> str | None:
    scores = {name: _closeness(heard, name) for name in names}
    best = max(scores.values(), default=0.0)
    close = [name for name, score in scores.items() if best - score < _CLEAR_LEAD]
    return close[0] if best >= _LIKE_ENOUGH and len(close) == 1 else None


def _closeness(heard: list[str], name: str) -> float:
    own = [word for term in core(name) if term.text != "team" for word in term.text.split()]
    if not own or any(word.isdigit() for word in own):
        return 0.0
    return max(likeness(heard, own), Levenshtein.normalized_similarity("".join(heard), "".join(own)))
