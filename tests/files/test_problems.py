"""Whatever cannot be read is reported, with its place and a fix."""

import pytest

from firefight.core.errors import BadInput
from firefight.loading.documents import parse_document, read_document
from firefight.loading.problems import Place
from tests.files.reading import encounter, fault, from_text, one, problems, weapon


def test_a_misspelled_weapon_is_placed_and_the_right_name_offered():
    (problem,) = problems(
        from_text,
        """
        system: sins
        combatants:
          - {name: Kira, side: a}
          - name: Doc
            side: a
            weapons:
              - {name: blaster_rifel}
          - {name: Nix, side: b}
        """,
    )
    assert problem.place == Place("fight.yaml", 7, "Doc", "weapons.name")
    assert "Did you mean Blaster Rifle" in problem.message


def test_every_fault_is_reported_at_once_in_the_order_of_the_file():
    found = problems(
        from_text,
        """
        system: sins
        rulings: {shields: never}
        combatants:
          - name: Kira
            species: Wokiee
            agilty: 3
            sta: lots
            weapons: [{name: Gun, damage: 3, traits: [hevy, burst]}]
          - {name: kira}
        """,
    )
    assert [(problem.place.line, problem.place.field) for problem in found] == [
        (2, "rulings.shields"),
        (5, "species"),
        (6, "agilty"),
        (7, "sta"),
        (8, "weapons.traits"),
        (8, "weapons.traits"),
        (9, "name"),
    ]


@pytest.mark.parametrize("again", ["agi", "AGI", "agility"])
def test_a_field_given_twice_is_an_error_however_it_is_spelled(again):
    text = f"system: sins\ncombatants:\n  - name: Kira\n    agi: 1\n    {again}: 2\n"
    assert fault(from_text, text).startswith(f"fight.yaml, line 5, Kira, {again}: '{again}' is given twice")


def test_copies_report_a_shared_fault_once():
    assert "No skill is called 'treatmnet'" in fault(one, count=5, skills={"treatmnet": 2})


def test_a_bad_value_causes_no_second_complaint():
    assert "not a whole number" in fault(weapon, name="Gun", damage="lots")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"agi": 1.5}, "'1.5' is not a whole number"),
        ({"agi": [1]}, "should be one value, not a list"),
        ({"agi": True}, "not a whole number"),
        ({"count": 0}, "from 1 to 500"),
        ({"minion": "maybe"}, "neither yes nor no"),
        ({"at": [1, 2, 3]}, "two distances"),
        ({"scale": "-1"}, "not one of the choices"),
        ({"conditions": ["stagered"]}, "Did you mean staggered"),
        ({"pilot": 4}, "skills: {pilot: RANK}"),
        ({"skills": {"pilot": None}}, "has no value"),
        ({"skills": {"Pilot": 1, "pilot": 2}}, "given twice"),
        ({"traits": ["fearless 3"]}, "takes no number"),
        ({"traits": ["fearless", "Fearless"]}, "given twice"),
        ({"template": "Destroyer"}, "Did you mean Victory Star Destroyer or Imperial Star Destroyer?"),
        ({"weapons": [{"damage": 3}]}, "needs a `name`"),
        ({"name": "Ki\x1bra"}, "control character"),
    ],
)
def test_a_bad_field_says_what_is_wrong(fields, message):
    assert message in fault(one, **fields)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The file is empty"),
        ("just words", "should hold `field: value` lines"),
        ("title: Ambush", "does not say which game"),
        ("system: chess", "line 1, system: 'chess' is not a game"),
        ("system: sins", "There are no combatants"),
        ("system: sins\ncombatants: []", "There are no combatants"),
        ("system: sins\nname: Kira", "a character, not an encounter"),
        ("system: sins\ncombatants:\n\t- name: Kira", "line 3: This line is indented with a tab"),
        ("system: sins\ncombatants: [{name: Kira}\ntitle: x", "brackets, commas and quotes from line 2"),
        ("system: sins\ncombatants:\n  - name: *Ace*", "Put quotes around"),
        ("system: sins\n---\nsystem: sins", "line 3: A second document"),
        ("system: !!python/name:os.getcwd x", "has no meaning here"),
        ("system: sins\ntitle: \x07", "line 2: There is a control character"),
    ],
)
def test_a_file_that_is_no_encounter_says_why(text, message):
    assert message in fault(from_text, text)


def test_a_field_without_a_value_is_warned_of():
    loaded = from_text("{system: sins, combatants: [{name: Kira, player: yes}, {name: Thug, minion}]}")
    assert loaded.warnings == [
        "fight.yaml, line 1, Thug, minion: This has no value, so it counts as left out."
    ]


def test_a_combatant_needs_a_name():
    assert "needs a `name`" in fault(encounter, {"side": "a"})


def test_a_bad_rule_is_blamed_on_the_command_line():
    text = "{system: sins, combatants: [{name: Kira}]}"
    assert fault(from_text, text, damage_model="mm3").startswith("rule, damage_model: ")


def test_a_missing_file_gets_its_neighbor_offered(tmp_path):
    (tmp_path / "ambush.yaml").touch()
    with pytest.raises(BadInput, match=r"Did you mean ambush\.yaml"):
        read_document(tmp_path / "ambush.yml")


def test_a_folder_or_a_binary_file_is_named_as_such(tmp_path):
    (tmp_path / "picture.yaml").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(1, 200)))
    assert "not a text file" in fault(read_document, tmp_path / "picture.yaml")
    with pytest.raises(BadInput, match="is a folder"):
        read_document(tmp_path)


def test_another_programs_file_names_its_game_by_its_suffix():
    assert parse_document('{"name": "Rook"}', "rook.sla").system == "sla"
