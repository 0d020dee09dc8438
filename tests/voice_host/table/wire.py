"""A bare client, for saying what the real pages never would."""

import asyncio
import json
import queue
from urllib.parse import urlsplit

import aiohttp

PATIENCE = 30
OTHER_DEVICE = "127.0.0.2"


def refused(why):
    return {"type": "refused", "why": why}


def denied(why):
    return {"type": "denied", "why": why}


def drained(events):
    found = []
    while True:
        try:
            found.append(events.get_nowait())
        except queue.Empty:
            return found


class Wire:
    """Connects over loopback. Another source address stands in for another device."""

    def __init__(self, server):
        self.server = server
        self.base = f"http://{urlsplit(server.url).netloc}"
        self._runner = asyncio.Runner()
        self._sessions = {}

    def run(self, awaitable):
        async def patiently():
            return await asyncio.wait_for(awaitable, PATIENCE)

        return self._runner.run(patiently())

    def get(self, path, source="127.0.0.1", **headers):
        async def fetch():
            async with self._session(source).get(self.base + path, headers=headers) as response:
                return response.status, response.headers, await response.text()

        return self.run(fetch())

    def post(self, path, body="", headers=None):
        async def fetch():
            sent = {"Origin": self.base} if headers is None else headers
            async with self._session("127.0.0.1").post(self.base + path, data=body, headers=sent) as response:
                return response.status, await response.text()

        return self.run(fetch())

    def socket(self, source="127.0.0.1", headers=None):
        async def connect():
            sent = {"Origin": self.base} if headers is None else headers
            return await self._session(source).ws_connect(f"{self.base}/socket", headers=sent)

        return Line(self, self.run(connect()))

    def hello(self, role="phone", source="127.0.0.1", **fields):
        line = self.socket(source)
        line.send(type="hello", role=role, **fields)
        line.first = line.receive()
        return line

    def seat(self, name):
        line = self.hello(code=self.server.join_code)
        line.send(type="sit", seat=name)
        line.until(lambda view: view["seat"] == name)
        return line

    def close(self):
        for session in self._sessions.values():
            self.run(session.close())
        self._runner.close()

    def _session(self, source):
        if source not in self._sessions:
            connector = aiohttp.TCPConnector(local_addr=(source, 0))
            self._sessions[source] = aiohttp.ClientSession(connector=connector)
        return self._sessions[source]


class Line:
    def __init__(self, wire, socket):
        self._run = wire.run
        self.socket = socket
        self.view = {}
        self.frames = []
        self.close_code = None

    def send(self, **message):
        self.send_raw(json.dumps(message))

    def send_raw(self, data):
        self._run(self.socket.send_bytes(data) if isinstance(data, bytes) else self.socket.send_str(data))

    def receive(self):
        """The next message, or None once the server has hung up."""
        frame = self._run(self.socket.receive())
        if frame.type is aiohttp.WSMsgType.CLOSE:
            self.close_code = frame.data
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        self.view.update(message.get("parts", {}))
        return message

    def until(self, wanted):
        while not wanted(self.view):
            assert self.receive() is not None

    def ask(self, **message):
        """The server's direct reply."""
        self.send(**message)
        while (reply := self.receive()) and reply["type"] == "view":
            pass
        return reply

    def settle(self):
        """Wait until all that was sent so far has been dealt with."""
        assert self.ask(type="ping") == {"type": "pong"}

    def hung_up_with(self):
        while self.receive():
            pass
        return self.close_code

    def close(self):
        self._run(self.socket.close())
