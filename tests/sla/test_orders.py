from pathlib import Path

import pytest

from firefight.app.fights import OpenFight
from firefight.app.snapshots import read_encounter
from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, blade, bystander, clock, gauge, gun, standoff


def test_one_order_draws_bears_aims_and_fires():
    fight = standoff(weapon=[blade(), gun()])
    said = fight.do("shoot target in the head after 3 aims")
    assert said.endswith("by round 2, phase 2.")
    assert fight["Attacker"].phases == ["put away", "draw", "bear", "aim", "aim"]
    fight.do("next", [*MISS, *HIT])
    assert (clock(fight), fight.turn, gauge(fight, "Target", "head")) == ((2, 3), "Attacker", 2)


def test_an_order_waits_for_acting_phases():
    fight = standoff(attacker={"phases": [2, 4]})
    fight.do("attack target")
    assert fight["Attacker"].phases == [None, "bear", None, "aim", None]
    assert "Round 2, phase 2.\nAttacker fires" in fight.do("next", MISS)


def test_next_stops_early_when_the_target_falls():
    fight = standoff(bystander("Friend", 0, 5, "a", dex=9, weapons=[gun(damage=40)]), bystander("Other", 30))
    fight.do_all("friend: attack target wild", "attacker: attack target after 3 aims")
    said = fight.do("next", HIT)
    assert ("Attacker needs a new target" in said, "Friend needs" in said) == (True, False)
    assert (clock(fight), fight.turn) == ((1, 4), "Attacker")


def test_an_order_lapses_when_the_target_gets_out_of_range():
    fight = standoff(weapon=gun(range=1), metres=13)
    fight.do_all("target: run to 100,0", "attack target after 3 aims")
    assert "Attacker's order lapses: out of range." in fight.do("next")


def test_a_repeated_attack_goes_on_until_the_target_falls():
    fight = standoff(weapon=gun(damage=16))
    fight.do("attack target wild repeatedly")
    fight.do("next", [*HIT, *MISS, *HIT])
    assert (fight["Target"].conditions, clock(fight)) == (["dead"], (1, 5))


def test_a_group_takes_one_order():
    fight = standoff(bystander("Thug", 9, weapons=[gun()]))
    fight.do("order b to attack attacker")
    assert fight["Thug"].phases == [None, "bear", None, "aim", None]
    assert fight["Target"].phases[1] == "close"


def test_the_gms_own_action_costs_acting_phases():
    fight = standoff(attacker={"phases": [1, 3, 5]})
    fight.do("act force the door for 3 phases")
    assert "Round 1, phase 5.\nAttacker is done: force the door." in fight.do("next")


def test_cancelling_brings_the_question_back():
    fight = standoff()
    fight.do_all("next", "target: cancel", "next")
    assert (fight.turn, clock(fight)) == ("Target", (1, 2))


def test_now_carries_an_order_out_without_moving_the_clock():
    fight = standoff()
    fight.do("attack target now", HIT)
    assert (fight["Target"].wounds, clock(fight), fight.turn) == (1, (1, 1), "Attacker")


def test_a_forced_order_does_not_lapse():
    fight = standoff(metres=500)
    with pytest.raises(Refused, match="limit is 192 m"):
        fight.do("attack target")
    fight.do("force attack target")
    assert "-8 extreme range" in fight.do("next", MISS)


def test_a_modifier_waits_for_the_attack_past_a_dex_roll():
    fight = standoff()
    fight.do("attack target rof 3 +2 high ground")
    assert "+2 high ground = 10" in fight.do("next", [*HIT, *MISS])


def test_undo_brings_back_ammunition_aim_and_armor():
    fight = standoff(target={"armor": "Body Armour"})
    fight.do_all("aim at target for 2 aims", "next", "attack target")
    before = fight.show()
    fight.do("next", HIT)
    fight.do("undo")
    assert fight.show() == before


def test_players_hear_neither_an_enemys_orders_nor_its_numbers():
    fight = standoff(attacker={"player": True}, target={"armor": "Body Armour", "weapons": [gun()]})
    fight.do("attack target now", HIT)
    fight.do("target: attack attacker")
    heard = fight.log(players=True)
    assert "Target takes 1 wound in the torso from DMG 8, PEN 4." in heard
    assert not any(secret in heard for secret in ("Target will", "ID", "PV", "hits"))


def test_players_feel_a_hidden_snipers_shot_but_learn_nothing_of_the_sniper():
    fight = standoff(attacker={"hidden": True}, target={"player": True})
    fight.do("attack target")
    fight.do("next", HIT)
    heard = fight.log(players=True)
    assert ("Target takes 1 wound" in heard, "Attacker" in heard, "FEN" in heard) == (True, False, False)


def test_changing_a_clip_says_what_it_throws_away():
    fight = standoff(weapon={"name": "FEN 603", "ammo": ["standard", "AP"]})
    assert "with AP rounds, throwing away 20 rounds" in fight.do("reload with ap")
    assert "throwing away the 20 left in it" in fight.do("now")


def test_auto_says_what_it_has_ordered_but_not_to_the_enemy():
    fight = standoff(attacker={"tactic": "trade"}, target={"player": True})
    assert fight.fight.do("auto").lines[0] == "Attacker will shoot Target with FEN 603 after 1 aim."
    assert "Attacker will" not in fight.log(players=True)


def test_auto_by_steps_plays_the_same_fight_as_auto_all():
    stepped, at_once = (OpenFight.start(read_encounter(Path("downtown")), 4) for _ in range(2))
    at_once.do("auto all")
    while not stepped.show()["over"]:
        stepped.do("auto round")
    assert stepped.show()["combatants"] == at_once.show()["combatants"]


def test_someone_who_changes_sides_is_no_longer_shot_at_or_shooting():
    fight = standoff(bystander("Other", 30), target={"weapons": [gun()]})
    fight.do_all("shoot target repeatedly", "target: shoot attacker repeatedly")
    said = fight.do("side target with a")
    assert "Attacker needs a new target." in said and "Target needs a new target." in said
    assert "fires" not in fight.do("next round") + fight.do("next round")


def test_a_grenade_that_has_been_thrown_cannot_be_drawn():
    fight = standoff(weapon=[gun(), "Fragmentation Grenade"])
    fight.do("throw at 15,0 now", HIT)
    with pytest.raises(Refused, match="has no Fragmentation Grenade left"):
        fight.do("draw fragmentation grenade")
