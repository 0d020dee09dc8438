"""What wakes a host that is asleep."""

from dataclasses import replace

from grammars.utterance import Utterance
from voice_host.meaning import Acts, Command, Reply, Wake
from voice_host.understanding.shape import Shape
from voice_host.understanding.understand import Understood


def as_a_call(said: Understood, wake: str) -> Understood:
    """Empty without the wake phrase. With it, a call, whether or not the rest means anything."""
    if not (call := Utterance.of(said.text, wake)).woken:
        return Understood()
    if not call.body:  # the caller may be waiting for the chime, and at a party no long pause comes
        said = replace(said, shape=Shape.LIST)
    if isinstance(said.meaning, Acts | Command | Reply):
        return replace(said, meaning=replace(said.meaning, woken=True))
    return replace(said, meaning=Wake(spoken=said.meaning.spoken))
