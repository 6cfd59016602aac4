"""Files as people write them give the same fight as a clean one."""

import json

import pytest

from firefight.games.sins.state import Scale
from tests.files.reading import fault, from_file, from_text, one, state, weapon

CLEAN = """\
system: sins
title: Café
combatants:
  - name: Zoë
    side: squad
    agi: -1
    dodge_bonus: 4
    armor: 3
    at: [2.5, 4]
    skills: {treatment: 9}
    weapons:
      - {name: Lightsaber, attack: 4}
      - {name: Gun, damage: 5, range: [40, 80, 160], traits: [point-defense, burst 2]}
  - {name: Walker, side: armor, scale: W, defense: 6}
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, ending):
    path = tmp_path / "fight.yaml"
    path.write_bytes(CLEAN.replace("\n", ending).encode(encoding))
    assert state(from_file(path)) == state(from_text(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("system: sins", "System: Sins of the Empire"),
        ("system: sins", "```yaml\nsystem: sins"),
        ("combatants", "COMBATANTS"),
        ("Zoë", "Zoe\N{COMBINING DIAERESIS}"),
        ("agi: -1", "Agility: \N{MINUS SIGN}1"),
        ("agi: -1", "agi:\t-1.0"),
        ("agi: -1", "agi:\N{NO-BREAK SPACE}'-1'"),
        ("dodge_bonus: 4", "Dodge Bonus: +4"),
        ("dodge_bonus: 4", "dodge-bonus: 4"),
        ("armor: 3", "armour: 3"),
        ("defense", "defence"),
        ("[2.5, 4]", "2.5m, 4 m"),
        ("[2.5, 4]", "2,5; 4"),
        ("[2.5, 4]", "{x: 2.5, y: 4}"),
        ("{treatment: 9}", "Treatment +9"),
        ("{treatment: 9}", "[treatment: 9]"),
        ("Lightsaber", "light-sabre"),
        ("[40, 80, 160]", "40/80/160"),
        ("[40, 80, 160]", "[40m, 80 metres, 0.16km]"),
        ("[40, 80, 160]", "rifle"),
        ("[point-defense, burst 2]", "[Point Defence, Burst_2]"),
        ("[point-defense, burst 2]", "'point_defense; burst 2m'"),
        ("[point-defense, burst 2]", "{point defense: yes, burst: 2}"),
        ("scale: W", "scale: walker"),
        ("scale: W", "scale: W+"),
    ],
)
def test_another_way_to_write_it_reads_the_same(clean, typed):
    assert state(from_text(CLEAN.replace(clean, typed))) == state(from_text(CLEAN))


def test_armor_by_name_gives_its_protection_however_it_is_spelled():
    named, spelled = (
        from_text(CLEAN.replace("armor: 3", f"armor: {name}")) for name in ("Scout Armor", "scout_armour")
    )
    assert state(spelled) == state(named)
    assert spelled.fight.combatants[0].armor == 3


@pytest.mark.parametrize("name", ["No", "007", "true", "1e3", "0x1F", "2024-01-02", "Null", "1.50"])
def test_a_name_that_looks_like_something_else_stays_a_name(name):
    assert from_text(CLEAN.replace("Zoë", name)).fight.combatants[0].name == name


def test_a_leading_zero_is_not_octal():
    assert from_text(CLEAN.replace("armor: 3", "armor: 010")).fight.combatants[0].armor == 10


@pytest.mark.parametrize("typed", ["1200.5", "1200,5", "1,200.5", "1.200,5", "1 200,5 m", "1.2005E+03"])
def test_a_number_with_one_possible_meaning_is_read(typed):
    assert one(speed=typed).speed == 1200.5


def test_a_comma_before_three_digits_is_not_guessed_at():
    assert "could be 1200 or 1.200" in fault(one, speed="1,200")
    assert "mean two things" in fault(weapon, name="Gun", damage=4, range="500, 1,000")


def test_json_is_read_too():
    data = {"system": "sins", "combatants": [{"name": "Ace \N{ROCKET}", "scale": "S", "minion": True}]}
    (ace,) = from_text(json.dumps(data, indent="\t")).fight.combatants
    assert (ace.name, ace.scale, ace.minion) == ("Ace \N{ROCKET}", Scale.STARFIGHTER, True)


def test_anchors_and_merges_share_fields():
    loaded = from_text("""
        system: sins
        combatants:
          - &guard {name: Guard, side: a, armor: 4, agi: 1}
          - {<<: *guard, name: Captain, Armour: 5}
    """)
    assert [(who.name, who.armor, who.agility) for who in loaded.fight.combatants] == [
        ("Guard", 4, 1),
        ("Captain", 5, 1),
    ]


def test_combatants_may_be_keyed_by_name():
    loaded = from_text("{system: sins, combatants: {Kira: {side: a}, Doc: {side: b}}}")
    assert [who.name for who in loaded.fight.combatants] == ["Kira", "Doc"]
