"""Which deck a card comes from."""

from engine import Deck, Team
from engine.cards import DECKS
from voice_host.dialogue.asking import Ask, Flow, slots_of
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.card_plan import CardKit
from voice_host.groups import names_in
from voice_host.understanding.expectation import WantsOneOf
from voice_host.wording.phrases import listed, team_title, title


def are_all_alike(kit: CardKit, decks: tuple[Deck, ...]) -> bool:
    """An empty deck borrows from the others, so the choice may change nothing."""
    cards, printed = kit.match.state.box.cards, kit.match.rules.box == "cards"
    stocked = {*DECKS} if printed else {card.activity.deck for card in cards}
    return len(decks) == 1 or len(stocked) == 1 or stocked.isdisjoint(decks)


def doing(voice: Voice, deck: Deck) -> str:
    return voice.word(f"deck.{deck}").spoken.lower()


def in_rotation(kit: CardKit, decks: tuple[Deck, ...]) -> tuple[Deck, ...]:
    """Led by a different deck each time, so that a script that takes the first example meets them all."""
    start = len(kit.match.state.box.drawn) % len(decks)
    return decks[start:] + decks[:start]


def choose_deck(
    kit: CardKit, choosers: list[Team], decks: tuple[Deck, ...], line: str, team: Team
) -> Flow[Deck]:
    """The long form of the question is for those who don't know the decks, so it says what you do in each."""
    voice, deeds, rotated = kit.voice, {d: doing(kit.voice, d) for d in decks}, in_rotation(kit, decks)
    ask = Ask(
        "deck",
        listed(chooser.name for chooser in choosers),
        tuple(map(title, rotated)),
        voice.prompt(line, team=team_title(team), decks=listed(deeds.values(), "or")),
        voice.prompt("deck.again", decks=listed((f"{title(d)} for {deeds[d]}" for d in decks), "or")),
        WantsOneOf("deck", tuple((deck.value, title(deck)) for deck in decks)),
        also=("any",),
        players=names_in(choosers) or None,  # with only the host's robots to choose, anyone may
    )
    while (deck := Deck(slots_of((yield ask)).get("deck", rotated[0]))) not in decks:
        voice.say("deck.held", deck=title(deck))
    return deck
