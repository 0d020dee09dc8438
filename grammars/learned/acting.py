"""From the clauses that steer to their acts. The model says what is done; the words say to whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars.acts import Act, Do, Ref, Who
from grammars.company import as_name
from grammars.english.text import words
from grammars.learned import times
from grammars.learned.clause import Clause
from grammars.learned.masking import MaskedWord

_POINTERS = {
    word: ref
    for ref, pointers in {
        Ref.ME: "i im me my mine myself yours",
        Ref.US: "we were us our ours",
        Ref.THEM: "he hes him his she shes her hers who whos they theyre them their",
        Ref.OTHERS: "other others rest",
        Ref.ALL: "all both each every everyone everybody whole",
    }.items()
    for word in pointers.split()
}
_SEVERAL = re.compile(r"\b(?:they|theyre|them|their|both|all|are)\b")
_NEED_A_NUMBER = {Do.MINUTES, Do.UNTIL, Do.QUESTIONS, Do.COUNT, Do.AGE, Do.TIMER, Do.TEAMS}
_NEED_SOMEONE = {Do.PLAYERS, Do.JOIN, Do.LATE, Do.LEAVE, Do.REPLACE, Do.APART, Do.MOVE, Do.SWAP, Do.FIRST}
_NEED_SOMEONE |= {Do.AGE, Do.POINTS, Do.AWARD}
_OF_SOMEONE = _NEED_SOMEONE | {Do.TEAM, Do.TEAM_NAME, Do.RENAME, Do.SIT_OUT, Do.LEVEL}
_OF_SOMEONE |= {Do.BY_EAR, Do.BY_EYE, Do.DRIVER}
_LEAST_LIKELY, _LIKELY, _SURE = 0.3, 0.5, 0.85


def read_acts(clauses: Sequence[tuple[Clause, str, float]]) -> tuple[Act, ...]:
    """Each clause comes with its label, and the probability that it steers."""
    acts: list[Act] = []
    begun: dict[str, Sequence[tuple[str, list[MaskedWord]]]] = {}  # "Two points", before "to Ann"
    # A doubtful clause must not cost the sure ones beside it.
    least = _LIKELY if any(chance >= _LIKELY for _, _, chance in clauses) else _LEAST_LIKELY
    for clause, label, chance in (entry for entry in clauses if entry[2] >= least):
        if label == "more":
            side = next((place for place in reversed(range(len(acts))) if acts[place].do is Do.TEAM), None)
            if side is not None:
                acts[side] = replace(acts[side], who=acts[side].who + _people(clause, Do.TEAM, acts))
            continue
        clause = replace(clause, slots=[*begun.get(label, ()), *clause.slots])
        whole = list(filter(_is_whole, _acts(clause, label, chance, acts)))
        begun = {} if whole else {label: clause.slots}
        for act in whole:
            if acts and _echoes(acts[-1], act):
                acts[-1] = replace(
                    act if act.who else acts[-1], probability=max(chance, acts[-1].probability)
                )
            else:
                acts.append(act)
    is_of_use = any(act.do is not Do.CANNOT for act in acts)
    return _with_one_roll_call(
        [a for a in acts if a.do is not Do.CANNOT or not is_of_use or a.probability >= _SURE]
    )


def _acts(clause: Clause, label: str, probability: float, before: Sequence[Act]) -> Iterator[Act]:
    kind, _, value = label.partition("=")
    do = Do.PLAYERS if kind == "children" else Do(kind)
    numbers = [[word.token.word for word in filler] for filler in clause.filling("n")]
    number = _number(do, numbers[-1]) if numbers and do in {*_NEED_A_NUMBER, Do.POINTS} else None
    if do in _NEED_SOMEONE and not clause.filling("who", "me", "kin", "to", "team"):
        clause = replace(clause, slots=[*clause.slots, *_likeliest_person(clause)])
    who = _people(clause, do, before) if do in _OF_SOMEONE else ()
    to = next((_who("to", filler) for filler in reversed(clause.filling("to"))), None)
    team = next((_name(filler) for filler in reversed(clause.filling("team"))), "")
    act = Act(do, value, who, to, team, number, probability)
    match do:
        case Do.AGE:  # "Ann and Bob, six and nine"
            who = who or _mentioned(before)[-max(len(numbers), 1) :]
            ages = (
                [times.count(said) for said in numbers] if len(numbers) == len(who) else [number] * len(who)
            )
            yield from (replace(act, who=(one,), number=age) for one, age in zip(who, ages, strict=True))
        case Do.POINTS:  # "Take two off Ann and give them to Bob"
            last = before[-1].number if before and before[-1].do is Do.POINTS else None
            size = number or (last if last and (last < 0) == (value == "give") else 1)
            yield replace(act, value="", number=abs(size) * (1 if value == "give" else -1))
        case Do.TEAM:
            for side in _sides(clause):
                names = map(_name, side.filling("team"))
                yield replace(act, who=_people(side, do, before), team=next(names, ""))
        case Do.BY_EAR | Do.BY_EYE | Do.DRIVER | Do.LEVEL if not who and value in ("on", "kids"):
            yield replace(act, who=_mentioned(before)[-1:])
        case _:
            yield act
    if kind == "children":
        yield replace(act, do=Do.LEVEL, value="kids")


def _likeliest_person(clause: Clause) -> list[tuple[str, list[MaskedWord]]]:
    """The act is about someone, so a known name needs less to be taken for them."""
    known = [
        word
        for word, roles in zip(clause.words, clause.roles, strict=True)
        if word.known and roles["who"] >= _LEAST_LIKELY
    ]
    return [("who", [word]) for word in known[:1]]


def _sides(clause: Clause) -> list[Clause]:
    """A team has one name, so "Ann and Bob are the Owls and Cy and Di are the Bats" is two."""
    sides: list[Clause] = []
    for role, filler in clause.slots:
        roles = [role for role, _ in sides[-1].slots] if sides else []
        names_come_last = len(clause.filling("team")) > 1 and roles[:1] != ["team"]
        if not sides or ("team" in roles and (role == "team" or names_come_last)):
            sides.append(replace(clause, slots=[]))
        sides[-1] = replace(sides[-1], slots=[*sides[-1].slots, (role, filler)])
    return sides


def _number(do: Do, said: Sequence[str]) -> int | None:
    match do:
        case Do.MINUTES:
            return (times.seconds(said, times.MINUTE) or 0) // times.MINUTE or None
        case Do.TIMER:
            return times.seconds(said, 1)
        case Do.UNTIL:
            return times.clock_time(said)
    return times.count(said)


def _people(clause: Clause, do: Do, before: Sequence[Act]) -> tuple[Who, ...]:
    """With "she" or "they" put for those just named in the same utterance."""
    people: list[Who] = []
    said = " ".join(word.text for word in clause.words)
    for role, filler in clause.slots:
        if role not in ("who", "me", "kin"):
            continue
        who, earlier = _who(role, filler), _mentioned(before)
        points_back = who.ref is Ref.THEM or (who.ref is Ref.ALL and do is Do.AGE)
        if not points_back or not (earlier or people):
            people.append(who)
        elif not people:
            is_a_pair = "both" in said.split() or len(clause.filling("n")) == 2
            people += earlier[-2:] if is_a_pair else earlier if _SEVERAL.search(said) else earlier[-1:]
    # Only a list can hold one name twice, and then it means two people.
    return tuple(people if do in (Do.PLAYERS, Do.TEAM) else dict.fromkeys(people))


def _mentioned(acts: Sequence[Act]) -> tuple[Who, ...]:
    """The people of the latest act to name any, but for the speaker."""
    groups = (
        (act.to,) if act.do in (Do.RENAME, Do.REPLACE) and act.to else act.who for act in reversed(acts)
    )
    return next(filter(None, (tuple(who for who in group if who.ref is None) for group in groups)), ())


def _who(role: str, filler: list[MaskedWord]) -> Who:
    if role == "kin":
        return Who(relation=" ".join(word.text for word in filler))
    if ref := _POINTERS.get(filler[0].text):
        return Who(ref=ref)
    return Who(_name(filler), Ref.ME if role == "me" else None)


def _name(filler: list[MaskedWord]) -> str:
    if len(filler) == 1 and filler[0].known:
        return filler[0].known
    written = {word.token.start: word.token.written for word in filler}
    if re.search("[&+/]", text := " ".join(written.values())):
        text = " ".join(words(" ".join(word.token.word for word in filler)))
    return as_name(text)


def _is_whole(act: Act) -> bool:
    return not (
        (act.number is None and act.do in _NEED_A_NUMBER and act.value in ("", "more"))
        or (act.do in _NEED_SOMEONE and not act.who)
        or (act.do in (Do.RENAME, Do.REPLACE) and not act.to)
        or (act.do is Do.TEAM_NAME and not act.team)
    )


def _echoes(one: Act, other: Act) -> bool:
    """Whether they say one thing twice: "Ann is blind, she can't see"."""
    is_same = one == other or (not (one.who and other.who) and replace(one, who=()) == replace(other, who=()))
    return is_same and one.do not in (Do.POINTS, Do.PLAYERS)


def _with_one_roll_call(acts: list[Act]) -> tuple[Act, ...]:
    """The lists of players become one, and "me" gets the name that the speaker gave."""
    speakers = {who for act in acts for who in act.who if who.ref is Ref.ME and who.name}
    if len(speakers) == 1:
        (me,) = speakers
        acts = [replace(act, who=tuple(me if who.ref is Ref.ME else who for who in act.who)) for act in acts]
    calls = [act for act in acts if act.do is Do.PLAYERS]
    placed = {who for act in acts if act.do in (Do.TEAM, Do.JOIN) for who in act.who if who.ref is Ref.ME}
    called: list[Who] = []
    for who in (who for call in calls for who in call.who):
        if who.ref is not Ref.ME or who not in (*called, *placed):
            called.append(who)
    rest = [act for act in acts if act.do is not Do.PLAYERS]
    if called:
        probability = min(call.probability for call in calls)
        rest.insert(acts.index(calls[0]), Act(Do.PLAYERS, who=tuple(called), probability=probability))
    return tuple(rest)
