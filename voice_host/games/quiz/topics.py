"""Picking a topic or a deck: offered once to the table, and each side's to change."""

from collections import Counter
from functools import partial

from engine import Deck
from engine.actions import SetTopic
from engine.quiz import QuizState
from grammars.requests import match_name
from voice_host.dialogue.asking import Ask, Flow, Prompt, reply_name, slots_of
from voice_host.dialogue.host import Host, Kit
from voice_host.dialogue.questions import agreed
from voice_host.groups import names_in
from voice_host.meaning import Command, Name
from voice_host.understanding.expectation import WantsName
from voice_host.wording.phrases import listed, team_title, title

_MOST_LISTED = 12
_MOST_KNOWN = 60
_SUGGESTED = 3


def on_offer(state: QuizState) -> dict[str, str]:
    """From each name to the engine's: topics, the best stocked first, and then decks."""
    cards = state.box.cards
    topics, decks = Counter(card.topic.casefold() for card in cards), {card.activity.deck for card in cards}
    names = [topic for topic, count in topics.most_common(_MOST_KNOWN) if topic and count < len(cards)]
    stocked = [deck for deck in Deck if deck in decks and len(decks) > 1]
    return {**{name: name for name in names}, **{title(deck): deck.value for deck in stocked}}


def offer_topic(kit: Kit[QuizState]) -> Flow[None]:
    names = list(on_offer(kit.match.state))
    topic = ""
    if names:
        topic = yield from _ask(kit, kit.voice.prompt("topic.offer", topics=listed(names[:_SUGGESTED], "or")))
    kit.match.apply(SetTopic(topic))
    if topic:
        kit.voice.say("topic.all", topic=_name_of(kit.match.state, topic))


def change_topic(host: Host, command: Command) -> Flow[None]:
    """For the side that is named, or whose phone it is, or else whose turn it is."""
    state: QuizState = host.match.state
    slots, offered = command.slots, on_offer(state)
    if state.over or not offered:
        host.voice.say("no_game" if state.over else "topic.none")
        return
    who = slots.get("who") or command.by
    named = (i for i in state.in_order if who in (state.teams[i].name, *state.teams[i].names))
    side: int | None = next(named, state.turn)
    is_all_play = state.all_play and not (who and state.teams[side or 0].has_driver)
    side = None if "everyone" in slots or is_all_play or (state.topic_is_open and not who) else side
    sides = [state.teams[index] for index in state.in_order if side in (None, index)]
    is_for_others = command.by and not state.topic_is_open and any(command.by not in s.names for s in sides)
    if is_for_others and not (yield from agreed(host.voice, command, "confirm.topic", sides)):
        return
    if "any" in slots:
        topic = ""
    elif name := match_name(slots.get("phrase", ""), tuple(offered)):
        topic = offered[name]
    else:
        topic = yield from _ask(host, partial(_list_topics, host), names_in(sides))
    if state.topic_is_open:
        host.start_over()
    host.match.apply(SetTopic(topic, side))
    whose = "everyone" if side is None else team_title(state.teams[side])
    host.voice.say("topic.changed" if topic else "topic.any", who=whose, topic=_name_of(state, topic))


def _ask(kit: Kit[QuizState], prompt: Prompt, players: tuple[str, ...] | None = None) -> Flow[str]:
    offered = on_offer(kit.match.state)
    while True:
        reply = yield Ask(
            "topic",
            None,
            ("anything", next(iter(offered)), "list the topics"),
            prompt,
            wanted=WantsName(tuple(offered)),
            replies=("any",),
            also=("list_topics", "options", "deck", "yes", "no", "nobody", "ready"),
            players=players,
            tries=2,
            help="help.topic",
        )
        if isinstance(reply, Name):
            return offered[reply.name]
        if (deck := slots_of(reply).get("deck", "")) in offered.values():
            return deck
        if reply_name(reply) in ("any", "no", "nobody", "ready", None):
            return ""
        prompt = partial(_list_topics, kit)


def _list_topics(kit: Kit[QuizState]) -> None:
    kit.voice.say("topic.list", topics=listed(list(on_offer(kit.match.state))[:_MOST_LISTED], "or"))


def _name_of(state: QuizState, topic: str) -> str:
    return next((name for name, value in on_offer(state).items() if value == topic), topic)
