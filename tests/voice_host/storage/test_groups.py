"""The groups file, and the saves of an evening that changes games."""

import shutil
from dataclasses import replace
from pathlib import Path

from harness.table import Table
from voice_host.dialogue.effects import Save
from voice_host.dialogue.opening import Opening
from voice_host.groups import Group
from voice_host.run.keeper import Keeper
from voice_host.storage.forgetting import forget
from voice_host.storage.remembered import GROUPS, change_group
from voice_host.storage.saves import saved_slots, unfinished_games

RECORDS = {"classic.quick.streak": 4, "classic.quick.cards": 9}
SAMPLE = Group(("ann", "bob"), 3, {"ann": 2, "bob": 2}, 1, RECORDS, ("classic.start",))


def test_version_1_opens_grows_and_forgets(home):
    shutil.copytree(Path(__file__).with_name("groups-v1"), home)
    change_group(Group(("cy",)), Group(("cy",)))
    assert GROUPS.load().groups == (SAMPLE, Group(("cy",)))
    forget(("bob",))
    assert "ann" not in (home / "groups.json").read_text()
    assert GROUPS.load().groups == (Group(("cy",)),)


def test_form_is_added_to_a_version_1_group_and_outlasts_another_hosts_change(home):
    shutil.copytree(Path(__file__).with_name("groups-v1"), home)
    change_group(SAMPLE, replace(SAMPLE, form={"ann": 3}))
    change_group(SAMPLE, replace(SAMPLE, games=4))
    assert GROUPS.load().groups == (replace(SAMPLE, games=4, form={"ann": 3}),)


def test_a_damaged_file_is_set_aside_with_a_word(home):
    home.mkdir(exist_ok=True)
    (home / "groups.json").write_text('{"version": 1, "groups": [{"games": "many"}]}')
    assert GROUPS.load(notices := []).groups == ()
    assert "groups file was damaged" in notices[0]
    assert "many" in (home / "groups.json.damaged-1").read_text()


def test_a_game_that_is_taken_up_again_goes_on_in_its_own_save(home):
    table, keeper = Table("classic"), Keeper(None, Opening(()))
    for line in ("switch to turbo", "go back to the earlier game", "last round"):
        table.say(f"hey host, {line}")
    for save in table.emitted(Save):
        keeper.keep(save)
    assert [slot.is_waiting() for slot in saved_slots()] == [False, False]
    keeper.close()
    states = {saved.game.state.game: saved.game.state.last_round for saved in unfinished_games(tuple, [])}
    assert (states, len(saved_slots())) == ({"classic": True, "turbo": False}, 2)
