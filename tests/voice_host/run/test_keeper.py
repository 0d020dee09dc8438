"""The dialogue and the real files together: a full disk, "forget us", and two hosts on one home."""

import errno
import json
import os
from dataclasses import replace

import pytest
from filelock import FileLock

from engine import Player, Team
from harness.saved_games import nearly_finished, save, some_way_in
from harness.table import BLUE, RED, Table, factoid
from voice_host.dialogue.effects import NoteCards, NoteGroup, Remember, Save
from voice_host.dialogue.opening import Opening
from voice_host.groups import Group
from voice_host.run.keeper import Keeper
from voice_host.storage import saves
from voice_host.storage.games import dump_game
from voice_host.storage.remembered import GROUPS, SETTINGS
from voice_host.storage.saves import unfinished_games
from voice_host.storage.seats import Seating, save_seating

pytestmark = pytest.mark.usefixtures("home")

QUESTIONS = [factoid(f"Question {number}?") for number in range(60)]
US = (Team("Fox", (Player("Gréta"),)), Team("Panda", (Player("Hugo"),)))
OUR_SEATS = Seating("12345", 8765, {"Gréta": "0" * 64, "Hugo": "1" * 64})


class Evening(Table):
    """A table that starts from the home's files, and keeps them as the run loop does."""

    def __init__(self, game="quiz", teams=US, slot=None, **options):
        settings, groups = SETTINGS.load(), GROUPS.load().groups
        self.keeper = Keeper(slot, Opening((), settings=settings, groups=groups))
        super().__init__(game, QUESTIONS, teams=teams, settings=settings, groups=groups, **options)

    def witness(self, effect):
        if isinstance(effect, Save | Remember | NoteCards | NoteGroup):
            self.keeper.keep(effect)

    def send(self, event):
        super().send(event)
        self.keeper.retry(self.now)
        while self.keeper.news:
            super().send(self.keeper.news.popleft())


def played_out(**options):
    evening = Evening(**options)
    evening.finish_game()
    return evening


class Disk:
    full = False


@pytest.fixture
def disk(monkeypatch):
    def fsync(_):
        if disk.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    disk = Disk()
    monkeypatch.setattr(os, "fsync", fsync)
    return disk


def files_naming_us(home):
    names = ("gr\\u00e9ta", "gréta", "hugo")
    files = (path for path in home.rglob("*") if path.is_file())
    return [path.name for path in files if any(name in path.read_text().lower() for name in names)]


def saved_standings():
    return {saved.game.state.game: saved.game.state.standings for saved in unfinished_games(tuple, [])}


class TestAFullDisk:
    @pytest.fixture
    def evening(self, disk):
        """It has scored in a quiz that could not be saved, and switched to Classic."""
        evening = Evening(teams=(RED, BLUE))
        disk.full = True
        evening.play_until(lambda: len(evening.verdicts()) == 4)
        evening.quiz_standings = evening.state.standings
        evening.say("hey host, switch to classic")
        evening.play_until(lambda: evening.host.match.game and evening.state.game == "classic")
        return evening

    def test_every_unsaved_game_is_written_before_the_host_says_safe(self, evening, disk):
        evening.wait(3)
        assert "safe" not in evening.host_said()
        disk.full = False
        evening.wait(3)
        assert "your game is safe" in evening.host_said()
        disk.full = True
        evening.keeper.close()
        assert saved_standings() == {"quiz": evening.quiz_standings, "classic": evening.state.standings}

    def test_a_game_put_aside_is_written_on_the_way_out(self, evening, disk):
        disk.full = False
        evening.keeper.close()
        assert saved_standings()["quiz"] == evening.quiz_standings

    def test_finishing_another_game_does_not_make_it_safe(self, evening):
        evening.finish_game()
        evening.say("that's all")
        assert "couldn't save" in evening.host_said()
        assert not any("safe" in line["text"] for line in evening.all("say"))
        evening.keeper.close()
        assert evening.keeper.has_unsaved_game


def test_a_finished_game_is_saved_again_with_its_seats_when_its_last_verdict_is_overruled(home):
    evening = Evening("classic")
    evening.keeper.note_seating(OUR_SEATS)
    evening.finish_game()
    assert list((home / "saves").iterdir()) == []
    evening.say("hey host, that was wrong")
    evening.keeper.close()
    assert saved_standings() == {"classic": evening.state.standings}
    assert len(list(home.glob("saves/*/seats.json"))) == 1


