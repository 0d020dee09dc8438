"""The flags that say who plays, with what needs, and for how long."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine import Length, Level, Player, Team
from grammars.acts import Act, Do, Who
from voice_host.dialogue.opening import Opening
from voice_host.dialogue.seating import LONGEST_NAME, MOST_PEOPLE, clean_name, regroup
from voice_host.errors import BadInputError


@dataclass(frozen=True)
class Flags:
    teams: tuple[Team, ...] = ()
    players: tuple[str, ...] = ()
    by_ear: tuple[str, ...] = ()
    by_eye: tuple[str, ...] = ()
    driver: str | None = None
    levels: Mapping[str, Level] = field(default_factory=dict)  # by team or player
    minutes: int | None = None
    questions: int | None = None

    def check(self) -> None:
        """Needs are held to the names only where the command line gives some."""
        if self.teams and self.players:
            raise BadInputError("Give either --team or --players, not both.")
        if self.minutes and self.questions:
            raise BadInputError("Give either --minutes or --questions, not both.")
        players = [*self.players, *(player.name for team in self.teams for player in team.players)]
        if len(players) > MOST_PEOPLE:
            raise BadInputError(
                f"The host can keep track of {MOST_PEOPLE} players at most, not {len(players)}."
            )
        for kind, names in (("players", players), ("teams", [team.name for team in self.teams])):
            folded = [name.casefold() for name in names]
            if twin := next((name for name in names if folded.count(name.casefold()) > 1), None):
                raise BadInputError(f'Two {kind} are called "{twin}"; give one of them another name.')
        for act in self._needs():
            known = [*players, *(team.name for team in self.teams if act.do is Do.LEVEL)]
            if known and clean_name(name := act.who[0].name).casefold() not in map(str.casefold, known):
                flag = act.do.replace("_", "-")
                raise BadInputError(f'--{flag} names "{name}", who is not one of {", ".join(known)}.')

    def given(self, opening: Opening) -> Opening:
        """Names that are written out need no reading back, and leave nothing to ask."""
        plan, limits = opening.plan, {Do.MINUTES: self.minutes, Do.QUESTIONS: self.questions}
        if self.teams or self.players:
            teams = self.teams or regroup([*map(Player, self.players)])
            length = plan.length or (Length.FULL if plan.game and not self.minutes else None)
            plan = replace(
                plan, teams=teams, sides_chosen=bool(self.teams), length=length, agreed=True, starter=""
            )
        acts = (*(Act(do, number=number) for do, number in limits.items() if number), *self._needs())
        return replace(opening, plan=plan, flags=acts)

    def _needs(self) -> list[Act]:
        needs = {Do.BY_EAR: self.by_ear, Do.BY_EYE: self.by_eye, Do.DRIVER: filter(None, [self.driver])}
        levels = (Act(Do.LEVEL, level, (Who(name),)) for name, level in self.levels.items())
        return [*(Act(do, "on", (Who(name),)) for do, names in needs.items() for name in names), *levels]


def read_flags(given: dict[str, Any]) -> Flags:
    """Takes its own out of those `given` on the command line."""
    players = () if (listed := given.pop("players")) is None else _players(listed)
    teams, levels = tuple(map(_team, given.pop("teams"))), dict(map(_level, given.pop("levels")))
    as_given = {name: given.pop(name) for name in ("by_ear", "by_eye", "driver", "minutes", "questions")}
    flags = Flags(teams, players, levels=levels, **as_given)
    flags.check()
    return flags


def _players(text: str) -> tuple[str, ...]:
    names = tuple(_name(part) for part in text.split(",") if part.strip())
    if not names:
        raise BadInputError(f'"{text}" names no players; write them as "Ann, Bob".')
    return names


def _team(flag: str) -> Team:
    name, _, players = flag.partition(":")
    if not name.strip() or not players.strip(", "):
        raise BadInputError(f'--team "{flag}" needs a name and players, as in --team "Red: Ann, Bob".')
    return Team(_name(name), tuple(map(Player, _players(players))))


def _level(flag: str) -> tuple[str, Level]:
    who, _, level = flag.rpartition(":")
    if not who.strip() or level.strip().lower() not in list(Level):
        raise BadInputError(f'--level "{flag}" needs a name and kids, family or hard, as in "Ann: kids".')
    return _name(who), Level(level.strip().lower())


def _name(text: str) -> str:
    if len(text.strip()) > LONGEST_NAME:
        raise BadInputError(
            f'The name "{text.strip()[:LONGEST_NAME]}…" is over {LONGEST_NAME} characters long.'
        )
    if not (name := clean_name(text)):
        raise BadInputError(f'The name "{text.strip()}" has no letter or digit that the host could say.')
    return name
