import json

import pytest

from firefight import BadInput, Refused
from firefight.app.commands.completion import completions
from firefight.app.fights import OpenFight
from firefight.core.dice import Dice, Stream
from firefight.core.recorder import Recorder
from firefight.core.viewer import PARTY, Role, Viewer
from tests.sins.kit import fight_of, gun, standoff


def ambush():
    return fight_of(
        {
            "name": "Kira",
            "side": "squad",
            "player": True,
            "armor": 3,
            "at": [0, 0],
            "weapons": [gun(6, attack=6)],
        },
        {"name": "Sniper", "side": "assassins", "hidden": True, "at": [9, 0], "weapons": [gun(7)]},
        {
            "name": "Inquisitor",
            "alias": "Robed Figure",
            "side": "empire",
            "agi": 3,
            "armor": 5,
            "at": [5, 0],
            "weapons": [gun(4, attack=8)],
        },
    )


def all_that_players_see(fight):
    return json.dumps([fight.show(players=True), [repr(entry) for entry in fight.log(players=True)]])


def test_a_hidden_combatant_leaves_no_trace_when_its_turn_comes():
    fight = ambush()
    before = fight.fight.log(players=True)
    fight.do_all("next", "move toward Kira", "aim at Kira")
    assert fight.show(players=True)["turn"] is None
    assert fight.fight.log(players=True) == before
    assert not any(word in all_that_players_see(fight.fight) for word in ("Sniper", "assassins"))


def test_a_player_hurt_from_hiding_sees_the_save_and_not_the_shot():
    fight = ambush()
    fight.do("Sniper: attack Kira", dice=[15, 16])
    assert fight.log(players=True).endswith("Kira: Toughness d20 [16 entered] +3 armor = 19, Injury.")


def test_an_alias_survives_closing_and_reopening(tmp_path):
    fight = ambush()
    fight.do("attack robed", dice=[1])
    fight.fight.save_as(tmp_path / "a.fight")
    fight.fight.close()
    with OpenFight.open(tmp_path / "a.fight") as reopened:
        assert "Kira shoots Robed Figure" in all_that_players_see(reopened)
        assert "Inquisitor" not in all_that_players_see(reopened)


def test_players_see_their_own_numbers_and_not_the_enemys():
    fight = ambush()
    fight.do("attack Inquisitor", dice=[15, 14])
    fight.do("Inquisitor: attack Kira", dice=[1])
    assert fight.log(players=True).splitlines()[-2:] == [
        "Kira shoots Robed Figure: d20 [15 entered] +6 attack = 21, hit. Toughness: Injury.",
        "Robed Figure shoots Kira: miss.",
    ]
    kira, robed = fight.show(players=True)["combatants"]
    assert "numbers" in kira
    assert not {"numbers", "weapons", "order", "gauges"} & robed.keys()


def test_hiding_a_vehicle_hides_its_crew():
    walker = {"name": "Walker", "side": "b", "template": "AT-ST"}
    driver = {"name": "Driver", "side": "b", "aboard": "Walker", "station": "pilot"}
    fight = fight_of({"name": "Kira", "side": "a", "player": True}, walker, driver)
    fight.do("hide Walker")
    assert "Driver" not in all_that_players_see(fight.fight)
    fight.do("reveal Walker")
    assert len(fight.show(players=True)["combatants"]) == 3


def test_hiding_someone_takes_their_past_out_of_the_players_log():
    fight = ambush()
    fight.do("attack Inquisitor", dice=[1])
    fight.do("hide Inquisitor")
    assert "Robed" not in all_that_players_see(fight.fight)


def test_revealing_someone_does_not_reveal_what_they_did_in_hiding():
    fight = ambush()
    fight.do_all("Sniper: aim at Kira", "reveal Sniper")
    assert fight.log(players=True).splitlines()[-2:] == ["Round 1.", "Sniper comes into view."]


