"""What the pages show: the public scene, each phone's controls, and what became of its last tap."""

from dataclasses import replace

from engine import State, view
from voice_host.dialogue import lobby
from voice_host.dialogue.admission import Admission, Input
from voice_host.dialogue.asker import Asker
from voice_host.dialogue.host import Host
from voice_host.dialogue.match import Games, hosting_of
from voice_host.meaning import Command, Option
from voice_host.scene import PhonePanel, Scene
from voice_host.understanding.controls import with_controls
from voice_host.understanding.expectation import WantsGuess, WantsTeam
from voice_host.wording.lines import Value
from voice_host.wording.phrases import listed

_NOTICE_SECONDS = 6.0


def with_board(scene: Scene, state: State, games: Games) -> Scene:
    """A state holds every secret, so a scene gets only the room's view of it, and what its game draws."""
    game, public = hosting_of(games, state), view(state)
    board = {
        "game": public.game,
        "title": game.title,
        "winners": public.winners,
        "lastRound": state.last_round,
    }
    return replace(scene, standings=public.standings, board=board | game.board(state, scene))


class Panels:
    def __init__(self, host: Host, asker: Asker) -> None:
        self._host, self._asker, self._stack = host, asker, asker.stack
        self._held: dict[str, tuple[Input, int]] = {}  # each with the id of its question
        self._notices: dict[str, tuple[str, float]] = {}

    @property
    def carry_the_game(self) -> bool:
        """Whether someone follows it on a page alone, so that the voice can't be left to set the pace."""
        host = self._host
        unheard = not host.secrets.can_be_heard or any(player.by_eye for player in host.match.players)
        return host.devices.watched and unheard

    def scene(self) -> Scene:
        """What the exchanges have shown, with the people, the captions and each phone's controls."""
        host, shown, state = self._host, self._host.screen.scene, self._host.screen.state
        captions, players = tuple(host.voice.floor.captions), host.match.names or shown.players
        scene = replace(shown, players=players, captions=captions)
        # A last round shows at once, though the rest of the state waits for the voice.
        if state and host.match.playing and host.match.state.last_round and not state.last_round:
            state = replace(state, last_round=True)
        if state:
            scene = with_board(scene, state, host.games)
        in_lobby = lobby.is_open(host) and (host.devices.watched or bool(host.devices.phones))
        rows = lobby.rows(host) if in_lobby or (host.match.playing and host.devices.phones) else {}
        if in_lobby:
            own = replace(lobby.panel(host), settings=rows[None])
            scene = replace(scene, lobby=lobby.face(host), own_panel=own)
        panels, lobby_panel = dict(shown.panels), None if self._stack.top.ask.tentative else scene.own_panel
        for seat in host.devices.phones:
            question = self._stack.shown_to(seat)
            panels[seat] = replace(
                lobby_panel or self._controls(seat),
                settings=rows.get(seat, ()),
                question=question.id if question else 0,
                commands=self._commands(seat),
                notice=self._notice(seat),
            )
        return replace(scene, panels=panels)

    def hold(self, given: Input) -> None:
        if (seat := given.meaning.by) and given.question:
            self._held[seat] = (given, given.question.id)
            self._notices.pop(seat, None)

    def release(self) -> Input | None:
        """The first that was held, and whose question now has the floor or has gone."""
        for seat, (given, question_id) in self._held.items():
            if (question := self._stack.named(question_id)) in (None, self._stack.top):
                del self._held[seat]
                return replace(given, question=question, late=question is None)
        return None

    def refuse(self, given: Input, why: Admission) -> None:
        if not (seat := given.meaning.by):
            return
        ask = given.question.ask if given.question else self._stack.top.ask
        is_a_guess = isinstance(ask.expecting(self._asker.anytime, seat).wanted, WantsGuess)
        key = why.value if why is not Admission.TALK else "phones.no_guess" if is_a_guess else "phones.talk"
        text = self._word(key, who=listed(ask.players or ()), text=given.text)
        self._notices[seat] = (text, self._host.clock.now + _NOTICE_SECONDS)

    def _controls(self, seat: str) -> PhonePanel:
        question, own = self._stack.shown_to(seat), self._host.screen.scene.panels.get(seat, PhonePanel())
        if question is None:
            return own
        if not question.ask.is_for(seat):
            waiting = self._word("phones.waiting", who=listed(question.ask.players or ()))
            return own if own != PhonePanel() else PhonePanel(title=waiting)
        is_about_it = question is self._stack.main and not isinstance(question.ask.wanted, WantsTeam)
        own = own if is_about_it else PhonePanel()
        panel = with_controls(own, question.ask.expecting(self._asker.anytime, seat))
        is_a_check = panel.kind != "ranking" and any(button.label == "no" for button in panel.buttons)
        needs_heading = is_a_check or (panel.buttons and not panel.title)
        return replace(panel, title=question.heading or panel.title) if needs_heading else panel

    def _commands(self, seat: str) -> tuple[Option, ...]:
        host, game, playing = self._host, self._host.match.game, self._host.match.playing
        if host.session.paused:
            return (Option("resume", Command("resume")),)
        offered = {
            "pause": playing,
            "repeat": True,
            **dict.fromkeys(host.hosting.buttons(host, seat) if game else (), True),
            "undo": bool(game and game.past) or "undo" in self._stack.main.ask.also,
            "last_round": playing,
            "rules": True,
            "quit": playing,
        }
        example = self._asker.anytime.grammar.example
        names = (name for name, on in offered.items() if on)
        return tuple(Option("hint" if name == "clue" else example(name), Command(name)) for name in names)

    def _notice(self, seat: str) -> str:
        if seat in self._held:
            return self._word("phones.held")
        text, until = self._notices.get(seat, ("", 0.0))
        return text if self._host.clock.now < until else ""

    def _word(self, key: str, **values: Value) -> str:
        return self._host.voice.word_in_full(key, **values).eye
