"""Who is connected, what each may see, and what their messages do. Lives on the server's thread."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from voice_host.dialogue.seating import clean_name
from voice_host.events import Event, PhonesChanged, Tapped, Typed
from voice_host.meaning import Option, Wish
from voice_host.scene import PhonePanel, Scene
from voice_host.table.door import Door
from voice_host.table.limits import RateLimit
from voice_host.table.messages import Free, Hello, Join, Leave, Message, Ping, Say, Sit, Tap
from voice_host.table.public import Json, public_parts
from voice_host.table.seats import Seats


@dataclass(eq=False)
class Visitor:
    """One open page."""

    address: str
    own_machine: bool
    role: str = ""
    token: str = ""
    spare_token: str = ""  # another tab's, which this one may take up by choosing that seat
    added: str = ""  # the name that it brought to the lobby
    sent: Json = field(default_factory=dict)
    stale: asyncio.Event = field(default_factory=asyncio.Event)


class Visitors:
    def __init__(
        self, report: Callable[[Event], None], door: Door, seats: Seats, invitation: Json, *, phones: bool
    ) -> None:
        self._report = report
        self._door = door
        self._invitation = invitation
        self.phones = phones
        self._seats = seats
        self._joins = RateLimit(burst=12, every=5)
        self._visitors: set[Visitor] = set()
        self._scene = Scene()
        self._public = public_parts(self._scene)
        self._seated: frozenset[str] = frozenset()

    @property
    def watched(self) -> bool:
        return bool(self._visitors)

    def show(self, scene: Scene) -> None:
        self._scene, self._public = scene, public_parts(scene)
        self._refresh()

    def admit(self, visitor: Visitor, hello: Hello) -> str | None:
        """Let a page in, or say why not."""
        if hello.role == "phone" and not self.phones:
            return "no-phones"
        seat = self._seats.held_by(hello.token)
        if seat is None and not (hello.role == "table" and visitor.own_machine):
            if not hello.code:
                return "token" if hello.token else "ask"
            if refusal := self._door.refusal(hello.code, visitor.address):
                return refusal
        visitor.role = hello.role
        if hello.role == "phone" and seat is not None:
            if hello.new_tab and any(other.token == hello.token for other in self._visitors):
                visitor.spare_token = hello.token
            else:
                visitor.token = hello.token
        self._visitors.add(visitor)
        self._refresh()
        return None

    def depart(self, visitor: Visitor) -> None:
        self._visitors.discard(visitor)
        self._refresh()
        if visitor.token:  # a timer may ring a little early
            asyncio.get_running_loop().call_later(self._seats.grace + 0.1, self._refresh)

    def handle(self, visitor: Visitor, message: Message) -> Json | None:
        """Act on a message. The reply, if any, is for its sender alone."""
        seat, panel = self._seat_of(visitor), self._panel(visitor)
        match message:
            case Ping():
                return {"type": "pong"}
            case Say() if seat is not None:
                if message.line:
                    self._report(Typed(message.line, by=seat, question=message.question))
                return None
            case Tap() if panel and (event := message.on(panel, seat)):
                self._report(event)
                return None
            case Tap() if panel and message.question != panel.question:
                return {"type": "denied", "why": "too-late"}
            case Join() if seat is None and (visitor.role == "phone" or panel):
                if why := self._join(visitor, clean_name(message.name)):
                    return {"type": "denied", "why": why}
            case Sit() if visitor.role == "phone" and seat is None and message.seat in self._scene.players:
                if not self._sit(visitor, message.seat):
                    return {"type": "denied", "why": "taken"}
            case Leave() if seat is not None:
                self._seats.release(seat)
                if self._scene.lobby and seat == visitor.added:
                    self._report(Tapped(Option(seat, Wish("leave", who=seat))))
            case Free() if self._may_free(visitor) and self._seats.status(message.seat) == "away":
                self._seats.release(message.seat)
            case _:
                return {"type": "denied", "why": "not-now"}
        self._refresh()
        return None

    def news_for(self, visitor: Visitor) -> Json:
        """The parts of this page's view that it has not been sent yet."""
        view = self._view(visitor)
        news = {key: part for key, part in view.items() if (key, part) not in visitor.sent.items()}
        visitor.sent = view
        return news

    def _view(self, visitor: Visitor) -> Json:
        seats = [{"name": name, "phone": self._seats.status(name)} for name in self._scene.players]
        panel = self._panel(visitor)
        view = {**self._public, "seats": seats, "panel": panel and _drawn(panel)}
        if visitor.role == "table":
            return {**view, "invitation": self._invitation, "mayFree": self._may_free(visitor)}
        seat, claimed = self._seat_of(visitor), self._seats.held_by(visitor.token)
        return {
            **view,
            "seat": seat,
            "token": visitor.token if claimed else None,
            "asking": None if seat else claimed,
            "spareSeat": self._seats.held_by(visitor.spare_token),
        }

    def _panel(self, visitor: Visitor) -> PhonePanel | None:
        if (seat := self._seat_of(visitor)) is not None:
            return self._scene.panels.get(seat, PhonePanel())
        return self._scene.own_panel if self._may_free(visitor) else None

    def _join(self, visitor: Visitor, name: str) -> str | None:
        """Says why not. A phone holds its seat from now, so that nobody can take it as it is granted."""
        if not name:
            return "name"
        if not self._joins.spend(visitor.address):
            return "wait"
        players = self._scene.players
        name = next((known for known in players if known.casefold() == name.casefold()), name)
        if visitor.role == "phone" and self._seats.held_by(visitor.token) != name:
            self._seats.make_room(name, players)
            if not self._sit(visitor, name):
                return "name-taken"
        if name not in players:
            visitor.added = name
            self._report(Tapped(Option(name, Wish("join", who=name))))
        return "name-taken" if name in players and visitor.role == "table" else None

    def _sit(self, visitor: Visitor, seat: str) -> bool:
        spare = self._seats.held_by(visitor.spare_token) == seat
        token = visitor.spare_token if spare else self._seats.claim(seat)
        if token is None:
            return False
        if former := self._seats.held_by(visitor.token):
            self._seats.release(former)
        visitor.token = token
        return True

    def _seat_of(self, visitor: Visitor) -> str | None:
        seat = self._seats.held_by(visitor.token)
        return seat if seat in self._scene.players else None

    def _may_free(self, visitor: Visitor) -> bool:
        return visitor.role == "table" and visitor.own_machine

    def _refresh(self) -> None:
        self._seats.note_connected({self._seats.held_by(visitor.token) for visitor in self._visitors})
        seated = frozenset(name for name in self._scene.players if self._seats.status(name) == "here")
        if seated != self._seated:
            self._seated = seated
            self._report(PhonesChanged(seated))
        for visitor in self._visitors:
            visitor.stale.set()


def _drawn(panel: PhonePanel) -> Json:
    def labels(options: tuple[Option, ...]) -> list[str]:
        return [option.label for option in options]

    settings = [{**vars(setting), "options": labels(setting.options)} for setting in panel.settings]
    return {
        **vars(panel),
        "buttons": labels(panel.buttons),
        "commands": labels(panel.commands),
        "settings": settings,
    }
