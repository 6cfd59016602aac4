"""What an encounter means in any game: copies, places, sides, templates and recruits."""

import json
from itertools import combinations

import pytest

from firefight.core.errors import Ambiguous, BadInput
from firefight.core.space import distance
from firefight.core.state import Tactic
from firefight.games.sins import sheets
from firefight.loading.documents import document_from, parse_document
from tests.files.reading import FOE, beside_a_foe, encounter, fault, from_text, one, state
from tests.kit import snapshot


def places(loaded):
    return [(who.x, who.y) for who in loaded.fight.combatants]


def test_a_loaded_fight_has_not_begun():
    fight = beside_a_foe(hidden=True).fight
    assert (fight.round, fight.order, fight.sides) == (0, [0, 1], ["squad", "foes"])
    assert [(who.index, who.side, who.seen) for who in fight.combatants] == [(0, 0, False), (1, 1, True)]


def test_copies_are_numbered_and_so_are_their_aliases():
    fight = beside_a_foe(count=2, alias="Figure").fight
    assert [(who.name, who.alias) for who in fight.combatants] == [
        ("Kira 1", "Figure 1"),
        ("Kira 2", "Figure 2"),
        ("Foe", ""),
    ]


def test_copies_share_nothing():
    first, second, _ = beside_a_foe(count=2, weapons=["Grenade"]).fight.combatants
    first.weapons[0].firing.damage = 1
    assert second.weapons[0].firing.damage == 6


def test_copies_stand_three_metres_apart_along_y():
    assert places(beside_a_foe(count=3, at=[35, 1]))[:3] == [(35, 1), (35, 4), (35, 7)]


def test_without_positions_the_sides_line_up_twenty_metres_apart():
    assert places(beside_a_foe(count=2)) == [(0, 0), (0, 3), (20, 0)]


def test_three_sides_are_all_the_same_distance_apart():
    fight = encounter(*({"name": side, "side": side} for side in "abc"), distance="50m").fight
    assert [distance(*pair) for pair in combinations(fight.combatants, 2)] == pytest.approx([50] * 3)


def test_sides_are_the_same_in_any_spelling():
    loaded = encounter({"name": "A", "side": "Red Team"}, {"name": "B", "side": "red_team."}, FOE)
    assert (loaded.fight.sides, loaded.warnings) == (["Red Team", "foes"], [])


def test_a_side_that_looks_mistyped_is_warned_of():
    (warning,) = encounter({"name": "A", "side": "patrol"}, {"name": "B", "side": "patorl"}).warnings
    assert "different sides" in warning
    assert not encounter({"name": "A", "side": "Team A"}, {"name": "B", "side": "Team B"}).warnings


def test_without_sides_the_players_face_the_rest():
    loaded = encounter({"name": "Kira", "player": True}, {"name": "Thug"})
    assert (loaded.fight.sides, loaded.warnings) == (["players", "opponents"], [])


def test_a_combatants_own_tactic_beats_its_sides():
    fight = encounter(
        {"name": "A", "side": "foes", "tactic": "aggressive"},
        FOE,
        sides={"Foes": {"tactic": "cautious", "morale": 50}},
    ).fight
    assert [(who.tactic, who.morale) for who in fight.combatants] == [
        (Tactic.AGGRESSIVE, 50),
        (Tactic.CAUTIOUS, 50),
    ]


def test_orders_for_a_side_that_nobody_is_on_are_an_error():
    assert "Did you mean foes?" in fault(encounter, FOE, sides={"foe": {"morale": 50}})


def test_a_copy_cannot_take_a_name_that_is_in_use():
    assert "Another combatant" in fault(encounter, {"name": "Guard", "count": 2}, {"name": "guard 2"})


def test_fields_replace_a_templates_but_traits_add():
    walker = one(
        template="AT-ST", toughness=12, weapons=["Mass Driver"], traits=["ace pilot", {"tall": "no"}]
    )
    assert (walker.toughness, walker.printed_defense) == (12, 6)
    assert [weapon.name for weapon in walker.weapons] == ["Mass Driver"]
    assert (walker.traits.weak_neck, walker.traits.ace_pilot, walker.traits.tall) == (True, True, False)


def test_a_template_gives_its_name_to_a_combatant_without_one():
    assert encounter({"template": "at st"}).fight.combatants[0].name == "AT-ST"


