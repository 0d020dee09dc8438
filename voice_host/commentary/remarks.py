"""The one thing, if any, that is worth saying after a turn."""

from collections import Counter
from typing import NamedTuple

from engine import Player, Team
from voice_host.commentary.book import Facts, Situation, can_fill
from voice_host.commentary.story import Story
from voice_host.wording.lines import Text, filled

_REST = 5  # remarks, before a situation may come again
# By the turns since the last remark. A rare thing is worth an early word, and nothing is worth two running.
_LEAST_RARITY = {2: 4, 3: 2}


class Remark(NamedTuple):
    id: str  # of its line, as `said` holds it
    text: Text


def remark_on(story: Story, turns_since: int) -> Remark | None:
    if turns_since < min(_LEAST_RARITY) or not story.beats[-1].ends_turn or story.state.over:
        return None
    least = 1 if turns_since >= story.patience else _LEAST_RARITY[turns_since]
    used = [line.partition("/")[0] for line in story.said]
    times = Counter(used)
    fresh = (s for s in story.situations("remarks") if s.rarity >= least and s.name not in used[-_REST:])
    angles = [(side, story.facts(side)) for side in story.sides]
    for situation in sorted(fresh, key=lambda s: times[s.name] - s.rarity):
        for side, facts in angles:
            if situation.holds(facts):
                remark = word(situation, facts, story, teasing=_can_be_teased(side))
                if remark.id not in story.said:
                    return remark
    return None


def word(situation: Situation, facts: Facts, story: Story, *, teasing: bool = False) -> Remark:
    """A line not yet said, while one is left. The seed varies the choice from one evening to the next."""
    forms = enumerate((*situation.say, *(situation.tease if teasing else ())))
    lines = [(f"{situation.name}/{index}", form) for index, form in forms if can_fill(form, facts)]
    lines = [line for line in lines if line[0] not in story.said] or lines
    line_id, form = lines[(story.state.chance.seed + len(story.beats)) % len(lines)]
    return Remark(line_id, filled(form, facts))


def _can_be_teased(side: Team) -> bool:
    """A team, and never one person, a child or a player who has needs."""
    has_needs = any(player != Player(player.name, player.level) for player in side.players)
    return side.rival or (len(side.players) > 1 and not has_needs and not side.has_children)
