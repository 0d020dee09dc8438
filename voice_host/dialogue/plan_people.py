"""Who an act is about. Where the words and the moment leave that open, the host asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grammars.acts import SEATING, Act, Do, Ref, Who
from grammars.requests import match_name
from voice_host.dialogue.asking import Ask, Flow, Signal, reply_name, slots_of
from voice_host.dialogue.host import Host
from voice_host.dialogue.plan_edits import NEEDS, OF_THE_GAME
from voice_host.dialogue.questions import YES_OR_NO
from voice_host.dialogue.seating import clean_name
from voice_host.meaning import Acts, Name
from voice_host.understanding.expectation import WantsName, WantsNames
from voice_host.wording.lines import wordings

TRIES = 2  # at a question, before the host takes a default
_SAMPLE_NAMES = ("Sophie", "Peter", "Laura", "Daniel")
_ABOUT_NOBODY = (*OF_THE_GAME, Do.QUESTIONS, Do.TEAMS)
_QUESTIONS = {Do.DRIVER: "driver", Do.BY_EAR: "by_ear", Do.FIRST: "birthday"}


@dataclass
class Naming:
    """For the acts of one utterance, in which the same words mean the same people."""

    host: Host
    seat: str | None = None  # of the phone that it came from
    _met: dict[Who, tuple[str, ...]] = field(default_factory=dict)

    def named(self, acts: Sequence[Act], *, introducing: bool = False) -> Flow[list[Act]]:
        """With a name for everyone, less those that turn out to be about nobody.

        `introducing`: the question was who plays, so "Ollie, who's six" seats Ollie.
        """
        for who in (who for act in acts for who in act.who if who.name and who.ref is Ref.ME):
            self._met[Who(ref=Ref.ME)] = (name := self._spelt(who.name),)
            self.host.match.mentions.speaker = name
        spoken_of = [who for act in acts if act.do in NEEDS for who in act.who if who.name]
        seating = [act for act in acts if act.do in SEATING]
        if not (introducing or any(act.who for act in seating)):
            spoken_of = [who for who in spoken_of if self._people and not match_name(who.name, self._known)]
        if self.host.match.game is None and spoken_of:
            listed = {who.name for act in seating for who in act.who}
            seating.append(Act(Do.JOIN, who=tuple(who for who in spoken_of if who.name not in listed)))
        done = []
        for act in (*seating, *(act for act in acts if act.do not in SEATING)):
            if act.do in _ABOUT_NOBODY or (act.do is Do.DRIVER and act.value == "off"):
                done.append(act)
            elif with_names := (yield from self._of_act(act, done)):
                done.append(with_names)
        return done

    def _of_act(self, act: Act, earlier: Sequence[Act]) -> Flow[Act | None]:
        names, team = list[str](), self._spelt(act.team)
        if act.do is Do.TEAM and not act.who:
            return replace(act, team=team) if team else None
        listed = [who.name for other in earlier if other.do is act.do is Do.TEAM for who in other.who]
        # "Give Colin a point for making us all laugh" is about Colin.
        people = [who for who in act.who if who.ref is not Ref.ALL or not any(w.name for w in act.who)]
        for who in people or self._unsaid(act):
            found = self._met.get(who) if not who.name else None
            found = found or (yield from self._of_one(who, act))
            if act.do in SEATING and who.name and found:
                is_another = found[0] in listed
                listed += found
                found = (yield from self._namesake(found[0], act)) if is_another else found
            self._met[who] = found
            names += found
        to = act.to
        if to:
            kind = Act(Do.JOIN) if act.do in (Do.RENAME, Do.REPLACE) else act
            found = (clean_name(to.name),) if act.do is Do.RENAME else (yield from self._of_one(to, kind))
            to = Who(found[0]) if any(found) else None
        is_whole = to or act.do not in (Do.RENAME, Do.REPLACE)
        if not (names and is_whole and (team or act.do is not Do.TEAM_NAME)):
            return Act(Do.FIRST) if act.do is Do.FIRST else None
        self.host.match.mentions.people = (to.name,) if to and act.do is not Do.MOVE else tuple(names)
        return replace(act, who=tuple(map(Who, names)), to=to, team=team)

    def _unsaid(self, act: Act) -> tuple[Who, ...]:
        """Who is meant when nobody is mentioned. A blank `Who` is asked about."""
        if act.do is Do.RENAME and act.to:
            return (Who(match_name(act.to.name, self.host.match.names) or ""),)
        meant = {Do.LEVEL: Ref.ME if self.seat else Ref.ALL, Do.TEAM_NAME: Ref.US, Do.AWARD: Ref.US}
        return () if act.do in SEATING else (Who(ref=meant.get(act.do, Ref.ME if self.seat else None)),)

    def _of_one(self, who: Who, act: Act) -> Flow[tuple[str, ...]]:
        in_full = [name for name in self.host.match.names if who.name in (name, *name.split())]
        if act.do is Do.TEAM and len(in_full) == 1:  # "Dave" for Big Dave
            return (in_full[0],)
        if who.name and act.do in SEATING:
            return tuple(filter(None, [self._spelt(who.name)]))
        if name := who.name and match_name(self._spelt(who.name), self._known):
            return (name,)
        if who.name and act.do is Do.LEAVE:  # only watching
            return tuple(filter(None, [self._spelt(who.name)]))
        if who.ref and (names := self._pointed_at(who.ref, act)):
            return names
        if act.do in SEATING:
            return (yield from self._ask_new_name(who))
        is_sure = act.do not in (Do.DRIVER, Do.LEAVE) and not (who.relation or who.name)
        return self._people if len(self._people) == 1 and is_sure else (yield from self._ask_which(act))

    def _pointed_at(self, ref: Ref, act: Act) -> tuple[str, ...]:
        match, people = self.host.match, self._people
        me = self.seat or ("" if match.game else match.mentions.speaker)
        side = match.plan.team_of(me or match.on_turn)
        ours = match.plan.members(side.name) if side and match.in_teams else (me or match.on_turn,)
        match ref:
            case Ref.ME if act.do is Do.LEVEL and not (me or match.in_teams) and match.on_turn:
                return (match.on_turn,)
            case Ref.ME:
                return (me,) if me else ()
            case Ref.THEM:
                return match.mentions.people
            case Ref.US if act.do is not Do.LEVEL or self.seat:
                return tuple(filter(None, ours)) or people[:1]
            case Ref.OTHERS:
                mentioned = match.plan.members(*(name for names in self._met.values() for name in names))
                return tuple(name for name in people if name not in (mentioned or ours))
        return people

    @property
    def _people(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.host.match.names, *(n for met in self._met.values() for n in met))))

    @property
    def _known(self) -> tuple[str, ...]:
        plan = self.host.match.plan
        others = (*(team.name for team in plan.teams), *(absentee.player.name for absentee in plan.absent))
        return tuple(dict.fromkeys((*self._people, *others)))

    def _spelt(self, name: str) -> str:
        name = clean_name(name)
        return next((known for known in self._known if known.casefold() == name.casefold()), name)

    def _ask_which(self, act: Act) -> Flow[tuple[str, ...]]:
        name, people = _QUESTIONS.get(act.do, "which"), self._people
        prompt = self.host.voice.prompt(f"who.{act.do}" if f"who.{act.do}" in wordings() else "who.which")
        # Here "Bob is driving" is the reply, and not a command to confirm.
        also = ("any", "no", "driver", "no_driver", "by_ear")
        ask = Ask(name, None, (*people, "nobody"), prompt, None, WantsName(people), ("nobody",), also)
        reply = yield replace(ask, tries=TRIES)
        if reply is Signal.LULL:
            self.host.voice.say(f"who.{name}.unknown")
        return tuple(filter(None, [reply.name if isinstance(reply, Name) else slots_of(reply).get("player")]))

    def _ask_new_name(self, who: Who) -> Flow[tuple[str, ...]]:
        line = "who.your_name" if who.ref is Ref.ME else "who.their_name" if who.relation else "who.new"
        sample = next((name for name in _SAMPLE_NAMES if name not in self._people), "nobody")
        acts = yield from ask_for_names(self.host, "name", sample, line, relation=who.relation)
        own = (one.name for act in acts for one in act.who if one.name and Ref.ME in (one.ref, who.ref))
        if name := next(own, None):
            self.host.match.mentions.speaker = self._spelt(name)
        return tuple(map(self._spelt, _names_in(acts)))

    def _namesake(self, name: str, act: Act) -> Flow[tuple[str, ...]]:
        """A name that is listed twice is two people, until the table says otherwise."""
        taken = {*self._people, *(who.name for who in act.who)}
        spare = next((other for letter in "BCDEFGH" if (other := f"{name} {letter}") not in taken), name)
        reply = yield from ask_for_names(self.host, "namesake", spare, "who.namesake", name=name)
        given = (new if len(new) > 1 else f"{name} {new}" for new in _names_in(reply)[-1:])
        return tuple(spare if new in taken else new for new in given)


def ask_for_names(host: Host, question: str, example: str, line: str, **values: str) -> Flow[tuple[Act, ...]]:
    prompt, also = host.voice.prompt(line, **values), (*YES_OR_NO, "nobody")
    ask = Ask(question, None, (example, "nobody"), prompt, None, WantsNames(), also=also, tries=TRIES)
    while reply_name(reply := (yield replace(ask, help=f"help.new_{question}"))) == "yes":
        ask = replace(ask, prompt=host.voice.prompt(f"help.new_{question}"))
    return reply.acts if isinstance(reply, Acts) else ()


def _names_in(acts: Sequence[Act]) -> list[str]:
    names = (clean_name(who.name) for act in acts for who in act.who)
    return list(dict.fromkeys(filter(None, names)))
