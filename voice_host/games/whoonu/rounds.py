"""The rounds of Whoonu, and the reveal that ends each."""

from collections.abc import Sequence
from itertools import groupby

from engine.actions import Deal, Rank, SetVariant, Variant
from engine.events import Event, GiftRevealed
from engine.step import on_top
from engine.whoonu import WhoonuState
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.effects import NoteCards
from voice_host.dialogue.floor import Route
from voice_host.dialogue.questions import until_ready
from voice_host.dialogue.voice import Voice
from voice_host.games.whoonu.gifts import WhoonuKit, collect_gifts
from voice_host.games.whoonu.menu import hear_open_picks, take_silent_picks
from voice_host.games.whoonu.ranking import hear_ranking
from voice_host.wording.phrases import counted, joined, listed

_SUSPENSE = 0.5
_GIFT_SECONDS = 2.5


def say_score(voice: Voice, state: WhoonuState) -> None:
    ranked = groupby(
        sorted(state.standings, key=lambda name: -state.standings[name]), key=state.standings.get
    )
    voice.say(
        "score.whoonu",
        scores=joined((f"{listed(tied)}: {counted(points or 0, 'point')}" for points, tied in ranked), ". "),
    )


def _fitting_variant(kit: WhoonuKit) -> Variant:
    players = kit.match.state.players
    if kit.match.rules.secrets == "none" or any(player.driver for player in players):
        return Variant.OPEN_MENU
    overheard = kit.secrets.overheard or any(kit.secrets.route(p) is Route.SOFTLY for p in players)
    return Variant.FRESH_HANDS if overheard else Variant.STANDARD


def begin_round(kit: WhoonuKit, *, by_hand: bool = False) -> WhoonuState:
    """Or take up the one that was dealt."""
    if not kit.match.state.dealt:
        kit.match.apply(Deal(by_hand))
    state = kit.match.state
    kit.screen.trace("turn", who=state.whoozit)
    kit.screen.show(state=state, things=(), reveal=(), panels={})
    dealt = (state.envelope, *(seat.hand for seat in state.seats))
    kit.match.note(NoteCards(seen=tuple(card.id for cards in dealt for card in cards)))
    kit.voice.say("whoonu.whoozit", who=state.whoozit)
    return state


def play_round(kit: WhoonuKit) -> Flow[None]:
    variant = _fitting_variant(kit)
    # A round under way is dealt again only when hands can no longer be kept at all.
    if variant is not kit.match.state.variant and (variant is Variant.OPEN_MENU or not kit.match.state.dealt):
        kit.match.apply(SetVariant(variant))
        if not kit.match.playing:
            return
    whoozit = kit.match.state.whoozit
    if not kit.match.state.dealt:
        kit.secrets.overheard = False
        if kit.match.state.rounds_played:
            yield from until_ready(None, kit.voice.prompt("whoonu.next_round", who=whoozit))
    state = begin_round(kit)
    kit.voice.say(f"whoonu.{state.variant_in_play}")

    if state.variant_in_play is not Variant.OPEN_MENU:
        yield from collect_gifts(kit)
    elif not state.ranking:
        yield from take_silent_picks(kit)
    events: Sequence[Event] = ()
    if not kit.match.state.ranking:
        events = kit.match.apply(Rank((yield from hear_ranking(kit))), "ranking")
    if kit.match.state.dealt:
        events = yield from hear_open_picks(kit, "menu.late_pick")
    _reveal(kit, whoozit, [event for event in events if isinstance(event, GiftRevealed)])
    kit.commentator.remark()


def _reveal(kit: WhoonuKit, whoozit: str, gifts: list[GiftRevealed]) -> None:
    kit.screen.show(panels={})
    kit.voice.say("reveal", who=whoozit)
    for index, gift in enumerate(gifts):
        place = "reveal.favourite" if gift is gifts[-1] else "reveal.next"
        kit.voice.say(
            place, thing=gift.card.question, number=gift.points, points=counted(gift.points, "point")
        )
        if gift is gifts[-1]:
            kit.voice.cue("drumroll")
        elif gift.givers:
            kit.voice.wait(_SUSPENSE)
        kit.screen.show(reveal=tuple(gifts[: index + 1]), linger=_GIFT_SECONDS)
        given = "reveal.best_giver" if gift is gifts[-1] else "reveal.giver"
        kit.voice.say(given if gift.givers else "reveal.nobody", who=listed(gift.givers))
    kit.voice.wait(_SUSPENSE)
    kit.show_standings()
    say_who_leads(kit.voice, kit.match.state)
    if kit.secrets.overheard and kit.match.playing and kit.match.rules.secrets == "ears":
        kit.voice.say("whoonu.phones_would_serve")


def say_who_leads(voice: Voice, state: WhoonuState) -> None:
    """Everyone's score is told at the end, and whenever it is asked for."""
    if not state.over:
        leaders = on_top(state.standings)
        line = "score.lead" if len(leaders) == 1 else "score.shared_lead"
        voice.say(line, who=listed(leaders), points=state.standings[leaders[0]])