class TestForgetUs:
    def test_no_name_is_left_in_any_file_even_before_the_host_stops(self, home):
        played_out(teams=(RED, BLUE))
        (home / "groups.json.damaged-2").write_text((home / "groups.json").read_text()[:-9])
        evening = Evening()
        evening.keeper.note_seating(OUR_SEATS)
        evening.finish_game()
        for name in ("groups", "settings"):
            (home / f"{name}.json.damaged-1").write_text((home / f"{name}.json").read_text()[:-9])
        (home / ".cut-short.partial").write_text('{"players":["gr\\u00e9ta')
        save_seating(home, OUR_SEATS)
        # An earlier release was killed with a finished game, and a damaged state of it, on disk.
        old = save(some_way_in("classic", teams=US))
        saves._write_sealed(old.folder / "000002.json", dump_game(finished_classic()))
        (old.folder / "000000.json.damaged-1").write_text('{"name":"Hugo"')
        evening.say("hey host, forget us")
        assert "Forgotten. Have we met?" in evening.host_said()
        assert files_naming_us(home) == []
        assert [group.players for group in GROUPS.load().groups] == [("ann", "bob", "cy", "di")]
        assert (home / "groups.json.damaged-2").exists()

    def test_an_unfinished_game_keeps_the_names_until_it_is_finished_and_the_host_says_so(self, home):
        evening = Evening()
        evening.keeper.note_seating(OUR_SEATS)
        evening.say("hey host, forget us")
        assert "except in your unfinished game" in evening.host_said()
        assert "seats.json" in files_naming_us(home)
        evening.finish_game()
        assert files_naming_us(home) == []

    @pytest.mark.parametrize(("replies", "left"), [(["yes"], "ann"), (["no", "yes"], "gréta")])
    def test_at_the_offer_of_one_groups_game_it_asks_which_group(self, replies, left):
        played_out()
        played_out(teams=(RED, BLUE))
        game = some_way_in("classic", teams=US)
        evening = Evening(None, teams=(), slot=save(game), saved=game, offer_saved=True)
        evening.say("hey host, forget us")
        assert "Forget Gréta and Hugo" in evening.host_said()
        for reply in replies:
            evening.say(reply)
        assert "Forgotten" in evening.host_said()
        assert [group.players[0] for group in GROUPS.load().groups] == [left]
        assert bool(SETTINGS.load().teams) == (left == "ann")

    def test_with_nobody_known_it_claims_nothing(self):
        evening = Evening(None, teams=())
        evening.say("hey host, forget us")
        assert "who's playing first" in evening.host_said()

    @pytest.mark.parametrize("trouble", ["no space", "another host"])
    @pytest.mark.parametrize("is_playing", [False, True])
    def test_a_failure_is_told_and_another_try_works(self, home, disk, trouble, is_playing):
        played_out()
        evening = played_out() if is_playing else Evening(None, teams=())
        disk.full = trouble == "no space"
        with FileLock(home / ("other.lock" if disk.full else "groups.lock")):
            evening.say("hey host, forget us")
        assert f"I couldn't forget you: {trouble}" in evening.host_said()
        assert "Forgotten" not in evening.host_said()
        disk.full = False
        evening.say("hey host, forget us")
        assert "Forgotten" in evening.host_said()
        assert files_naming_us(home) == []


def finished_classic():
    table = Table(saved=nearly_finished(teams=US))
    table.finish_game()
    return table.host.match.game


class TestTwoHosts:
    def test_both_games_are_counted(self):
        played_out(game="classic")
        one, other = Evening("classic"), Evening("classic")
        one.finish_game()
        other.finish_game()
        [group] = GROUPS.load().groups
        assert (group.games, sum(group.wins.values())) == (3, 3)
        one.say("hey host, that was wrong")
        assert GROUPS.load().groups[0].games == 2

    def test_a_forgotten_tally_does_not_come_back(self):
        played_out()
        played_out()
        one, other = Evening(), Evening()
        one.say("hey host, forget us")
        other.say("hey host, faster")
        assert (GROUPS.load().groups, SETTINGS.load().teams) == ((), ())
        other.finish_game()
        assert GROUPS.load().groups[0].games == 1

    def test_each_ones_settings_are_kept(self):
        one, other = Evening(), Evening(teams=(RED, BLUE))
        one.say("hey host, faster")
        other.say("hey host, louder")
        one.say("hey host, forget us")
        settings = SETTINGS.load()
        assert (settings.rate > 1, settings.volume > 0.8, settings.teams) == (True, True, (RED, BLUE))

    def test_the_better_of_two_new_records_stands(self):
        before = Group(("ann",), records={"classic.quick.cards": 9, "classic.quick.streak": 2})
        one = replace(before, records={"classic.quick.cards": 7, "classic.quick.streak": 3})
        other = replace(before, records={"classic.quick.cards": 8, "classic.quick.streak": 4})
        best = {"classic.quick.cards": 7, "classic.quick.streak": 4}
        assert one.changed_like(before, other).records == other.changed_like(before, one).records == best


@pytest.mark.parametrize(
    "content",
    [
        {"timer": 10**400},
        {"teams": [{"name": "Red", "players": [{"name": "Ann"}], "rival": True}]},
        {"teams": [{"name": "Red", "players": [{"name": "Ann"}, {"name": "ann"}]}]},
        {"teams": [{"name": "Red", "players": [{"name": name}]} for name in ("Ann", "Bob")]},
    ],
)
def test_settings_that_no_game_could_use_are_set_aside(home, content):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, **content}))
    assert (SETTINGS.load(notices := []).teams, SETTINGS.load().timer) == ((), 60)
    assert "settings file was damaged, so I set it aside" in notices[0]
