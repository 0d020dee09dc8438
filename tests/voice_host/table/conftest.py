import queue
from contextlib import ExitStack, closing

import pytest

from harness.browser import Devices, chromium
from tests.voice_host.table.live import LiveTable
from tests.voice_host.table.scenes import SEATED
from tests.voice_host.table.wire import Wire
from voice_host.table.server import TableServer


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser):
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def events():
    return queue.Queue()


@pytest.fixture
def serve(events):
    servers = []

    def start(scene=None, **options):
        servers.append(TableServer(events.put, **{"port": 0, "lan": False, "phones": True, **options}))
        if scene:
            servers[-1].publish(scene)
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def live(devices):
    rooms = []
    yield lambda *game, **options: rooms.append(LiveTable(devices, *game, **options)) or rooms[-1]
    for room in rooms:
        room.server.close()


@pytest.fixture
def connect(serve):
    """A bare client, of a new server."""
    with ExitStack() as stack:
        yield lambda scene=SEATED, **options: stack.enter_context(closing(Wire(serve(scene, **options))))
