"""From the labels that the model knows to what they mean now. Most are acts or intents."""

import re
from collections import defaultdict

from grammars.acts import Do, Setting
from grammars.learned.clause import Chances
from grammars.requests import ANYTIME

TALK = "-"
# These bring the question its content: an answer that is put forward or settled on, a name, a Whoonu thing.
GUESSING, COMMIT, LOCK, NAMING, PICKING = CONTENT = ("guessing", "commit", "lock", "naming", "picking")
# "children" is a list of players who are, and "more" the rest of a team after a remark on one of them.
ACTS = frozenset({*Do, "children", "more"} - {Do.YES, Do.NO})

# The labels of the intents whose names an act has.
INTENTS = {"move_on": "move", "who_plays": "teams"}

# What a label means when it is not open itself: the first of these that is.
_OTHERWISE = {
    "again": ("repeat",),
    "another_game": ("change_game",),
    "done": ("ready", "goodbye"),
    "goodbye": ("quit",),
    "keep": ("yes",),
    "show": ("again",),
    "start_over": ("start_again",),
}
# What a label means at one moment, whatever else is open.
_AT = {
    "confirm": {"keep": "no", "drop": "yes", "wait": "no", "ready": "yes", LOCK: "yes"},
    "resume": {"ready": "resume", "play_again": "resume", "start_over": "resume"},
    "ready": {"repeat": "again", "resume": "ready", "timer=on": "ready"},
    "deck": {"got_it": "we_were_right"},
    "game": {"my_hand": "help", "choices": "help", "another_game": "help"},
    "topic": {"change_topic": NAMING, "change_topic=any": "any", "game=any": "any"},
    "gift": {"skip": "redeal", "choices": "my_hand", "again": "my_hand"},
    "play_again": {
        "quit": "goodbye",
        "stop": "goodbye",
        "last_round": "play_again",
        "start_over": "play_again",
    },
}
# Asking for quiet, or for a moment. Between friends it is talk; said to the host, or in a car, it is a pause.
_CALLS_FOR_QUIET = ("hush", "wait", "road")
# A driver's call for quiet must not rest on the model alone.
_CALL_FOR_QUIET = re.compile(
    r"^(?:wait|stop|hang on|hold on|hold up|whoa|quiet|shh+|not now)\b"
    r"|\b(?:shut up|(?:be|keep) quiet|stop talking|pipe down|shush|hush)\b",
    re.IGNORECASE,
)
# Intents that come to the same thing, so that doubt between them is no doubt.
_KIN = (
    {"yes", "ready", "done"},
    {"yes", "play_again"},
    {"yes", "got_it"},
    {"no", "missed"},
    {"no", "goodbye"},
    {"no", "nobody", "any"},
    {"repeat", "again", "choices"},
    {"help", "rules", "tutorial", "explain"},
    {"whose_turn", "who_next"},
    {"score", "where"},
    {"pass", "tell_answer"},
    {"last_answer", "tell_answer"},
    {"we_were_right", "mark_right"},
    {"that_was_wrong", "mark_wrong"},
)
# The model learnt from wordings of every label alike. A reply that was asked for is likelier than that.
_ASKED_FOR, _NOT_OPEN, _IN_A_CAR, _CALLED_FOR = 3.0, 0.3, 3.0, 30.0
_DECLINING = ("any", "nobody")  # Open, but not what was asked for.
_MOST = 6


def weighed(labels: Chances, said: str, setting: Setting) -> list[tuple[str, float]]:
    """What one clause may mean now, the likeliest first, each with its probability."""
    weights: dict[str, float] = defaultdict(float)
    for label, weight in labels.items():
        meant = _meant(label, setting)
        name = (meant or TALK).partition("=")[0]
        if meant is None or (meant == TALK and setting.addressed):
            weight *= _NOT_OPEN
        elif name == "pause" and setting.car:
            weight *= _CALLED_FOR if _CALL_FOR_QUIET.search(said) else _IN_A_CAR
        elif name in setting.intents and name not in (*ACTS, *_DECLINING):
            weight *= _ASKED_FOR if name not in ANYTIME or name == setting.question else 1
        weights[meant or TALK] += weight
    total, found = sum(weights.values()), dict[str, float]()
    for meant in sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST]:
        kin = next((other for other in found if are_kin(other, meant)), meant)
        found[kin] = found.get(kin, 0.0) + weights[meant] / total
    return sorted(found.items(), key=lambda entry: -entry[1])


def _meant(label: str, setting: Setting) -> str | None:
    """None if it stands for nothing that is open."""
    label = _AT.get(setting.question, {}).get(label, label)
    name, sign, value = label.partition("=")
    if name == LOCK and "yes" in setting.intents:
        return "yes"
    if name in (TALK, *CONTENT, *ACTS):
        return label
    if name in _CALLS_FOR_QUIET and (setting.car or setting.addressed):
        name = "pause"
    meanings = (one for one in (name, *_OTHERWISE.get(name, ())) if INTENTS.get(one, one) in setting.intents)
    return next((f"{one}{sign}{value}" for one in meanings), None)


def is_an_act(meant: str) -> bool:
    return meant.partition("=")[0] in ACTS


def are_kin(one: str, other: str) -> bool:
    return any({one, other} <= kin for kin in _KIN)
