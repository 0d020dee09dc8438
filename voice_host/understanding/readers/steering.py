"""Acts that steer the evening: who plays, what, for how long and how hard."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from grammars.acts import Act, Do, Setting
from grammars.company import plain_acts
from grammars.requests import Asked, Intent
from grammars.utterance import Utterance
from grammars.utterance.pieces import revise
from voice_host.meaning import Acts, Meaning, Reply
from voice_host.understanding.arbiter import STEERS
from voice_host.understanding.expectation import Expectation, WantsNames, WantsOrder, WantsPick
from voice_host.understanding.readers.templates import as_meaning
from voice_host.understanding.scores import UNCHECKED, Reading, loose

# Said alone, these acts are a stock phrase, and the trace names them so.
_STOCK = {
    (Do.TEAMS, "shuffle"): "shuffle_teams",
    (Do.TEAMS, "same"): "same_players",
    (Do.TEAMS, "one"): "one_team",
    **{(Do.TIMER, value): f"timer_{value}" for value in ("longer", "shorter", "off", "on")},
}


def read_set_up(said: Utterance, expected: Expectation, *, has_model: bool) -> Iterator[Reading]:
    """A plain list of names. Beside the model it is a last resort, for names typed with their capitals."""
    is_asked = isinstance(expected.wanted, WantsNames)
    if has_model and not (is_asked and not said.spoken and said.text[:1].isupper()):
        return
    acts = corrected_acts(said, expected, plain_acts)
    # Unless it was asked for, any stray word can pass for one name.
    if acts and (is_asked or sum(len(act.who) for act in acts) > 1):
        yield Reading(Acts(acts, said.woken), STEERS if has_model else loose(said))


def setting_of(expected: Expectation, said: Utterance) -> Setting:
    things = expected.wanted.things if isinstance(expected.wanted, WantsPick | WantsOrder) else ()
    players, addressed = (*expected.players, *expected.late), said.woken or expected.addressed
    intents = expected.grammar.intents
    return Setting(expected.moment, players, expected.teams, things, intents, addressed, expected.car)


def corrected_acts(
    said: Utterance, expected: Expectation, read: Callable[[str, Setting], tuple[Act, ...]]
) -> tuple[Act, ...]:
    """Names alone after a cue stand in for the last that were said: "Ann, Bob and Carl, sorry, Dave"."""
    setting = setting_of(expected, said)
    first, *later = map(said.written, said.attempts)
    acts = read(first, setting) if first and later else ()
    for attempt in later:
        match acts, read(attempt, replace(setting, question="players")):
            case (*kept, last), (Act(Do.PLAYERS, who=names),) if last.who:
                acts = (*kept, replace(last, who=tuple(revise(last.who, names))))
            case _:
                return read(said.said, setting)
    return acts or read(said.said, setting)


def as_steering(acts: tuple[Act, ...], said: Utterance, expected: Expectation) -> Meaning:
    slots = {str(act.do): act.value for act in acts}
    is_doubtful = any(act.probability < UNCHECKED for act in acts)
    if (
        Intent.GAME in expected.all_replies
        and slots.get(Do.GAME, "any") not in ("any", "that")
        and {*slots} <= {Do.GAME, Do.LENGTH}
    ):
        return Reply(Intent.GAME, slots, said.woken)
    stock = _STOCK.get((acts[0].do, acts[0].value), "")
    if len(acts) == 1 and stock in expected.grammar.intents:
        return as_meaning(Asked(stock, {}, said.woken), expected, doubtful=is_doubtful)
    return Acts(acts, said.woken, is_doubtful)
