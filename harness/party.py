"""The benchmark's teammates scene, round a whole game on the virtual sound card."""

import numpy as np

from audio.clip import Clip
from audio.recognizers import RATE
from harness.recordings import background
from harness.scenes import HELD_OUT, Trial, Voice, staged
from harness.speakers import speak
from harness.voice_game import VoiceGame
from voice_host.demo.cast import name_letters


class AmongTeammates(VoiceGame):
    """The players are across a room, over a changing party. Talk as loud runs into each answer and guess."""

    def __init__(self, card, home, *arguments):
        stretches = [background("party", "reporting", number) for number in range(6)]
        card.background(Clip(np.concatenate(stretches), RATE))
        super().__init__(card, home, *arguments, voices=HELD_OUT)

    def say(self, speech, voice=None, **options):
        line = speak(name_letters(speech), voice or self.voices[0]).resampled(RATE).samples
        scene = "teammates" if self.last("listen")["for"] in ("answer", "guess") else "party"
        trial = Trial({}, speech, lambda _: [Voice(line)])
        sound, _ = staged(trial, scene, "reporting", str(self.tally["utterances"]))
        return super().say(Clip(sound, RATE).trimmed(), **options)
