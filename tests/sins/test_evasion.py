import pytest

from tests.sins.kit import gun, standoff


def evading(attacker="S", **ship):
    sheet = {"scale": "S", "handling": -4, "skills": {"pilot": 7}, "conditions": ["evasive"], **ship}
    return standoff(weapon=gun(8), attacker={"scale": attacker}, target=sheet)


def test_an_evasive_defense_is_rolled_for_each_attack():
    fight = evading()
    assert "vs Defense 15 (d20 [12 entered] +7 Pilot -4 Handling), miss" in fight.do(
        "attack Target", dice=[12, 14]
    )
    assert "vs Defense 5 " in fight.do("force attack Target", dice=[2, 4])


def test_an_evasive_defense_is_at_least_one():
    assert "vs Defense 1 " in evading(handling=-16).do("attack Target", dice=[1, 1, 20])


def test_only_those_shooting_down_take_a_further_five():
    assert "-5 scale -5 evasive" in evading("C").do("attack Target", dice=[20, 1])
    assert "evasive" not in evading("S").do("attack Target", dice=[20, 1])


def test_on_foot_the_defense_stays_as_it_is():
    fight = standoff(weapon=gun(6), attacker={"scale": "V"}, target={"conditions": ["evasive"]})
    assert "-5 scale -5 evasive = -9 vs Dodge 10," in fight.do("attack Target", dice=[1])


@pytest.mark.parametrize(("handling", "halved"), [(-4, "-2"), (-5, "-2"), (-1, "+0"), (2, "+2")])
def test_a_pilot_talent_halves_a_negative_handling_toward_zero(handling, halved):
    assert evading(handling=handling, traits=["capital jock"])["Target"].numbers["Handling"] == halved


def test_evading_takes_a_move_each_round():
    fight = standoff(attacker={"scale": "S"})
    fight.do_all("evade", "next", "next", "evade", "next")
    assert fight["Attacker"].conditions == ["evasive"]
    fight.do_all("next", "next")
    assert fight["Attacker"].conditions == []


def test_vehicles_outmaneuver_by_pilot():
    fight = evading(conditions=[])
    assert "vs maneuver 17 (d20 [10 entered] +7 Pilot), Target is Vulnerable" in fight.do(
        "outmaneuver Target", [18, 10]
    )
