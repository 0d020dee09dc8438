"""Acts in a short notation, and the files of cases. Run as a module, it rewrites known_misses.txt."""

import re
from pathlib import Path

from grammars.acts import Do, Ref, Setting
from grammars.requests import ANYTIME
from harness.phrasebook import paraphraser

CASES = Path(__file__).parents[1] / "tests" / "grammars"
PLAYERS, TEAMS = ("Priya", "Tom", "Marcus", "Jen"), ("Fox", "Panda")
_SETTINGS = (Do.GAME, Do.LENGTH, Do.BOX)
_NEEDS = {Do.BY_EAR: "blind", Do.BY_EYE: "deaf", Do.DRIVER: "driving", Do.LATE: "late", Do.LEAVE: "absent"}
_GROWN, _EVENS, _REPLIES = 13, 0.5, ("yes", "no")


def cases(name):
    """Each as what is said, what it means, and whether it takes capitals and punctuation to tell."""
    for line in (CASES / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            said, meant = line.split(" =>")
            yield said, meant.removesuffix("!typed").strip(), meant.endswith("!typed")


def bare(said):
    """As Vosk writes it."""
    return re.sub(r"[,.:()?!]", "", said.lower())


def acts_in(said):
    return _heard(said).acts


def deeds_in(said):
    """The acts in short, between any yes or no and any request."""
    heard = _heard(said)
    asked = [found.intent for found in heard.asked if found.probability >= _EVENS]
    short = [" ".join((intent.name, *intent.slots.values())) for intent in asked]
    replies = [text for text in short if text in _REPLIES]
    return "; ".join(filter(None, (*replies, written(heard.acts), *(t for t in short if t not in _REPLIES))))


def _heard(said):
    """At a seated table, in play, or after a question in brackets: "[driver] that's Tom"."""
    question, said = re.fullmatch(r"(?:\[(\w+)\] )?(.*)", said).groups()
    seated = () if question in ("game", "players") else (PLAYERS, TEAMS)
    intents = (*ANYTIME, *_REPLIES * (question in ("teams", "confirm")))
    return paraphraser().hear(said, Setting(question or "", *seated, intents=intents))


def written(acts):
    """ "points Tom -2; move Jen >Tom; team Ann+Bob #Owls" """

    def person(who):
        return (who.name or f"?{who.relation}" if not who.ref else f"{who.name}*{who.ref}").replace(" ", "_")

    rows = [
        (
            act.do,
            act.value,
            "+".join(map(person, act.who)),
            act.to and f">{person(act.to)}",
            act.team and f"#{act.team}",
            act.number,
        )
        for act in acts
    ]
    return "; ".join(" ".join(str(cell) for cell in row if cell) for row in rows)


def company(acts):
    """What a set-up comes to: the settings, each person ("?" for no name) and each team."""
    last = {act.do: act for act in acts}
    settings = [last[do].value for do in _SETTINGS if do in last and last[do].value != "none"]
    settings += [last[Do.COUNT].number] if Do.COUNT in last else []
    settings += ["car"] * any(act.do in (Do.CAR, Do.DRIVER) and act.value == "on" for act in acts)
    settings += [{"one": "together"}.get(act.value, act.value) for act in acts if act.do is Do.TEAMS]
    people, teams = [], []
    for act in acts:
        places = []
        for who in (*act.who, *filter(None, [act.to])) if act.value != "off" else ():
            placed = [place for team in teams for place in team[1]] if act.do is Do.TEAM else []
            same = [n for n, (other, _) in enumerate(people) if other == who and n not in placed + places]
            if not same:
                people.append((who, {}))
            places.append(same[0] if same else len(people) - 1)
        for place in places:
            facts = people[place][1]
            facts |= {"age": act.number, "child": act.number < _GROWN} if act.do is Do.AGE else {}
            facts |= {"child": True} if (act.do, act.value) == (Do.LEVEL, "kids") else {}
            facts |= {_NEEDS[act.do]: True} if act.do in _NEEDS else {}
        if act.do is Do.REPLACE:
            people[places[0]][1]["absent"] = True
        elif act.do is Do.APART:
            teams += [("", [place]) for place in places]
        elif act.do in (Do.TEAM, Do.TEAM_NAME, Do.MOVE):
            teams.append((act.team, places))
    rows = [settings]
    for who, facts in people:
        if who.ref in (None, Ref.ME):
            needs = [need for need in ("child", *_NEEDS.values()) if facts.get(need)]
            rows.append([who.name or f"?{who.relation}", who.ref, facts.get("age"), *needs])
    rows += [
        [f"{name}[{' '.join(str(n) for n in places if people[n][0].ref is not Ref.US)}]"]
        for name, places in teams
    ]
    return "; ".join(" ".join(str(cell) for cell in row if cell) for row in rows if any(row))


def misses(name, *, spoken):
    """The utterances of a file that are not read exactly as meant, and how many were tried."""
    tried, missed = 0, []
    for said, meant, typed_only in cases(name):
        if not (spoken and typed_only):
            tried, text = tried + 1, bare(said) if spoken else said
            if name == "company.txt":  # What chooses a game is said at that question.
                question = "game" if meant and meant.islower() else "players"
                found = company(acts_in(f"[{question}] {text}"))
            else:
                found = deeds_in(text)
            missed += [text] * (found != meant)
    return missed, tried


if __name__ == "__main__":
    every = (
        misses(name, spoken=spoken) for name in ("company.txt", "steering.txt") for spoken in (False, True)
    )
    lines = []
    for missed, tried in every:
        print(f"{tried - len(missed)} of {tried}")
        lines += missed
    (CASES / "known_misses.txt").write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)), "utf-8")
