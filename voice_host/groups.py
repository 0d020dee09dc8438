"""What the host remembers of people who have played together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from engine import Team


@dataclass(frozen=True)
class Group:
    """Names are casefolded."""

    players: tuple[str, ...] = ()  # sorted
    games: int = 0  # finished
    wins: Mapping[str, int] = field(default_factory=dict)  # by player
    losses: int = 0  # to the host's own team
    records: Mapping[str, int] = field(default_factory=dict)
    taught: tuple[str, ...] = ()  # the lines whose long form they have heard
    form: Mapping[str, int] = field(default_factory=dict)  # by player, as their last game left it

    def with_marks(self, marks: Mapping[str, int]) -> "Group":
        """Each stands if it beats the record. Of cards, the fewest is best."""
        records = dict(self.records)
        for key, mark in marks.items():
            records[key] = (min if key.endswith(".cards") else max)(mark, records.get(key, mark))
        return replace(self, records=records)

    def changed_like(self, before: "Group", after: "Group") -> "Group":
        """One host changed `before` to `after`, while another may have made it into this."""
        wins = Counter(self.wins) + Counter(after.wins) - Counter(before.wins)
        theirs = {key: mark for key, mark in self.records.items() if mark != before.records.get(key)}
        ours = {k: m for k, m in after.records.items() if k in self.records or m != before.records.get(k)}
        games = max(0, self.games + after.games - before.games)
        losses = max(0, self.losses + after.losses - before.losses)
        taught = (*self.taught, *(line for line in after.taught if line not in before.taught + self.taught))
        form = self.form if after.form == before.form else after.form
        return Group(self.players, games, dict(wins), losses, theirs, taught, form).with_marks(ours)


def names_in(teams: Iterable[Team]) -> tuple[str, ...]:
    return tuple(name for team in teams for name in team.names)


def folded(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({name.casefold() for name in names}))


def updated(groups: Iterable[Group], group: Group | None, forget: Iterable[str]) -> tuple[Group, ...]:
    """With `group` as the latest, and without any that has a player to forget."""
    gone = set(forget)
    kept = (old for old in groups if not group or old.players != group.players)
    return tuple(each for each in (*kept, *([group] if group else [])) if gone.isdisjoint(each.players))
