"""What a question about the game is about: an activity, a deck, a game or a term of the rules."""

from grammars.english.text import word_set, words
from grammars.requests.catalogue import standard

# Each topic, and its names. Odd spellings are how recognisers write the words.
_ACTIVITIES = {
    "cloodle": "cloodle, clue doll, cloodal, kludle, cluedle, clootle",
    "sensosketch": "sensosketch, senso sketch, sensor sketch, sense of sketch, sense o sketch",
    "sculptorades": "sculptorades, sculptorade, sculptor aid, sculpture aid, sculpture raid, sculpt a raid",
    "zooma": "zooma, zoomer, zuma",
    "factoid": "factoid, fact toy",
    "selectaquest": "selectaquest, select a quest, selector quest, select quest, multiple choice",
    "polygraph": "polygraph, poly graph, polly graph",
    "odd_couple": "odd couple",
    "lexicon": "lexicon",
    "zelpuz": "zelpuz, zel puz, zell puzz, zelpus, zell pus, anagram",
    "blankout": "blankout, blank out",
    "spellbound": "spellbound, spell bound",
    "gnilleps": "gnilleps, nilleps, nillips, nil lips, ganilleps, gnillips, backwards spelling",
    "team_gnilleps": "team gnilleps, team nilleps, team nillips, team nil lips, team gnillips",
    "mindmeld": "mindmeld, mind meld, mind melt",
    "cameo": "cameo, charade",
    "humdinger": "humdinger, hum dinger",
    "copycat": "copycat, copy cat",
    "sideshow": "sideshow, side show",
    "starstruck": "starstruck, star struck",
}
_TERMS = {
    "creative_cat": "creative cat, blue",
    "data_head": "data head, datahead, red",
    "word_worm": "word worm, wordworm, yellow",
    "star_performer": "star performer, green",
    "planet": "planet, planet cranium, brain space",
    "fast_track": "fast track, fast path, fast lane, fast route, inside track",
    "scenic_path": "scenic path, scenic route, scenic track, scenic, slow track, slow path, slow lane",
    "die": "die, dice, roll, rolling",
    "purple": "purple, roll purple, rolling purple, roll a purple, purple roll",
    "club": "club, club cranium, all play",
    "circle": "circle, cranium circle",
    "central": "central, cranium central, centre, center, middle",
    "rally": "rally, rallies, turbo rally",
    "finale": "finale, final card",
    "lights": "light, red light",
    "timer": "timer, clock, time limit, turbo timer",
    "final_answer": "final answer",
    "skip": "skip, skipping",
    "pass": "pass, passing",
    "foul": "foul",
    "undo": "undo",
    "last_round": "last round, final round",
    "whoozit": "whoozit, whosit, whozit, whoosit, who is it, who zit, hoozit",
    "gift": "gift, giver, giving",
    "envelope": "envelope",
    "points": "point, scoring, chip, token",
    "hand": "hand",
    "rival": "rival",
    "wake_phrase": "wake phrase, wake word",
    "classic": "classic, classic cranium, cranium",
    "turbo": "turbo, turbo cranium",
    "whoonu": "whoonu, who knew, who new, who nu, whonu, hoonu",
    "quiz": "quiz",
}
_NAMES = _ACTIVITIES | _TERMS
_TOPICS = {name: topic for topic, names in _NAMES.items() for name in names.split(", ")}
ACTIVITY_NAMES = tuple(name for name, topic in _TOPICS.items() if topic in _ACTIVITIES)
_LONGEST_NAME = max(len(name.split()) for name in _TOPICS)
# Words that may stand round a name: "a purple roll", "the Cameo cards".
_AROUND = word_set(
    "a an the this that my our card cards deck space spaces round activity thing one game exactly again"
)
# These are in many a question about something else: "how many points is a Club card?"
_GENERAL = word_set("points die timer hand classic turbo whoonu quiz")


def find_topic(said: str, *, alone: bool = False) -> str | None:
    """The topic that the words name. The most particular name wins, then the longest, then the first.

    `alone`: only if the words are its name and no more.
    """
    heard, found = standard(words(said)), []
    for length in range(_LONGEST_NAME, 0, -1):
        for start in range(len(heard) - length + 1):
            name, rest = " ".join(heard[start : start + length]), heard[:start] + heard[start + length :]
            if not alone or _AROUND.issuperset(rest):
                found.append(_TOPICS.get(name) or _TOPICS.get(name.removesuffix("s")))
    return min(filter(None, found), key=_GENERAL.__contains__, default=None)
