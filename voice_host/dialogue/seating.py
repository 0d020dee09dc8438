"""From names to teams."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from engine import Player, Team
from engine.people import LARGEST_LONE_TEAM, MOST_TEAMS
from voice_host.text import printable

# Animals, because colours belong to the decks.
TEAM_NAMES = ("Fox", "Panda", "Tiger", "Penguin")
MOST_PEOPLE = 40
LONGEST_NAME = 60
_COMFORTABLE_TEAM = 4


def clean_name(name: str) -> str:
    """Empty if it holds nothing that can be said, or is too long."""
    name = " ".join(printable(name).split())
    return name if len(name) <= LONGEST_NAME and any(character.isalnum() for character in name) else ""


def is_nameless(team: Team) -> bool:
    """A team whose members were never named plays as one player, who bears its name."""
    return team.names == (team.name,)


def regroup(
    players: Sequence[Player], before: Sequence[Team] = (), count: int | None = None
) -> tuple[Team, ...]:
    """New teams, under the names that the old ones had. Neighbours in the list play together."""
    total = len(players)
    usual = 1 if total <= LARGEST_LONE_TEAM else min(MOST_TEAMS, max(2, -(-total // _COMFORTABLE_TEAM)))
    count = count or usual
    cuts = [-(-total * index // count) for index in range(count + 1)]
    return name_teams([tuple(players[start:end]) for start, end in pairwise(cuts)], (), before)


def name_teams(
    groups: Sequence[tuple[Player, ...]], given: Sequence[str], before: Sequence[Team]
) -> tuple[Team, ...]:
    """Each takes the name given to it, or keeps its old one, or gets one from the host. No two are alike."""
    teams: list[Team] = []
    for index, players in enumerate(groups):
        old = before[index] if index < len(before) else Team("")
        spare = (name for name in (*TEAM_NAMES, f"Team {index + 1}") if name not in given)
        taken = {"", *(team.name.casefold() for team in teams)}
        wanted = (*map(clean_name, given[index : index + 1]), old.name, *spare, f"Side {index + 1}")
        teams.append(replace(old, name=next(n for n in wanted if n.casefold() not in taken), players=players))
    return tuple(teams)


def with_player(teams: Sequence[Team], player: Player, team_name: str = "") -> tuple[Team, ...]:
    """With the player on the team of that name, or else on the smallest."""
    smallest = min(reversed(teams), key=lambda team: len(team.players))
    chosen = next((team for team in teams if team.name == team_name), smallest)
    return tuple(replace(t, players=(*t.players, player)) if t is chosen else t for t in teams)


def without(teams: Sequence[Team], names: Collection[str]) -> tuple[Team, ...]:
    return tuple(replace(t, players=tuple(p for p in t.players if p.name not in names)) for t in teams)
