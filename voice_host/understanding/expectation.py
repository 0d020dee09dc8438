"""What may be said, typed or tapped now."""

from dataclasses import dataclass

from engine import Team
from grammars.judging import AnswerKey, Kind
from grammars.requests import ANYTIME, Grammar
from voice_host import meaning as meant
from voice_host.wording.phrases import team_title


@dataclass(frozen=True)
class WantsAnswer:
    key: AnswerKey
    committed: bool = False  # a bare answer counts, with no "final answer" before it
    second_try: bool = False  # the same answer is being said again, so the two tries are combined
    unprompted: bool = False  # a bare answer is read back for a yes, since it may be somebody else's chat

    @property
    def kind(self) -> Kind:
        return Kind.CHOICE if self.key.choices else Kind.OPEN

    @property
    def picks(self) -> int:
        """How many of the choices make up the answer."""
        return 2 if len(self.key.choices) > 4 and self.key.answer not in self.key.choices else 1


@dataclass(frozen=True)
class WantsGuess:
    key: AnswerKey
    teams: tuple[Team, ...] = ()  # those that race for it


@dataclass(frozen=True)
class WantsLetters:
    key: AnswerKey  # its answer is the letters, in the order that they must be said
    word: str = ""  # which may be said before or after them
    second_try: bool = False
    in_words: bool = False  # "B as in boy" was asked for
    so_far: str = ""  # the letters that a correction would be made to


@dataclass(frozen=True)
class WantsPick:
    things: tuple[str, ...]
    count: int = 1


@dataclass(frozen=True)
class WantsOrder:
    things: tuple[str, ...]
    placed: tuple[int, ...] = ()  # so far, best first
    upwards: bool = False  # a list that names no direction starts with the least liked


@dataclass(frozen=True)
class WantsOneOf:
    """A set reply whose slot has the same name, such as a deck."""

    reply: str
    values: tuple[tuple[str, str], ...]  # each with its label


@dataclass(frozen=True)
class WantsSetUp(WantsOneOf):
    """The same, or anything else about the game and who plays it."""


@dataclass(frozen=True)
class WantsChanges:
    """To the game or to who plays it."""


@dataclass(frozen=True)
class WantsName:
    names: tuple[str, ...]


@dataclass(frozen=True)
class WantsGivers(WantsName):
    """Any number of the names, in order."""


@dataclass(frozen=True)
class WantsTeam:
    teams: tuple[Team, ...]


@dataclass(frozen=True)
class WantsNames:
    """Of new players."""


@dataclass(frozen=True)
class WantsWords:
    count: int = 1


_OnACard = WantsAnswer | WantsGuess | WantsLetters
_OfPeople = WantsName | WantsTeam | WantsNames | WantsChanges
Wanted = _OnACard | _OfPeople | WantsPick | WantsOrder | WantsOneOf | WantsWords
_TAKES: dict[type, tuple[type, ...]] = {
    WantsAnswer: (meant.Answer, meant.Choice, meant.Commit),
    WantsGuess: (meant.Guess, meant.Buzz),
    WantsLetters: (meant.Letters, meant.Unspelled),
    WantsPick: (meant.Pick,),
    WantsOrder: (meant.Order,),
    WantsName: (meant.Name,),
    WantsGivers: (meant.Name, meant.Givers),
    WantsTeam: (meant.Name,),
    WantsNames: (meant.Acts,),
    WantsSetUp: (meant.Acts,),
    WantsChanges: (meant.Acts,),
    WantsWords: (meant.Words,),
}


@dataclass(frozen=True)
class Expectation:
    wanted: Wanted | None = None
    replies: tuple[str, ...] = ()  # set replies, by intent
    also: tuple[str, ...] = ()  # more that are understood, but need no button
    commands: tuple[str, ...] = ANYTIME
    players: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    late: tuple[str, ...] = ()  # players who are still to come
    wake: str = "hey host"
    addressed: bool = False  # the wake phrase or the talk key came just before
    moment: str = ""  # the name of the question, which says what words such as "keep it" mean
    car: bool = False
    asleep: bool = False  # so only what holds the wake phrase is transcribed

    def takes(self, meaning: meant.Meaning) -> bool:
        """Whether it is a reply to this question."""
        if isinstance(meaning, meant.Reply):
            return meaning.name in self.all_replies
        return isinstance(meaning, _TAKES.get(type(self.wanted), ()))

    @property
    def asked(self) -> tuple[str, ...]:
        return (self.wanted.reply, *self.replies) if isinstance(self.wanted, WantsOneOf) else self.replies

    @property
    def all_replies(self) -> tuple[str, ...]:
        return (*self.asked, *self.also)

    @property
    def grammar(self) -> Grammar:
        # Where a new name is wanted, "Red B" is one, and does not ask for choice B to be read.
        commands = (name for name in self.commands if name != "repeat_choice" or not self.open_speech)
        intents = tuple(dict.fromkeys((*self.all_replies, *commands)))
        return Grammar(intents, (("player", self.players), ("team", self.teams)), self.wake)

    @property
    def key(self) -> AnswerKey | None:
        return self.wanted.key if isinstance(self.wanted, _OnACard) else None

    @property
    def kind(self) -> Kind | None:
        if isinstance(self.wanted, WantsAnswer):
            return self.wanted.kind
        return {WantsGuess: Kind.GUESS, WantsLetters: Kind.SPELL}.get(type(self.wanted))

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Names or things that may be said, several to an utterance."""
        match self.wanted:
            case WantsPick(names) | WantsOrder(names) | WantsName(names):
                return names
            case WantsGuess(_, teams):
                return tuple(team.name for team in teams)
            case WantsTeam(teams):
                return (*map(team_title, teams), *(team.name for team in teams), *self.players)
        return ()

    @property
    def open_speech(self) -> bool:
        """Whether unknown words are wanted."""
        in_words = isinstance(self.wanted, WantsLetters) and self.wanted.in_words
        return in_words or isinstance(self.wanted, WantsNames | WantsWords)
