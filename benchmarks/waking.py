"""How often a sleeping host wakes: when it is called, and when people only talk.

The sound goes through the real ears and listener, with the expectation that `serve` sleeps on.
A call is prompt within 2.5 seconds of its end, and missed after 6.5. `talk` is both halves of the recordings,
and `training` what the model was trained on. Each line gives the totals so far.
"""

import csv
import random
import time

import click
import numpy as np

from audio.clip import Clip
from audio.recognizers import RATE, load_recognizer
from harness.figures import record, record_option
from harness.recordings import HALVES, SPEECH, background, in_a_room, levelled, recordings
from harness.scenes import HELD_OUT
from harness.speakers import speak
from voice_host import folders
from voice_host.events import Heard
from voice_host.listening.ears import Ears
from voice_host.listening.listener import Listener
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.listening.supervisor import Done, Ready
from voice_host.listening.utterances import Job
from voice_host.run.sleep import expecting_a_call

_RESTS = ("", "let's play", "a quiz for Ann and Sam", "quick Turbo", "wake up", "what's your address")
_BLOCK = RATE // 5
_LATE = 4 * RATE


class Sleeper:
    """The ears, with recognition that takes no time. It notes what was scored, and what transcribed."""

    def __init__(self, recognizer: str, wake: str) -> None:
        self._recognizer = load_recognizer(recognizer, folders.models())
        self._listener = Listener(self, None, installed_paraphraser(folders.models()))
        self.shares, self.calls, self.transcribed, self.now, self._job = [], [], set(), 0.0, None
        self._ears = Ears(self._note, self)
        self._ears.expect(1, expecting_a_call(wake))

    def may_hold(self, samples, phrase):
        score = self._recognizer.share_of_cost
        self._recognizer.share_of_cost = lambda *given: self.shares.append(score(*given)) or self.shares[-1]
        try:
            return self._recognizer.may_hold(samples, phrase)
        finally:
            del self._recognizer.share_of_cost

    def hear(self, *given):
        self.transcribed.add(self._doing.stretch.start)
        return self._recognizer.hear(*given)

    def start(self, tell):
        self._tell = tell
        tell(Ready(streams=False))

    def submit(self, request):
        if isinstance(request, Job):
            self._job = request

    def play(self, sound) -> list[str]:
        """The calls that it heard by the end of this sound."""
        self.shares, self.calls = [], []
        for start in range(0, len(sound), _BLOCK):
            block = sound[start : start + _BLOCK].astype(np.float32)
            self._ears.feed(block, self.now)
            self.now += len(block) / RATE
            self._work()
        return self.calls

    def leave(self) -> None:
        """For another place, so that no call is heard late and counted as the next."""
        self.calls = []
        self._ears.flush()
        self._work()
        self.now += 1

    def _work(self) -> None:
        while self._job:
            self._doing, self._job = self._job, None
            self._tell(Done(self._doing, self._listener.attempt(self._doing)))

    def _note(self, event) -> None:
        if isinstance(event, Heard) and event.text:
            self.calls.append(event.text)


def staged_call(wake: str, scene: str, half: str, number: int):
    """A voice is played a little faster or slower, which makes it another size of person."""
    pick, voices = random.Random(f"{half} {number}"), HELD_OUT if half == "reporting" else ("john",)
    opening = "Right, everyone, " if number % 10 == 9 else ""
    rest = pick.choice(_RESTS)
    clip = speak(f"{opening}{wake}{', ' * bool(rest)}{rest}.", pick.choice(voices))
    voice = Clip(clip.samples, round(clip.rate * pick.uniform(0.88, 1.14))).resampled(RATE).samples
    voice = levelled(in_a_room(np.pad(voice, (0, RATE // 2)), half, str(number)))
    voice = np.pad(voice, (round(pick.uniform(4, 5) * RATE), 2 * RATE + _LATE))
    return voice + background(scene, half, number)[: len(voice)]


def talk_in(scene: str, halves):
    """Every recording of speech or noise, as it is, with a breath after each."""
    if scene == "training":
        folder = SPEECH.with_name("speech-training")
        with (folder / "manifest.tsv").open(encoding="utf-8") as file:
            paths = sorted(
                {row["path"] for row in csv.DictReader(file, delimiter="\t") if row["kind"] != "room"}
            )
        random.Random(0).shuffle(paths)
        sounds = (Clip.read(folder / path).resampled(RATE).samples for path in paths)
    else:
        kinds = ("chatter", "distant", "noise", "phrase", "date", "number", "digits", "letters", "word")
        sounds = (row.samples() for kind in kinds for half in halves for row in recordings(half, kind))
    for sound in sounds:
        yield from np.array_split(np.pad(levelled(sound), (0, RATE // 2)), 1 + len(sound) // (60 * RATE))


@click.command(help=__doc__)
@click.argument("scene", type=click.Choice(["room", "party", "talk", "training"]))
@click.option("--fitting", is_flag=True, help="Only the voice, rooms and talk that a bar may be fitted on.")
@click.option("--calls", default=100, show_default=True)
@click.option("--recognizer", type=click.Choice(["whisper", "whisper-tiny"]), default="whisper")
@click.option("--wake", default="hey host")
@record_option
def main(scene: str, fitting: bool, calls: int, recognizer: str, wake: str, records: bool) -> None:
    sleeper, is_talk = Sleeper(recognizer, wake), scene in ("talk", "training")
    halves = ("fitting",) if fitting else HALVES
    sounds = (staged_call(wake, scene, halves[-1], number) for number in range(calls))
    began, woken, shares, prompt = time.process_time(), [], [], 0
    for count, sound in enumerate(talk_in(scene, halves) if is_talk else sounds, 1):
        if is_talk:
            woken += sleeper.play(sound)
            shares += sleeper.shares
            share = (time.process_time() - began) / sleeper.now
            result = (
                f"{len(woken)} in {sleeper.now / 60:.0f} minutes, with {len(sleeper.transcribed)} of "
                f"{len(shares):,} stretches transcribed, on {share:.0%} of a core"
            )
        else:
            heard = sleeper.play(sound[:-_LATE])
            prompt += bool(heard)
            shares.append(min(sleeper.shares, default=9))
            woken += (heard or sleeper.play(sound[-_LATE:]))[:1]
            sleeper.leave()
            result = f"{len(woken)} of {count} calls, {prompt} within 2.5 s"
        passing = [sum(share <= bar / 10 for share in shares) for bar in range(1, 7)]
        click.echo(f"{result}. Scores within 0.1 to 0.6: {passing} {woken if is_talk else ''}")
    if records:
        record("waking", {scene: result})


if __name__ == "__main__":
    main()
