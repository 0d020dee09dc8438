"""Serves the table page and the phones from a thread of its own."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Callable

import segno
from aiohttp import web

from voice_host.events import Event
from voice_host.scene import Scene
from voice_host.storage.seats import Seating
from voice_host.table import network
from voice_host.table.connections import Connections
from voice_host.table.door import Door
from voice_host.table.room import Visitors
from voice_host.table.seats import Seats
from voice_host.table.site import Site

# Long enough for a phone to doze through someone else's turn.
GRACE_SECONDS = 90.0


class TableServer:
    """`report` is called on the server's thread, and must not block.

    A `port` of None takes the default, or any free one if that is in use; 0 takes any free one.
    `keep` is given each new seating, and a later server that is given one lets the same pages in.
    On a home network, one that is `named` answers to a `.local` name too.
    """

    def __init__(
        self,
        report: Callable[[Event], None],
        *,
        port: int | None,
        lan: bool,
        phones: bool,
        named: bool = False,
        grace: float = GRACE_SECONDS,
        seating: Seating | None = None,
        keep: Callable[[Seating], None] = lambda _: None,
    ) -> None:
        seating = seating or Seating()
        self._home = home = network.home_addresses() if lan else []
        addresses = [*home, network.LOOPBACK]
        sockets = network.listen(addresses, port, seating.port)
        self.port = bound = sockets[0].getsockname()[1]
        base = f"http://{addresses[0]}:{bound}"
        door = Door(seating.code)
        seats = Seats(grace, seating.digests, lambda digests: keep(Seating(door.code, bound, digests)))

        self.on_network = bool(home)  # False: no other device can reach the pages
        self.join_code = door.code
        self.join_url = base if home else f"{base}/join"
        self.named_url = ""  # until the name has proved to be free
        self._named = named and bool(home)
        self._scene: Scene | None = None
        self.url = f"{base}/table#{door.code}" if home else f"{base}/table"

        invitation = {
            "code": door.code,
            "phones": self.join_url if phones else None,
            "qr": _qr_rows(f"{base}/join#{door.code}") if phones else None,
            "screens": f"{base}/table" if home else None,
        }
        self._room = Visitors(report, door, seats, invitation, phones=phones)
        site = Site(self._room, network.own_names(addresses))
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(site, sockets), name="table", daemon=True)
        self._thread.start()

    @property
    def watched(self) -> bool:
        return self._room.watched

    def has_moved(self) -> bool:
        return network.home_addresses() != self._home

    def publish(self, scene: Scene) -> None:
        """Show this scene. Call it from any thread; it never blocks."""
        if scene != self._scene:
            self._scene = scene
            with contextlib.suppress(RuntimeError):  # closed
                self._loop.call_soon_threadsafe(self._room.show, scene)

    def close(self) -> None:
        """Open pages keep the last scene, so the winners stay on the television."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(timeout=5)

    def _run(self, site: Site, sockets: list[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(site, sockets))

    async def _serve(self, site: Site, sockets: list[socket.socket]) -> None:
        connections, application = Connections(), site.application()
        application.middlewares.insert(0, connections.in_use)
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
        await runner.setup()
        assert runner.server is not None
        try:
            async with asyncio.TaskGroup() as tasks:
                accepting = [tasks.create_task(connections.accept(each, runner.server)) for each in sockets]
                accepting += [tasks.create_task(self._answer_to_the_name())] if self._named else []
                await self._closing.wait()
                await site.say_goodbye()  # while a page that is between two polls can still ask
                for task in accepting:
                    task.cancel()
        finally:
            await runner.cleanup()

    async def _answer_to_the_name(self) -> None:
        """If it is taken, or multicast is barred, the address still works."""
        import zeroconf.asyncio

        kind, name = "_http._tcp.local.", network.LOCAL_NAME
        service = zeroconf.ServiceInfo(
            kind, f"voice-host.{kind}", self.port, server=f"{name}.", parsed_addresses=self._home
        )
        with contextlib.suppress(OSError, zeroconf.Error):
            async with zeroconf.asyncio.AsyncZeroconf(self._home) as responder:
                await responder.async_register_service(service)
                self.named_url = f"http://{name}:{self.port}"
                await asyncio.Future()


def _qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
