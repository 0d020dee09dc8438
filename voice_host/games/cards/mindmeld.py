"""Mindmeld: each teammate lists three words, and any match wins."""

from dataclasses import replace
from itertools import combinations, product

from grammars.english import same_word
from voice_host.dialogue.asking import Ask, Flow, Pace
from voice_host.dialogue.floor import Route
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.reading import read_card
from voice_host.meaning import Words
from voice_host.scene import PhonePanel
from voice_host.understanding.expectation import WantsWords
from voice_host.wording.phrases import joined, listed

_WANTED = WantsWords(3)
_PAUSE_BETWEEN_WORDS = 4.0


def play_mindmeld(kit: CardKit, plan: CardPlan) -> Flow[Outcome]:
    voice, lists = kit.voice, {name: list[str]() for name in plan.names}
    on_phones = [player.name for player in plan.players if kit.secrets.route(player) is Route.PHONE]
    example = ", ".join(plan.card.clues[: _WANTED.count] or ("red", "green", "blue"))

    def seats() -> dict[str, WantsWords | None]:
        return {name: None if words else _WANTED for name, words in lists.items()}

    def prompt() -> None:
        read_card(kit, plan)
        voice.say("mindmeld.think" if plan.by_ear else "mindmeld.write")

    kit.screen.show(panels=dict.fromkeys(on_phones, PhonePanel(title=plan.card.question)))
    ask = Ask(
        "ready", plan.who, ("ready",), prompt, prompt, None, ("ready",), ("done", "yes"), pace=Pace.TIMED
    )
    while not all(lists.values()):
        reply = yield replace(ask, players=plan.names, seats=seats(), about=plan, private=bool(on_phones))
        if not isinstance(reply, Words):
            break
        lists[str(reply.by)], ask = [*reply.words[: _WANTED.count]], replace(ask, prompt=None)
        sent = PhonePanel(title=voice.word("mindmeld.sent").eye)
        kit.screen.show(panels={**kit.screen.scene.panels, str(reply.by): sent})
    kit.clock.clear()

    for name in lists:
        say = voice.prompt("mindmeld.say", who=name)
        ask = Ask("words", name, (example,), say, say, _WANTED, also=("done",), players=plan.names)
        ask, spoken = replace(ask, private=any(not lists[seat] for seat in on_phones)), False
        while not _match(lists) and (not lists[name] or (spoken and len(lists[name]) < _WANTED.count)):
            if not isinstance(reply := (yield replace(ask, seats=seats())), Words):
                break
            speaker = reply.by or name
            lists[speaker] = [*lists[speaker], *reply.words][: _WANTED.count]
            if speaker == name:
                spoken = reply.spoken
                ask = replace(ask, prompt=None, examples=("done",), patience=_PAUSE_BETWEEN_WORDS)
    if match := _match(lists):
        return Outcome(plan.team, line=voice.word("mindmeld.match", word=match))
    heard = joined((f"{name}: {listed(words) or 'nothing'}" for name, words in lists.items()), ". ")
    return Outcome(line=voice.word("mindmeld.no_match", heard=heard))


def _match(lists: dict[str, list[str]]) -> str | None:
    pairs = (pair for two_lists in combinations(lists.values(), 2) for pair in product(*two_lists))
    return next((word for word, other in pairs if same_word(word, other)), None)
