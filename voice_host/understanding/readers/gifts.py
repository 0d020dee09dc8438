"""Whoonu's gifts: picked from a hand, or put in order. A plain list needs no model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from grammars.acts import Placing, Setting
from grammars.english import words
from grammars.learned import Paraphraser
from grammars.lists import Listed, RankingSaid, as_picks, as_ranking, plain_list, tagged_list
from grammars.requests import Intent
from grammars.utterance import Utterance
from voice_host.meaning import Order, Pick, Reply
from voice_host.understanding.expectation import Expectation, WantsOrder, WantsPick
from voice_host.understanding.scores import CERTAIN, FIRM, LIKELY, UNCHECKED, Reading

_A_THING = "kites"  # Any will do: the model is given one stand-in for them all.


def read_gifts(said: Utterance, wanted: WantsPick | WantsOrder, expected: Expectation) -> Iterator[Reading]:
    if said.answer == "" and Intent.YES in expected.replies:
        yield Reading(Reply(Intent.YES), CERTAIN)
    elif meaning := _meaning(plain_list(wanted.things, said.said, _placed(wanted)), said, wanted):
        is_its_name = any(tuple(words(thing)) == said.words for thing in wanted.things)  # It may be "help".
        yield Reading(meaning, CERTAIN if is_its_name else FIRM)


def read_tagged_gifts(
    said: Utterance, wanted: WantsPick | WantsOrder, expected: Expectation, model: Paraphraser
) -> Iterator[Reading]:
    tag = partial(_roles, model, Setting("things", expected.players, things=(_A_THING,)))
    listed, likelihood = tagged_list(
        wanted.things, said.said, tag, _placed(wanted), is_ranking=isinstance(wanted, WantsOrder)
    )
    if meaning := _meaning(listed, said, wanted, doubtful=likelihood < UNCHECKED):
        yield Reading(meaning, min(likelihood, LIKELY))


def _roles(model: Paraphraser, setting: Setting, said: Sequence[str | None]) -> list[Mapping[str, float]]:
    spelled = [word or _A_THING for word in said]
    clauses = model.hear(" ".join(spelled), setting).clauses
    tagged = [pair for clause in clauses for pair in zip(clause.words, clause.roles, strict=True)]
    roles = {word.token.start: chances for word, chances in reversed(tagged)}
    starts = accumulate((len(word) + 1 for word in spelled[:-1]), initial=0)
    return [roles.get(at, {}) for at in starts]


def _meaning(
    listed: Sequence[Listed], said: Utterance, wanted: WantsPick | WantsOrder, *, doubtful: bool = False
) -> Pick | Order | None:
    if isinstance(wanted, WantsPick):
        muses = any(one.placing is Placing.MAYBE for one in listed)
        return Pick(picks, doubtful or muses, said.amends) if (picks := as_picks(listed)) else None
    ranking = as_ranking(listed, len(wanted.things), wanted.placed, upwards=wanted.upwards)
    if ranking == RankingSaid():
        return None
    # A whole order is read back in any case.
    return Order(replace(ranking, doubtful=True) if doubtful and len(listed) < 2 else ranking)


def _placed(wanted: WantsPick | WantsOrder) -> tuple[int, ...]:
    return wanted.placed if isinstance(wanted, WantsOrder) else ()