def test_hidden_copies_leave_no_gap_in_the_numbers():
    fight = fight_of(
        {"name": "Kira", "side": "a", "player": True}, {"name": "Trooper", "count": 2, "side": "b"}
    )
    fight.do_all("add 2 trooper initiative 1 hidden", "add trooper initiative 1", "reveal trooper 5")
    names = sorted(card["name"] for card in fight.show(players=True)["combatants"])
    assert names == ["Kira", "Trooper 1", "Trooper 2", "Trooper 3", "Trooper 4"]


@pytest.mark.parametrize("name", ["Sniper", "snipr", "Inquisitor"])
def test_a_players_error_offers_only_names_that_they_know(name):
    with pytest.raises(BadInput, match=r"Choose from Kira or Robed Figure\.$"):
        ambush().fight.do(f"attack {name}", player=0)


def test_a_players_completions_hold_no_secrets():
    assert {text for text, _ in completions(ambush().fight.trial_call(player=0), "grapple ")} == {
        "Kira",
        "Robed Figure",
    }


@pytest.mark.parametrize(
    "command",
    [
        "set Kira armor 9",
        "undo",
        "force attack robed",
        "attack robed +9",
        "attack robed dice 20",
        "robed: drop prone",
        "odds robed",
    ],
)
def test_a_player_has_none_of_the_gms_powers(command):
    with pytest.raises((Refused, BadInput)):
        ambush().fight.do(command, player=0)


def test_a_player_acts_only_in_their_own_turn():
    fight = ambush().fight
    fight.do("next", player=0)
    with pytest.raises(Refused, match="not your turn"):
        fight.do("next", player=0)


def test_a_player_may_roll_and_switch_a_reaction_at_any_time():
    fight = ambush().fight
    fight.do("next")
    assert fight.do("roll d6", player=0).lines[0].startswith("Kira rolls")
    assert fight.do("react push saves on", player=0).lines == ["Kira will push saves."]


def test_a_hidden_player_reads_their_own_lines_and_the_party_never_does():
    fight = ambush()
    fight.do_all("hide Kira", "Kira: move to 1,1", "secret The floor is mined.")
    kira = Role(player=fight.state("Kira").index)

    def read(role):
        viewer = Viewer(fight.fight.snapshot().fight, role)
        return "\n".join(line for entry in fight.fight.log_backwards(viewer) for line in entry.lines)

    assert "Kira moves" in read(kira)
    assert "mined" not in read(kira)
    fight.do("reveal Kira")
    assert "Kira moves" in read(kira)
    assert "Kira moves" not in read(PARTY)


def test_a_line_is_kept_back_for_whoever_it_involves_but_an_aside_only_withholds_itself():
    fight = ambush().fight.snapshot().fight
    kira, sniper = fight.combatants[:2]
    table = Recorder(fight, Dice(Stream(0)))
    table.line("{} ducks.", kira, sniper)
    table.line("{} is hit", kira)
    table.aside(sniper, "for {}", 7)
    assert Viewer(fight).read(table.lines) == ["Kira ducks.", "Kira is hit for 7"]
    sniper.hidden = False
    assert Viewer(fight, PARTY).read(table.lines) == ["Kira is hit"]


def test_an_effect_that_is_timed_by_someone_hidden_stays_on_the_players_card():
    fight = standoff(attacker={"player": True}, target={"hidden": True})
    fight.do("effect attacker Blessed +1 attack until target's next turn")
    (card,) = fight.show(players=True)["combatants"]
    assert card["badges"] == [{"name": "Blessed +1 attack", "note": ""}]


def test_revealing_a_friend_does_not_add_its_dc_to_what_the_players_have_read():
    fight = standoff(attacker={"hidden": True}, target={"player": True})
    fight.do(f"side attacker with {fight['Target'].side}")
    fight.do("attack target", [19, 15])
    before = [entry.lines for entry in fight.fight.log(players=True)]
    assert "Toughness" in str(before)
    fight.do("reveal attacker")
    assert [entry.lines for entry in fight.fight.log(players=True)][:-1] == before
