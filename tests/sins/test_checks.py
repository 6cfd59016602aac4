import pytest

from firefight import BadInput
from tests.kit import firefight
from tests.sins.kit import standoff


@pytest.mark.parametrize(
    ("face", "verdict"),
    [(12, "succeeds."), (17, "succeeds by 2 degrees."), (11, "fails."), (2, "fails by 3 degrees.")],
)
def test_a_check_has_a_degree_for_each_five(face, verdict):
    fight = standoff(attacker={"skills": {"Perception": 3}})
    assert fight.do("check perception dc 15", dice=[face]).endswith(f"vs DC 15, {verdict}")
    assert fight.show()["actions_left"] == ["Standard", "Move"]


@pytest.mark.parametrize(("size", "stealth", "intimidation"), [("small", "+4", "-2"), ("large", "-2", "+1")])
def test_size_counts_in_stealth_and_intimidation(size, stealth, intimidation):
    fight = standoff(attacker={"size": size})
    assert f"{stealth} size" in fight.do("check stealth", dice=[10])
    assert f"{intimidation} size" in fight.do("check intimidation", dice=[10])


def test_slicing_is_a_standard_technology_check():
    fight = standoff(attacker={"skills": {"technology": 6}})
    assert "+6 Technology = 20 vs DC 20, succeeds." in fight.do("slice dc 20", dice=[14])
    assert fight.show()["actions_left"] == ["Move"]


def test_an_unknown_skill_is_never_quietly_rolled_at_nothing():
    with pytest.raises(BadInput, match="Did you mean stealth"):
        standoff().do("check stelth")
    assert standoff().do("check untrained Cooking", dice=[3]) == "Attacker checks Cooking: d20 [3 entered]."


def test_outmaneuvering_on_foot_is_opposed_acrobatics_and_the_loser_is_vulnerable():
    fight = standoff(attacker={"skills": {"acrobatics": 2}}, metres=7)
    fight.do("outmaneuver Target", dice=[10, 11])
    fight.do_all("next", "next")
    assert fight["Target"].conditions == ["vulnerable"]
    fight.do("next")
    assert fight["Target"].conditions == []


def test_whoever_tries_to_outmaneuver_can_be_the_loser():
    fight = standoff(metres=7)
    fight.do("outmaneuver Target", dice=[5, 11])
    fight.do("next")
    assert fight["Attacker"].conditions == ["vulnerable"]
    fight.do("next")
    assert fight["Attacker"].conditions == []


@pytest.mark.parametrize(
    ("species", "ability", "terms"),
    [("Wookiee", "int", "-1 INT"), ("Wookiee", "pre", "-1 PRE"), ("Jawa", "int", "+1 INT")],
)
def test_a_species_has_its_int_and_pre(species, ability, terms):
    assert f"] {terms} =" in standoff(attacker={"species": species}).do(f"check {ability}", dice=[9])


def test_the_printed_sheet_gives_what_a_check_adds(tmp_path):
    (tmp_path / "tik.yaml").write_text(
        "{system: sins, name: Tik, species: Jawa, agi: 3, skills: {stealth: 6}}"
    )
    assert "+13 (6 ranks)" in firefight("character", tmp_path / "tik.yaml").stdout
