"""Small pieces of English: lists, counts, letters and names."""

from collections.abc import Iterable, Sequence

from engine import Activity, Deck, Team
from voice_host.wording.lines import Text, Value, plain

CHOICE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def joined(parts: Iterable[Value], separator: str = " ") -> Text:
    texts = [plain(part) for part in parts]
    return Text(separator.join(text.ear for text in texts), separator.join(text.eye for text in texts))


def spelled(word: str) -> Text:
    letters = [letter for letter in word.upper() if letter.isalnum()]
    return Text(", ".join(f"{{{c}}}" if c.isalpha() else c for c in letters), " ".join(letters))


def numbered(items: Sequence[str], only: Iterable[int] | None = None) -> Text:
    indexes = range(len(items)) if only is None else only
    return joined((f"{index + 1}: {items[index]}" for index in indexes), ". ")


def title(kind: Activity | Deck) -> str:
    return kind.value.replace("_", " ").title()


def team_title(team: Team) -> str:
    if len(team.players) == 1:
        return team.players[0].name
    return team.name if team.name.casefold().startswith(("team ", "the ")) else f"Team {team.name}"


def rosters(teams: Iterable[Team]) -> Text:
    def roster(team: Team) -> str:
        names = listed(team.names)
        return f"{team_title(team)}: {names}" if len(team.players) > 1 else f"{names}, alone"

    return joined((roster(team) for team in teams if team.players), ". ")
