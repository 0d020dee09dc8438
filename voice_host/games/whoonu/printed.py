"""Whoonu with the players' own cards and envelope. The host keeps the turns and the score."""

from collections import Counter

from engine.actions import Reveal
from engine.whoonu import WhoonuState
from voice_host.dialogue.asking import Ask, Flow, Pace, reply_name
from voice_host.dialogue.commands.asking_about import saying
from voice_host.games.whoonu.commands import COMMANDS
from voice_host.games.whoonu.gifts import WhoonuKit
from voice_host.games.whoonu.hosting import Whoonu
from voice_host.games.whoonu.rounds import begin_round, say_score
from voice_host.meaning import Givers, Name
from voice_host.scene import PhonePanel
from voice_host.understanding.expectation import WantsGivers
from voice_host.wording.phrases import counted, listed


class WhoonuWithPrintedCards(Whoonu):
    commands = COMMANDS | {"my_hand": saying("printed.unseen")}

    def play_round(self, kit: WhoonuKit) -> Flow[None]:
        state = begin_round(kit, by_hand=True)
        kit.voice.say("givers.how", count=counted(state.gifts_each, "card"), who=state.whoozit)
        givers = yield from _hear_givers(kit, state)
        kit.match.apply(Reveal(givers), "ranking")
        kit.screen.show(panels={})
        kit.voice.say("givers.taken", names=listed(givers))
        kit.show_standings()
        if kit.match.playing:
            say_score(kit.voice, kit.match.state)
        kit.commentator.remark()


def _hear_givers(kit: WhoonuKit, state: WhoonuState) -> Flow[tuple[str, ...]]:
    """All at once or one by one. The last is asked for too, so that a name too few is noticed."""
    voice, due = kit.voice, state.givers_due
    wanted = WantsGivers(tuple(seat.name for seat in state.seats))
    givers: tuple[str, ...] = ()
    prompt = voice.prompt("givers.first")
    while len(givers) < len(due):
        left = [name for i, name in enumerate(due) if due[: i + 1].count(name) > givers.count(name)]
        examples, pace = (", ".join(left), "start over"), Pace.PROMPT if givers else Pace.BUSY
        so_far = voice.word_in_full("givers.so_far", names=", ".join(givers) or "nobody", count=len(left))
        kit.screen.show(panels=dict.fromkeys(wanted.names, PhonePanel(title=so_far.eye)))
        reply = yield Ask(
            "givers",
            state.whoozit,
            examples,
            prompt,
            None,
            wanted,
            ("start_over",),
            ("no", "undo") if givers else ("no",),
            pace=pace,
            help="help.givers",
        )
        said = reply.names if isinstance(reply, Givers) else (reply.name,) if isinstance(reply, Name) else ()
        # A whole list is a fresh start.
        heard = said if len(said) == len(due) or reply_name(reply) else (*givers, *said)
        heard = givers[:-1] if reply_name(reply) == "undo" else heard
        if extra := next(iter(Counter(heard) - Counter(due)), None):
            line = "givers.too_often" if extra in due else "givers.whoozit"
            voice.say(line, name=extra, count=counted(state.gifts_each, "card"))
            heard = givers
        # All that was just taken is read back, as a recogniser may drop names that repeat.
        taken, givers = heard[len(givers) :] or heard[-1:], heard
        prompt = voice.prompt("givers.next" if givers else "givers.again", names=listed(taken))
    return givers