def test_a_name_alone_brings_nothing_from_the_catalogue():
    assert one(name="Stormtrooper").armor == 0


def test_a_rule_on_the_command_line_beats_the_file():
    text = "{system: sins, rulings: {natural_twenty_as: 20, crit_injury: no}, combatants: [{name: Kira}]}"
    rulings = from_text(text, natural_twenty_as="30").fight.rulings
    assert (rulings.natural_twenty_as, rulings.crit_injury) == (30, False)


def test_a_documents_plain_data_reads_back_as_the_same_fight():
    document = parse_document("{system: sins, combatants: [{name: 007, minion: yes, at: [1, 2]}]}")
    again = document_from(json.loads(json.dumps(document.plain())))
    assert state(sheets.load(again)) == state(sheets.load(document))


@pytest.fixture
def library():
    loaded = encounter(
        {"name": "Trooper", "count": 3, "side": "patrol", "armor": 4, "at": [9, 9], "weapons": ["Bowcaster"]},
        {"name": "Scout 1", "side": "PATROL", "agi": 3},
        {"name": "Stormtrooper", "side": "patrol", "armor": 1},
        sides={"patrol": {"morale": 50}},
        content={"weapons": [{"name": "Bowcaster", "damage": 7}]},
    )
    return json.loads(json.dumps(loaded.library))


def test_a_recruit_comes_from_the_encounters_own_entry(library):
    who, side, _ = sheets.recruit("troop", library)
    assert (who.name, side, who.armor, who.morale) == ("Trooper", "patrol", 4, 50)
    assert who.weapons[0].firing.damage == 7


def test_a_recruit_loses_the_number_of_its_entry(library):
    who, side, _ = sheets.recruit("scout", library)
    assert (who.name, who.agility, side) == ("Scout", 3, "patrol")


def test_the_encounters_entry_beats_the_catalogues(library):
    assert sheets.recruit("stormtrooper", library).combatant.armor == 1


def test_a_recruit_from_the_catalogue_has_no_side(library):
    who, side, _ = sheets.recruit("bounty", library)
    assert (who.name, side) == ("Bounty Hunter", "")


def test_an_unclear_or_unknown_recruit_is_not_guessed(library):
    with pytest.raises(Ambiguous):
        sheets.recruit("corvette", library)
    with pytest.raises(BadInput, match="Did you mean Trooper"):
        sheets.recruit("Tropper", library)


def test_a_weapon_to_give_may_be_the_groups_own(library):
    assert sheets.weapon("bow", library).firing.damage == 7


@pytest.mark.parametrize("other", [{"name": "Thief", "alias": "stranger"}, {"name": "Stranger"}])
def test_the_players_never_know_two_by_one_name(other):
    said = fault(encounter, other, {"name": "Spy", "alias": "Stranger"})
    assert f"Spy, alias: 'Stranger' already means {other['name']}." in said


@pytest.mark.parametrize(("hidden", "gaps"), [(1, 1), (2, 0)])
def test_a_gap_in_the_numbers_that_gives_the_hidden_away_is_warned_of(hidden, gaps):
    guards = [{"name": f"Guard {number}", "hidden": number == hidden} for number in (1, 2)]
    assert sum("Guard 1 is missing" in warning for warning in encounter(*guards).warnings) == gaps


def test_a_number_sign_does_not_cut_a_name_short():
    written = "system: sins\ncombatants:\n- name: {}\n  agi: 3 #2 of it is natural\n"
    assert "line 3: The # here starts a comment" in fault(from_text, written.format("Guard #2"))
    for name, read in (("'Guard #2'", "Guard #2"), ("Guard # 2 are enough", "Guard")):
        assert from_text(written.format(name)).fight.combatants[0].name == read


@pytest.mark.parametrize("at", [[[1, 2], [7.5, 0]], "[1, 2], [7.5, 0]", [{"x": 1, "y": 2}, [7.5, 0]]])
def test_each_copy_may_have_a_place_of_its_own_and_the_rest_follow_the_last(at):
    people = [{"name": "Guard", "side": "a", "count": 3, "at": at}, {"name": "Kira", "side": "b"}]
    guards = snapshot({"system": "sins", "combatants": people}).fight.combatants[:3]
    assert [(who.x, who.y) for who in guards] == [(1, 2), (7.5, 0), (7.5, 3)]
