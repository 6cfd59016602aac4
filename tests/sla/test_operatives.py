"""Advantages, phobias, the Ebb, clearance and credits: on a new character, and at the table."""

import pytest

from firefight.core.errors import BadInput
from firefight.games.sla import sheets
from firefight.loading.documents import read_document
from tests.sla.kit import standoff
from tests.sla.reading import broken_rules, fault, one, report


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"advantages": "Ambidextrous, Good Luck 2"}, 300 - 10 - 8),
        ({"disadvantages": {"Major Enemy": 2, "Sterile": 1}}, 300 + 10 + 10),
        ({"phobias": {"Agoraphobia": 3, "Clowns": 1}}, 300 + 6 + 2),
        ({"race": "Ebon", "ebb": {"Blast": 10, "Detect": 2, "Formulae": 1}}, 300 - 55 - 3),
        ({"race": "Ebon", "extra_flux": 3}, 300 - 15),
        ({"race": "Ebon", "flux": 15}, 300),
        ({"race": "Chagrin", "dia": 5, "cha": 2}, 300 - 20 - 5),
        ({"cool": 11, "advantages": ["Exceedingly Cool"]}, 300 - 30 - 5),
    ],
)
def test_each_part_costs_or_gives_its_points(fields, left):
    sheet = report(**fields)
    assert (sheet["points_left"], sheet["problems"]) == (left, [])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"advantages": {"Ambidextrous": 2}}, "Ambidextrous 2 is over 1"),
        ({"disadvantages": {"Psychoses": 10}}, "Psychoses 10 is over 9"),
        ({"phobias": {"Clowns": 11}}, "Clowns 11 is over 10"),
        ({"phobias": "A, B, C, D"}, "at most 3 phobias"),
        ({"phobias": "nyctophobia, photophobia"}, "Nobody has both Photophobia and Nyctophobia"),
        ({"ebb": {"Senses": 1}}, "cannot use the Ebb"),
        ({"extra_flux": 1}, "cannot use the Ebb"),
        ({"race": "Ebon", "ebb": {"Senses": 11}}, "Senses 11 is over 10"),
        ({"race": "Ebon", "ebb": {"Gore Cannon": 1}}, "Gore Cannon 1 is over 0"),
        ({"race": "Ebon", "ebb": {"Blast": 1}, "skills": {"Blast": 1}}, "Keep one"),
        ({"race": "Ebon", "ebb": {"Protect": 9}, "armor": "Heavy Deathsuit"}, "takes rank 10 in Protect"),
        ({"advantages": {"Major Friend": 3}, "rulings": {"points": 10}}, "and 15 on advantages"),
        ({"budget": 1500, "armor": "HARD"}, "costs 1,750c, which is 250c over the budget of 1,500c"),
    ],
)
def test_a_broken_rule_is_named(fields, said):
    [message] = broken_rules(**fields)
    assert said in message


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"advantages": "Ambidextrus"}, "Did you mean Ambidextrous?"),
        ({"advantages": "Debt"}, "belongs under `disadvantages`"),
        ({"advantages": "luck 1, Good Luck 2"}, "given twice"),
        ({"ebb": {"Senses": "unlimited"}}, "whole number"),
        ({"scl": 12}, "not an SCL"),
    ],
)
def test_a_mistake_is_named(fields, said):
    assert said in fault(one, **fields)


@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ({"armor": "Body Armour", "drugs": "Rush 2", "gear": ["3 Cellphone", "Teddy"]}, 400 + 30 + 24),
        ({"weapons": [{"name": "FEN AR", "traits": ["scope", "laser"], "ammo": "STD 2, AP 3"}]}, 765 + 2 + 6),
        ({"weapons": [{"name": "Old Faithful", "template": "KPS"}, {"name": "Grenade", "rounds": 3}]}, 945),
        ({"weapons": ["Knife", "Club"]}, 2.5),
        ({"weapons": [{"name": "Zapper", "damage": 3, "skill": "Pistol", "range": 9, "price": "15u"}]}, 1.5),
        ({"kit": "Starter Kit"}, 0),
        (
            {"kit": "Starter Kit", "weapons": [{"name": "FEN 603", "spare_clips": 5}], "gear": ["2 Pen"]},
            3 + 1,
        ),
        ({"weapons": ["FEN 603"]}, 150),
    ],
)
def test_equipment_comes_out_of_the_budget(fields, cost):
    sheet = report(budget=1000, **fields)
    assert (sheet["equipment_cost"], sheet["credits"], sheet["valid"]) == (cost, int(1000 - cost), True)


