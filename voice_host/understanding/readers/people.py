"""Players and teams that the host knows."""

from collections.abc import Iterator, Sequence

from engine import Team
from grammars.english import words
from grammars.learned import Offer
from grammars.requests import find_names, list_names, match_name
from grammars.utterance import Utterance
from voice_host.meaning import Givers, Name
from voice_host.understanding.expectation import WantsGivers, WantsName, WantsTeam
from voice_host.understanding.scores import CERTAIN, LIKELY, LOOSE, Reading, loose


def read_name(said: Utterance, wanted: WantsName) -> Iterator[Reading]:
    if name := match_name(said.said, wanted.names):
        yield Reading(Name(name), _score(said, name))


def read_givers(said: Utterance, wanted: WantsGivers) -> Iterator[Reading]:
    if givers := said.revised(lambda attempt: list_names(attempt, wanted.names)):
        yield Reading(Givers(tuple(givers)), loose(said))


def read_team(said: Utterance, wanted: WantsTeam, players: Sequence[str]) -> Iterator[Reading]:
    team_of = _meant(wanted, players)
    named = teams_named(said, wanted.teams)
    if not named and (misheard := match_name(said.said, tuple(team_of))):
        named = [team_of[misheard]]
    if len(named) == 1:
        yield Reading(Name(named[0]), _score(said, named[0]))


def read_offers(
    offers: Sequence[Offer], wanted: WantsName | WantsTeam, players: Sequence[str]
) -> Iterator[Reading]:
    """The name in the last clause that the model takes for the reply."""
    meant = _meant(wanted, players)
    for offer in offers:
        spoken = (*offer.names, offer.answer, offer.said)
        if name := next(filter(None, (match_name(text, tuple(meant)) for text in spoken if text)), None):
            yield Reading(Name(meant[name]), min(offer.probability, LIKELY))


def team_having(names: Sequence[str], teams: Sequence[Team]) -> str | None:
    """The one team that these players or teams come to."""
    found = {team for name, team in _team_of(teams).items() if name in names}
    return found.pop() if len(found) == 1 else None


def teams_named(said: Utterance, teams: Sequence[Team]) -> list[str]:
    """Those that are clearly named, or whose players are, once the corrections are made."""
    team_of = _team_of(teams)
    names = said.revised(lambda attempt: find_names(attempt, tuple(team_of)))
    return list(dict.fromkeys(team_of[name] for name in names))


def _meant(wanted: WantsName | WantsTeam, players: Sequence[str]) -> dict[str, str]:
    """A player stands for their team, or for themselves if that is not among those asked about."""
    if isinstance(wanted, WantsName):
        return {name: name for name in wanted.names}
    return {name: name for name in players} | _team_of(wanted.teams)


def _team_of(teams: Sequence[Team]) -> dict[str, str]:
    players = {player.name: team.name for team in teams for player in team.players}
    return players | {team.name: team.name for team in teams}


def _score(said: Utterance, name: str) -> float:
    """A player may be called Skip. "No sport" may be a correction, or a refusal."""
    return CERTAIN if tuple(words(name)) == said.words else LOOSE if said.amends else loose(said)
