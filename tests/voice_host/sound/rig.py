import itertools
import threading
import time

from voice_host.events import Fault, Finished, Heard
from voice_host.sound.options import SoundOptions
from voice_host.sound.system import SoundSystem


class Rig:
    """A sound system, and everything it has reported."""

    def __init__(self, **options):
        self.events = []
        self._changed = threading.Condition()
        self._ids = itertools.count(1)
        self.sound = SoundSystem(SoundOptions(**options), self._note)

    def _note(self, event):
        with self._changed:
            self.events.append(event)
            self._changed.notify_all()

    def wait(self, wanted, since=0, timeout=90):
        """The first event that equals `wanted`, or that `wanted` accepts, from index `since` on."""
        accepts = wanted if callable(wanted) else wanted.__eq__

        def found():
            return next((event for event in self.events[since:] if accepts(event) is True), None)

        with self._changed:
            event = self._changed.wait_for(found, timeout)
        assert event, f"{wanted} is not among {self.events[since:]}"
        return event

    def fault(self, part, since=0):
        return self.wait(lambda event: isinstance(event, Fault) and event.part == part, since).message

    def next_heard(self, since=0):
        return self.wait(lambda event: isinstance(event, Heard) and bool(event.text), since)

    def heard(self, since=0):
        return [event for event in self.events[since:] if isinstance(event, Heard) and event.text]

    def queue(self, output):
        id = next(self._ids)
        self.sound.play(id, output)
        return id

    def play(self, output):
        id = self.queue(output)
        self.wait(Finished(id))
        return id

    def wait_for_ears(self):
        while not self.sound.ears.ready:
            time.sleep(0.01)
        assert self.sound.input.wait_up()

    def settle(self):
        """Wait until whatever has been said is recognised."""
        time.sleep(0.5)
        deadline = time.monotonic() + 60
        while self.sound.ears.busy and time.monotonic() < deadline:
            time.sleep(0.05)
