"""Says what the commentary finds: before a game, after a turn, and at the end."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voice_host.commentary import ending
from voice_host.commentary.remarks import Remark, remark_on
from voice_host.commentary.story import Story
from voice_host.dialogue.match import Match
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.voice import Screen, Voice
from voice_host.groups import Group
from voice_host.wording.phrases import listed


class Commentator:
    def __init__(self, voice: Voice, screen: Screen, match: Match[Any], memory: Memory) -> None:
        self._voice, self._screen, self._match, self._memory = voice, screen, match, memory
        self._before_result: Group | None = None  # kept while the result can still be taken back

    @property
    def is_on(self) -> bool:
        wanted = self._memory.settings.commentary
        return not self._match.rules.screen_reader if wanted is None else wanted

    @property
    def story(self) -> Story:
        game, coverage = self._match.game, self._match.coverage
        assert game is not None
        group = self._before_result or self._memory.group
        return Story(game.beats, game.state, game.state.sides, coverage.wide_gap(game.state), group)

    def clear(self) -> None:
        """For another game."""
        self._before_result = None
        self._screen.show(remark="", awards=())

    def take_back(self) -> None:
        """After an undo or an overrule, which may reopen a game whose win was counted."""
        if before := self._before_result:
            self._memory.keep_group(replace(before, taught=self._memory.group_of(before.players).taught))
        self.clear()

    def welcome(self) -> None:
        if self.is_on:
            lines = ending.welcome(self.story, self._match.coverage, self._said)
            self._say([line for line in lines if line.id not in self._said])

    def remark(self) -> None:
        """Call it when a turn's news has been told."""
        match, story, remark = self._match, self.story, None
        if self.is_on and match.game and story.beats:
            remark = remark_on(story, match.coverage, self._said, story.turns - match.game.remarked_at)
        self._screen.show(remark=remark.text.eye if remark else "")
        if remark:
            match.annotate(said=(*self._said, remark.id), remarked_at=story.turns)
            self._voice.say_text(remark.text)

    def count_result(self) -> None:
        self._before_result = self._before_result or self._memory.group
        after = ending.group_after(self.story, self._match.coverage)
        self._memory.keep_group(replace(after, taught=self._memory.group_of(after.players).taught))

    def look_back(self) -> None:
        story, coverage = self.story, self._match.coverage
        self._say(ending.recap(story, coverage, self._said))

    def give_awards(self) -> None:
        story, coverage = self.story, self._match.coverage
        shown: tuple[tuple[str, str], ...] = ()
        self._voice.say("awards" if len(story.state.players) > 1 else "awards.one")
        for award in ending.awards(story, coverage):
            shown += tuple((name, award.text.eye.rstrip(".")) for name in award.players)
            self._screen.show(awards=shown)
            self._voice.say("award", who=listed(award.players), award=award.text)
        if self._memory.keeps_group:
            self._say(ending.records(story, coverage, self._said))

    @property
    def _said(self) -> tuple[str, ...]:
        return self._match.game.said if self._match.game else ()

    def _say(self, remarks: Sequence[Remark]) -> None:
        if remarks:
            self._match.annotate(said=(*self._said, *(remark.id for remark in remarks)))
        for remark in remarks:
            self._voice.say_text(remark.text)
