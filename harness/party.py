"""The benchmark's teammates scene, round a whole game on the virtual sound card."""

import numpy as np

from audio.clip import Clip
from audio.recognizers import RATE
from harness.recordings import background, recordings
from harness.scenes import HELD_OUT, Trial, Voice, staged
from harness.speakers import speak
from harness.voice_game import VoiceGame
from voice_host.demo.cast import name_letters


class AmongTeammates(VoiceGame):
    """The players are across a room, with a changing party under them, and as loud as the talk round them.

    Talk runs right up to an answer or a guess, and on after it. It stops a moment before anything else.
    """

    def __init__(self, card, home, *arguments):
        stretches = [background("party", "reporting", number) for number in range(6)]
        card.background(Clip(np.concatenate(stretches), RATE))
        super().__init__(card, home, *arguments, voices=HELD_OUT)

    def say(self, speech, voice=None, **options):
        line = speak(name_letters(speech), voice or self.voices[0]).resampled(RATE).samples
        answers = self.last("listen")["for"] in ("answer", "guess")

        def voices(pick):
            talk = Voice(pick.choice(recordings("reporting", "chatter")).samples())
            return [Voice(line)] if answers else [talk, Voice(line, pick.uniform(1, 1.5))]

        scene, seed = "teammates" if answers else "party", str(self.tally["utterances"])
        sound, _ = staged(Trial({}, speech, voices), scene, "reporting", seed)
        return super().say(Clip(sound, RATE), **options)
