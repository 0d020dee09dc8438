"""Says what the commentary finds: before a game, after a turn, and at the end."""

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
        return self._match.story(self._before_result or self._memory.group)

    def clear(self) -> None:
        """For another game."""
        self._before_result = None
        self._screen.show(remark="", awards=())

    def take_back(self) -> None:
        """After an undo or an overrule, which may reopen a game whose win was counted."""
        if self._before_result:
            self._keep(self._before_result)
        self.clear()

    def welcome(self) -> None:
        if self.is_on:
            self._say(ending.welcome(self.story))

    def remark(self) -> None:
        """Call it when a turn's news has been told."""
        game, story = self._match.game, self.story
        remark = remark_on(story, story.turns - game.remarked_at) if self.is_on and game else None
        self._screen.show(remark=remark.text.eye if remark else "")
        if remark:
            self._say([remark], remarked_at=story.turns)

    def count_result(self) -> None:
        self._before_result = self._before_result or self._memory.group
        self._keep(ending.group_after(self.story))

    def look_back(self) -> None:
        self._say(ending.recap(self.story))

    def give_awards(self) -> None:
        shown: tuple[tuple[str, str], ...] = ()
        self._voice.say("awards" if len(self._match.state.players) > 1 else "awards.one")
        for award, players in ending.awards(self.story).items():
            shown += tuple((name, award.eye.rstrip(".")) for name in players)
            self._screen.show(awards=shown)
            self._voice.say("award", who=listed(players), award=award)
        if self._memory.keeps_group:
            self._say(ending.records(self.story))

    def _keep(self, group: Group) -> None:
        self._memory.keep_group(replace(group, taught=self._memory.group_of(group.players).taught))

    def _say(self, remarks: list[Remark], **notes: int) -> None:
        if remarks:
            self._match.annotate(said=(*self.story.said, *(remark.id for remark in remarks)), **notes)
        for remark in remarks:
            self._voice.say_text(remark.text)
