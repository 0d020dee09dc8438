"""A day of `serve` in the simulated room, with the real loop, saves, voice and recogniser.

Each evening is called for by voice, and the players reply to every question with its first example.
Memory is that of the host and its voice together, read after every reply.
"""

import os
import tempfile
import time
from contextlib import closing

import click

from harness import memory
from harness.figures import record, record_option
from harness.serving import ServingRoom
from voice_host.listening.listener import open_listener
from voice_host.sound import voicing

_CALLS = (
    "quick Turbo with Maria, Robert, Jessica and David",
    "a quick quiz for Susan and Peter",
    "quick Classic with Helen, Michael, Laura and Thomas",
)


@click.command(help=__doc__)
@click.option("--evenings", default=6, show_default=True)
@click.option("--minutes", default=4.0, show_default=True, help="Of each evening, at most.")
@click.option("--asleep", default=1.0, show_default=True, help="Minutes of sound after each.")
@record_option
def main(evenings: int, minutes: float, asleep: float, records: bool) -> None:
    def held() -> float:
        return memory.megabytes(memory.family(os.getpid()))

    voicing.PATIENCE = 600  # on a busy machine the voice would be restarted, which would hide its growth
    most, resting, verdicts, played = 0.0, [], 0, 0.0
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        with closing(ServingRoom(open_listener("auto"), voicing.Voicing("auto", print))) as room:
            for number in range(evenings):
                began = room.now
                room.tell(f"Hey host, {_CALLS[number % len(_CALLS)]}.")
                assert room.is_awake
                while room.is_awake:
                    goes_on = room.now < began + 60 * minutes
                    room.tell(room.next_listen()["examples"][0] if goes_on else "Hey host, save and quit.")
                    most = max(most, held())
                played, verdicts = played + room.now - began, verdicts + len(room.all("verdict"))
                room.wait(60 * asleep)
                time.sleep(1.5)  # for which the voice must be idle, to give memory back
                resting.append(round(held()))
                del room.trace[:-1]
                result = (
                    f"At most {most:.0f} MB over {played / 60:.0f} minutes of play and {verdicts} cards. "
                    f"Asleep after each evening: {', '.join(map(str, resting))} MB"
                )
                click.echo(f"{result}  ({time.process_time():.0f} s of work)")
    if records:
        record("soak", {"memory": result})


if __name__ == "__main__":
    main()
