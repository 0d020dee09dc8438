"""Trials of hearing: a card, and the sound of a table that answers it.

Each set takes a half of the recordings, and gives its trials in an order that is a fair sample however
it is cut short.
"""

import json
import random
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

import numpy as np

from audio.clip import Clip, Samples, join
from audio.recognizers import RATE
from engine import Activity
from grammars.english import likeness
from grammars.requests import CHANGES_GAME
from harness.recordings import (
    HALVES,
    SPEECH,
    answers,
    commands_set,
    in_a_room,
    levelled,
    recordings,
    talk,
)
from harness.speakers import speak
from voice_host.demo.dialogues import expectation_on
from voice_host.meaning import Command
from voice_host.understanding.understand import understand

HELD_OUT = ("cori", "rms")  # the synthetic voices that the models were not trained on

LEAD_IN = 1.0  # seconds of thought
_CHOICES = (("yes", "no"), ("one", "two", "three", "four"))
_ALIKE_LETTERS = ("bcdegptvz", "mn", "fsx", "ajk", "iyr", "qu", "lo")
_ALIKE_NUMBERS = (
    *("thirteen thirty", "fourteen forty", "fifteen fifty", "sixteen sixty", "seventeen seventy"),
    *("nineteen ninety", "five nine", "two three", "six seven", "one four", "twelve twenty", "eight eighty"),
)
_TWO_PARTS = (
    ("nineteen", "sixty nine"),
    ("the Great Wall", "of China"),
    ("Leonardo", "da Vinci"),
    ("three hundred", "and sixty five"),
    ("South", "Africa"),
)


@dataclass(frozen=True)
class Voice:
    samples: Samples
    gap: float = 0.0  # from the end of the speech before it to the start of its own
    counts: bool = True  # False for talk, from whose end no reply is timed


@dataclass(frozen=True)
class Trial:
    card: dict[str, str]  # as a row of a deck
    said: str
    voices: Callable[[random.Random], list[Voice]]
    intent: str = ""  # of a request, which is right if it is traced so


def mixed(trial: Trial, noise: Samples, scene: str, half: str, seed: str) -> tuple[Clip, float]:
    """The trial over the noise, which goes on long after it, and the time at which its answer ends."""
    voices, ended = staged(trial, scene, half, f"{half} {seed}")
    sound = np.take(noise, (np.arange(len(voices) + 20 * RATE) + zlib.crc32(seed.encode())) % len(noise))
    sound[: len(voices)] += voices
    return Clip(sound, RATE), ended


