from harness.table import card, factoid
from voice_host.run.opening import prepare_opening
from voice_host.storage.remembered import add_to_history


def test_an_evening_takes_a_share_of_a_vast_deck_and_the_next_takes_the_rest(home):
    cards = (*(factoid(f"Which is {number}?") for number in range(15_000)), card("cameo", answer="waiter"))
    first = prepare_opening(cards, "classic").cards
    assert (len(first), first[-1]) == (10_001, cards[-1])
    assert prepare_opening(cards, "classic").cards == first
    add_to_history([played.id for played in first], [])
    assert {*first, *prepare_opening(cards, "classic").cards} == set(cards)