def test_a_sheet_with_no_budget_is_only_warned_and_one_with_credits_keeps_them():
    sheet = report(package="Media", armor="Crackshot")
    assert (sheet["valid"], sheet["credits"]) == (True, 0) and "1,500c over" in sheet["warnings"][0]
    assert report(budget=1500, credits=7)["credits"] == 7


def test_costs_and_prices_can_be_replaced():
    content = {
        "advantages": [{"name": "Sponsor", "cost": 7}],
        "armor": [{"name": "HARD", "template": "HARD", "price": 100}],
        "rulings": {"creation": {"phobia_points": 1}},
    }
    sheet = report(content=content, advantages="Sponsor 2", phobias="Rats 4", armor="HARD", budget=150)
    assert (sheet["points_left"], sheet["credits"]) == (300 - 14 + 4, 50)


def test_a_fight_has_the_operative_as_the_sheet_shows_her(tmp_path):
    (tmp_path / "zoe.yaml").write_text(
        "{system: sla, name: Zoe, race: Ebon, scl: 9a, ebb: {Blast: 4, Protect: 5}, extra_flux: 2, "
        "budget: 1500, kit: Starter Kit, armor: Deathsuit, weapons: [GA47]}"
    )
    (tmp_path / "fight.yaml").write_text("{system: sla, combatants: [{file: zoe.yaml}]}")
    loaded = sheets.load(read_document(tmp_path / "fight.yaml"))
    for zoe in (loaded.fight.combatants[0], sheets.recruit("Zoe", loaded.library).combatant):
        assert (zoe.scl, zoe.ranks.blast, zoe.flux, zoe.armor) == ("9A", 4, 12, "Medium Deathsuit")
        assert ([gun.name for gun in zoe.weapons], zoe.credits, len(zoe.gear)) == (
            ["GA47", "FEN 603"],
            675,
            15,
        )


def test_armor_can_set_stats_and_speed_a_sprint():
    fight = standoff(attacker={"str": 20})
    fight.do("give attacker armor shock")
    assert [fight["Attacker"].numbers[stat] for stat in ("STR", "DEX")] == ["18", "13"]
    fight.do_all("give attacker armor silverback", "sprint to 0,30", "next phase")
    assert [fight["Attacker"].numbers[stat] for stat in ("STR", "Move")] == ["20", "1/2/6 m"]
    assert fight["Attacker"].at == [0, 6]


def test_the_gm_changes_ranks_and_a_new_deathsuit_follows():
    fight = standoff(attacker={"race": "Ebon", "advantages": "Handsome 2"})
    fight.do_all("set attacker ebb prot 10", "set attacker ebb blast 2", "give attacker armor deathsuit")
    fight.do_all("set attacker advantage handsome 0", "set attacker phobia Clowns 2", "set attacker scl 9b")
    numbers = fight["Attacker"].numbers
    assert [numbers.get(name) for name in ("Armor", "Ebb", "Advantages", "Phobias", "SCL")] == [
        *("Heavy Deathsuit", "Blast 2, Protect 10", None, "Clowns 2", "9B")
    ]
    with pytest.raises(BadInput, match="No advantage is called"):
        fight.do("set attacker advantage flight 1")


@pytest.mark.parametrize(("dice", "said"), [([8, 9], "tries to get away"), ([9, 9], "freezes")])
def test_a_panic_freezes_from_21(dice, said):
    fight = standoff(attacker={"phobias": "Agoraphobia 3, Rats 9"})
    fight.do("panic agora", dice)
    assert said in fight.log()
    with pytest.raises(BadInput, match="Say which"):
        fight.do("panic")
    with pytest.raises(BadInput, match="has no phobia"):
        fight.do("target: panic")