def staged(trial: Trial, scene: str, half: str, seed: str) -> tuple[Samples, float]:
    """The voices alone, and the time at which the last one that counts ends."""
    pick = random.Random(seed)
    voices = trial.voices(pick)
    if scene == "teammates":
        before, after = (row.samples() for row in pick.sample(recordings(half, "chatter"), 2))
        first, *rest = voices
        voices = [
            Voice(before, counts=False),
            Voice(first.samples, pick.uniform(0, 0.4)),
            *rest,
            Voice(after, pick.uniform(0.2, 0.6), counts=False),
        ]
    sound, spoken_until, ended = np.zeros(0, np.float32), LEAD_IN, LEAD_IN
    for number, voice in enumerate(voices):
        begins, ends = _extent(voice.samples)
        start = max(0.0, spoken_until + voice.gap - begins)
        samples = np.pad(voice.samples, (0, RATE // 2))
        samples = samples if scene in ("close", "distant") else in_a_room(samples, half, f"{seed} {number}")
        samples = np.pad(levelled(samples), (round(start * RATE), 0))
        size = max(len(sound), len(samples))
        sound = np.pad(sound, (0, size - len(sound))) + np.pad(samples, (0, size - len(samples)))
        spoken_until = start + ends
        ended = spoken_until if voice.counts else ended
    return sound.astype(np.float32), ended


def _extent(samples: Samples) -> tuple[float, float]:
    """When the speech begins and ends: the 10 ms frames within 25 dB of the loudest."""
    power = np.square(samples[: len(samples) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 300)
    return loud[0] / 100, (loud[-1] + 1) / 100


def _synthetic(text: str, voice: str) -> Samples:
    return levelled(speak(text, voice).resampled(RATE).samples)


def _committed(row, answer: str, **columns: str) -> Trial:
    """A synthetic "final answer", and then a real person."""

    def voices(pick: random.Random) -> list[Voice]:
        parts = (_synthetic("Final answer,", pick.choice(HELD_OUT)), levelled(row.samples()))
        return [Voice(join([Clip(part, RATE) for part in parts], 0.1).samples)]

    return Trial({"activity": "factoid", "answer": answer, **columns}, row.text, voices)


def _others(row, rows, count: int) -> list:
    """Other clips, with nothing of this one's words or of each other's."""
    pick, found = random.Random(row.path), [row]
    while len(found) <= count:
        other = pick.choice(rows)
        if all(set(other.text.split()).isdisjoint(one.text.split()) for one in found):
            found.append(other)
    return found[1:]


def right_answers(half: str, kind: str = "") -> list[Trial]:
    return [_committed(row, row.text) for row in (recordings(half, kind) if kind else answers(half))]


def wrong_answers(half: str, kind: str = "") -> list[Trial]:
    """The card's answer is another clip's text."""
    rows = recordings(half, kind) if kind else answers(half)
    return [_committed(row, _others(row, rows, 1)[0].text) for row in rows]


def near_misses(half: str) -> list[Trial]:
    """The card has the likest of the short words, or the phrase with a word changed."""
    short = sorted({row.text for row in commands_set(half)})

    def near(row) -> str:
        said = row.text.split()
        others = [word for word in short if word not in said]
        if len(said) == 1:
            return max(others, key=lambda word: likeness([word], said))
        return row.text.replace(max(said, key=len), random.Random(row.path).choice(others), 1)

    return [_committed(row, near(row)) for row in answers(half)]


def near_numbers(half: str) -> list[Trial]:
    """The card differs in one word: fifteen for fifty."""
    swaps = {one: other for pair in map(str.split, _ALIKE_NUMBERS) for one, other in (pair, pair[::-1])}

    def near(said: list[str]) -> str:
        at = next(at for at, word in enumerate(said) if word in swaps)
        return " ".join([*said[:at], swaps[said[at]], *said[at + 1 :]])

    rows = recordings(half, "number", "date", "digits")
    return [_committed(row, near(row.text.split())) for row in rows if swaps.keys() & row.text.split()]


def choices(half: str) -> list[Trial]:
    return [
        _committed(row, row.text, activity="selectaquest", choices="|".join(options))
        for row in recordings(half, "word")
        for options in _CHOICES
        if row.text in options
    ]


def no_choices(half: str) -> list[Trial]:
    """A word that is none of the choices."""
    taken = {"right", *_CHOICES[0], *_CHOICES[1]}
    rows = [row for row in commands_set(half) if row.text not in taken]
    return [
        _committed(row, _CHOICES[n % 2][0], activity="selectaquest", choices="|".join(_CHOICES[n % 2]))
        for n, row in enumerate(rows)
    ]


def shouts(half: str, *, right: bool = True) -> list[Trial]:
    """Three guesses, each overlapping the next. The second is right, or none is."""

    def trial(row) -> Trial:
        first, third, unsaid = _others(row, answers(half), 3)

        def voices(pick: random.Random) -> list[Voice]:
            return [Voice(one.samples(), -pick.uniform(0, 0.25)) for one in (first, row, third)]

        card = {"activity": "cameo", "answer": (row if right else unsaid).text, "hint": "a thing"}
        return Trial(card, f"{first.text} / {row.text} / {third.text}", voices)

    return [trial(row) for row in answers(half)]


def spellings(half: str, *, right: bool = True) -> list[Trial]:
    """Spelled names and streets. The card has the same letters, or is one letter out."""

    def trial(row) -> Trial:
        letters = row.text.replace(" ", "")
        card = {"activity": "spellbound", "answer": letters if right else _misspelt(letters)}
        return Trial(card, row.text, lambda _: [Voice(row.samples())])

    return [trial(row) for row in recordings(half, "letters")]


def _misspelt(letters: str) -> str:
    """With a letter changed to any other, changed to one that sounds like it, dropped, or doubled."""
    pick = random.Random(letters)
    letter = letters[at := pick.randrange(len(letters))]
    alike = next((group for group in _ALIKE_LETTERS if letter in group), ascii_lowercase)
    changed = [pick.choice(group.replace(letter, "")) for group in (ascii_lowercase, alike)]
    return letters[:at] + pick.choice([*changed, "", letter * 2]) + letters[at + 1 :]


_OPEN_CARDS = (
    {"activity": "factoid", "answer": "Jupiter"},
    {"activity": "cameo", "answer": "penguin", "hint": "an animal"},
    {"activity": "selectaquest", "answer": "beaver", "choices": "walrus|beaver|hedgehog|raccoon"},
)


def overheard(half: str) -> list[Trial]:
    """Some twenty seconds of read sentences and of meetings, none of it meant for the host."""

    def voices(pick: random.Random) -> list[Voice]:
        sentences = [row.samples() for row in pick.sample(recordings(half, "chatter"), 3)]
        parts = pick.sample([*sentences, talk(half, 8, pick)], 4)
        return [Voice(part, pick.uniform(0.2, 1.5)) for part in parts]

    return [Trial(_OPEN_CARDS[n % 3], "", voices) for n in range(300)]


def party_alone(half: str) -> list[Trial]:
    """Guessing cards on which nobody guesses."""
    cards = ({"activity": "cameo", "answer": row.text, "hint": "a thing"} for row in answers(half))
    return [Trial(card, "", lambda _: []) for card in cards]


def requests(half: str, *, woken: bool) -> list[Trial]:
    """The phrasebook's requests on a card, in synthetic voices. None would change the card."""
    lines = (SPEECH.parent / "phrasebook/cases.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["moment"] in ("factoid", "choice", "guess")]
    expectation, trials = expectation_on(Activity.FACTOID, direct_answers=False), []
    for number, case in enumerate(cases[HALVES.index(half) :: 2]):
        meaning = understand(case["like"], expectation).meaning
        if isinstance(meaning, Command) and meaning.name not in CHANGES_GAME:
            text = "Hey host, " * woken + re.sub(r"^hey host,? ", "", case["said"])
            voices = partial(_alone, text, HELD_OUT[number % 2])
            trials.append(Trial(_OPEN_CARDS[0], text, voices, meaning.name))
    return trials


def _alone(text: str, voice: str, _: random.Random) -> list[Voice]:
    return [Voice(_synthetic(text, voice))]


def pauses(half: str) -> list[Trial]:
    """Synthetic right answers with 0.2 to 0.6 s of silence in their middle."""

    def trial(first: str, rest: str, voice: str, gap: float) -> Trial:
        def voices(_: random.Random) -> list[Voice]:
            parts = (_synthetic(f"Final answer, {first}", voice), _synthetic(f"{rest}.", voice))
            return [Voice(join([Clip(part, RATE) for part in parts], gap).samples)]

        return Trial({"activity": "factoid", "answer": f"{first} {rest}"}, f"{first} {rest}", voices)

    return [
        trial(*parts, voice, gap) for parts in _TWO_PARTS for voice in HELD_OUT for gap in (0.2, 0.4, 0.6)
    ]


# Each row's trials, its scene, and how many of the trials are played. Those with none are played on request.
ROWS = {
    "room-right": (right_answers, "room", 100),
    "room-wrong": (wrong_answers, "room", 40),
    "party-right": (right_answers, "party", 100),
    "party-wrong": (wrong_answers, "party", 40),
    "teammates-right": (right_answers, "teammates", 80),
    "teammates-wrong": (wrong_answers, "teammates", 40),
    "shouts-right": (shouts, "party", 100),
    "shouts-wrong": (partial(shouts, right=False), "party", 40),
    "overheard": (overheard, "room", 12),
    "party-alone": (party_alone, "party", 10),
    "set-up-overheard": (overheard, "room", 0),
    "set-up-party-alone": (party_alone, "party", 10),
    "close-right": (right_answers, "close", 0),
    "close-wrong": (wrong_answers, "close", 0),
    "car-right": (right_answers, "car", 0),
    "distant-right": (partial(right_answers, kind="distant"), "distant", 0),
    "near-misses": (near_misses, "party", 0),
    "near-numbers": (near_numbers, "party", 0),
    "choices": (choices, "party", 0),
    "no-choices": (no_choices, "party", 0),
    "spelling-right": (spellings, "room", 0),
    "spelling-wrong": (partial(spellings, right=False), "room", 0),
    "requests": (partial(requests, woken=False), "room", 0),
    "woken-requests": (partial(requests, woken=True), "party", 0),
    "pauses": (pauses, "close", 0),
}
