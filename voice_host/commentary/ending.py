"""What is said of a whole game: the welcome, the recap, the records and the awards."""

from collections import Counter
from dataclasses import replace

from engine import Team
from engine.step import on_top
from voice_host.commentary.book import Facts, Section
from voice_host.commentary.remarks import Remark, word
from voice_host.commentary.story import Story
from voice_host.groups import Group, folded, names_in
from voice_host.wording.lines import Text
from voice_host.wording.phrases import counted, listed

_PARTS = ("start", "middle", "finish", "highlight", "tally", "record")
_MOST_AWARDS = 6  # that go to one player each. In a bigger party the rest are shared


def welcome(story: Story) -> list[Remark]:
    group, players = story.group, [player.name for player in story.state.players]
    most = max(group.wins.values(), default=0)
    champions = [name for name in players if group.wins.get(name.casefold()) == most]
    facts: Facts = story.facts(story.sides[0]) | {
        "games": group.games,
        "champions": listed(champions) if len(champions) < len(players) else "",
        "wins": counted(most, "win"),
        "losses": group.losses,
        **{f"best_{mark}": story.record(mark) or 0 for mark in ("cards", "score")},
    }
    return [line for line in _tell("welcome", story, facts) if line.id not in story.said]


def recap(story: Story) -> list[Remark]:
    """At most four short sentences."""
    if not story.turns or not (winners := _winners(story)):
        return []
    return _tell("recap", story, story.facts(winners[0]) | {"tie": len(story.state.winners) > 1})


def group_after(story: Story) -> Group:
    group, winners = story.group, _winners(story)
    form = {**group.form, **{name.casefold(): mark for name, mark in getattr(story.state, "form", ())}}
    marks = story.marks() if story.turns else {}
    return replace(
        group.with_marks({story.record_name(mark): value for mark, value in marks.items()}),
        games=group.games + 1,
        wins=dict(Counter(group.wins) + Counter(folded(names_in(winners)))),
        losses=group.losses + all(side.rival for side in winners),
        form={name: mark for name, mark in form.items() if name in group.players},
    )


def records(story: Story) -> list[Remark]:
    """The running tally, and a record if one fell."""
    after = group_after(story)
    wins = {name: after.wins[name.casefold()] for name in names_in(_winners(story))}
    facts: Facts = {
        "games": after.games,
        "alone": len(story.state.players) == 1,
        "races_rival": any(side.rival for side in story.sides),
        "champions": listed(on_top(wins)),
        "wins": max(wins.values(), default=0),
        "yours": after.games - after.losses,
        "losses": after.losses,
    }
    for mark, value in story.marks().items() if story.turns else ():
        old, best = story.record(mark), after.records[story.record_name(mark)]
        facts |= {mark: value, f"first_{mark}": old is None, f"new_{mark}": old not in (None, best)}
    return _tell("records", story, facts)


def awards(story: Story) -> dict[Text, tuple[str, ...]]:
    """Each with its players. One for every player, rarest first, and each to another while they last."""
    waiting: dict[str, Facts] = {}
    for player in story.state.players:
        side = next((s for s in story.sides if player.name in s.names), None)
        own = story.player_facts(side, player) if side and story.turns else {}
        waiting[player.name] = own | {"here": True, "won": side in _winners(story), "driver": player.driver}
    ranked = sorted(story.situations("awards"), key=lambda situation: -situation.rarity)
    given: dict[Text, tuple[str, ...]] = {}
    for shared, situations in ((False, ranked), (True, [s for s in ranked if s.rarity == 1])):
        for situation in situations:
            deserving = [name for name, facts in waiting.items() if situation.holds(facts)]
            for name in deserving if shared else deserving[: len(given) < _MOST_AWARDS]:
                text = word(situation, waiting.pop(name), story).text
                given[text] = (*given.get(text, ()), name)
    return given


def _tell(section: Section, story: Story, facts: Facts) -> list[Remark]:
    """The rarest true situation of each part."""
    true = [situation for situation in story.situations(section) if situation.holds(facts)]
    best = (max((s for s in true if s.part == p), key=lambda s: s.rarity, default=None) for p in _PARTS)
    return [word(situation, facts, story) for situation in best if situation]


def _winners(story: Story) -> list[Team]:
    return [side for side in story.sides if side.name in story.state.winners]
