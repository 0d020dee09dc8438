"""Quick Whoonu: three things, guesses aloud, and a favourite that is named on trust."""

from dataclasses import replace

from engine.actions import Rank, Variant
from engine.events import GiftRevealed
from engine.whoonu import QUICK_SIZES
from grammars.lists import write_items
from voice_host.dialogue.asking import Ask, Flow, Pace
from voice_host.dialogue.questions import until_ready
from voice_host.games.whoonu.gifts import WhoonuKit, hear_pick
from voice_host.games.whoonu.hosting import Whoonu
from voice_host.games.whoonu.menu import hear_open_picks
from voice_host.games.whoonu.rounds import begin_round, say_who_leads
from voice_host.meaning import Pick
from voice_host.understanding.expectation import WantsPick
from voice_host.wording.phrases import listed

_SECONDS_TO_TALK, _SECONDS_TO_SEE = 15.0, 3.5


class QuickWhoonu(Whoonu):
    title, sizes, variant = "Quick Whoonu", QUICK_SIZES, Variant.QUICK
    turn_seconds = 15.0

    def play_round(self, kit: WhoonuKit) -> Flow[None]:
        voice, state = kit.voice, begin_round(kit)
        whoozit, things = state.whoozit, tuple(card.question for card in state.envelope)
        kit.screen.show(things=things)
        if any(seat.gift for seat in state.seats):
            voice.say("quick.things", things=listed(things, "or"))
        else:
            prompt = voice.prompt("quick.decide", who=whoozit, things=listed(things, "or"))
            yield from until_ready(whoozit, prompt, (whoozit,))
        yield from hear_open_picks(kit, "quick.guess")

        prompt = voice.prompt("quick.favourite", who=whoozit, things=listed(things, "or"))
        example = write_items(things, [round(state.rounds_played) % len(things)])
        ask = Ask("gift", whoozit, (example,), prompt, wanted=WantsPick(things), help="help.favourite")
        reply = None
        while not (isinstance(reply, Pick) and len(reply.things) == 1):
            reply = yield from hear_pick(kit, ask, voice.say_text)
        favourite = state.envelope[reply.things[0]]
        kit.screen.show(panels={})
        why = Ask(
            "ready",
            whoozit,
            ("ready",),
            voice.prompt("quick.why", thing=favourite.question),
            replies=("ready",),
        )
        yield replace(why, also=("resume", "done"), pace=Pace.BUSY, patience=_SECONDS_TO_TALK)

        events = kit.match.apply(Rank((favourite.id,)), "ranking")
        gifts = tuple(event for event in events if isinstance(event, GiftRevealed))
        kit.screen.show(reveal=gifts, linger=_SECONDS_TO_SEE)
        voice.cue("right" if gifts[-1].givers else "wrong")
        voice.say("quick.knew" if gifts[-1].givers else "quick.nobody", who=listed(gifts[-1].givers))
        kit.show_standings()
        if gifts[-1].givers:
            say_who_leads(voice, kit.match.state)
        kit.commentator.remark()
