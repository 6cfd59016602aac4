"""Past a limit comes a clear refusal."""

import pytest

from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_TEXT_FILE, MOST_PROBLEMS
from firefight.loading.documents import document_from, parse_document, read_document
from tests.files.reading import encounter, fault, from_file, one, problems, write


def test_a_file_that_is_too_large_is_not_parsed(tmp_path):
    with pytest.raises(BadInput, match="too large"):
        read_document(write(tmp_path, fight_yaml="#" * (LARGEST_TEXT_FILE + 1)))


def test_deep_nesting_is_refused():
    assert "nested more than 20" in fault(parse_document, "a: " + "[" * 100)


def test_aliases_cannot_nest_deeper_than_brackets_can():
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
    assert "nested more than 20" in fault(parse_document, "a0: &a0 x\n" + chain)


def test_aliases_that_multiply_are_refused():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
    assert "more than 100,000 values" in fault(parse_document, "a0: &a0 x\n" + levels)


def test_aliases_of_a_long_text_count_for_its_length():
    assert "more than 100,000 values" in fault(parse_document, f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 200}]")


def test_nothing_can_contain_itself():
    assert "No anchor above" in fault(parse_document, "a: &a [*a]")
    data = {}
    data["a"] = data
    assert "nested more than 20" in fault(document_from, data)


def test_a_fight_holds_five_hundred_combatants_and_no_more():
    crowd = {"name": "Guard", "count": 500}
    assert len(encounter(crowd).fight.combatants) == 500
    assert "at most 500" in fault(encounter, crowd, {"name": "Kira"})


@pytest.mark.parametrize(
    "fields",
    [
        {"agi": 10_001},
        {"agi": "9" * 5000},
        {"agi": 10**5000},
        {"speed": float("inf")},
        {"at": [float("nan"), 0]},
        {"at": ["1e99", 0]},
        {"growth": 65},
        {"traits": ["impervious 10001"]},
        {"name": "x" * 101},
        {"weapons": ["Grenade"] * 51},
        {"skills": {f"lore {n}": 1 for n in range(201)}},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_an_outsized_value_is_refused_in_a_short_message(fields):
    assert len(fault(one, **fields)) < 600


def test_reading_stops_after_enough_problems():
    found = problems(one, **{f"q{n}": 1 for n in range(1000)})
    assert len(found) == MOST_PROBLEMS + 1


def test_an_encounter_names_only_so_many_files(tmp_path):
    fight = f"{{system: sins, combatants: [{{name: Kira}}], content: [{'house.yaml, ' * 101}]}}"
    assert "at most 100 other files" in fault(
        from_file, write(tmp_path, fight_yaml=fight, house_yaml="title: x")
    )


@pytest.mark.parametrize("values", ["[" + "a," * 100_001, "- a\n" * 100_001, "a: 1\n" * 50_001], ids=len)
def test_far_too_many_values_are_refused_before_the_parser_can_find_a_fault(values):
    assert "more than 100,000 values" in fault(parse_document, "]\n" + values)


def test_punctuation_in_comments_and_quotes_is_no_value():
    commas = "," * 100_001
    assert parse_document(f'# {commas}\nnotes: "{commas}"').root.text("notes") == commas


def test_a_list_that_is_too_long_is_not_read_to_its_end():
    assert "list is too long" in fault(parse_document, "combatants:\n" + "- a\n" * 2_002 + "]")


def test_too_many_combatants_are_refused_before_any_is_read():
    assert "at most 500" in fault(encounter, *[{"agilty": 1}] * 501)


def marking(count):
    return [{"name": f"Mark {n}", "when": "hitting", "do": f"effect target M{n}"} for n in range(count)]


def test_too_many_abilities_among_copies_are_refused_before_any_is_read():
    crowd = {"name": "Guard", "count": 400, "abilities": [{"name": f"Nothing {n}"} for n in range(200)]}
    (message,) = fault(encounter, crowd).splitlines()
    assert "at most 10,000 abilities" in message


def test_their_commands_count_too(monkeypatch):
    monkeypatch.setattr("firefight.loading.triggers.abilities.MOST_ABILITY_PARTS", 12)
    assert len(encounter({"name": "Guard", "count": 2, "abilities": marking(3)}).fight.combatants) == 2
    assert "at most 12 abilities" in fault(encounter, {"name": "Guard", "count": 3, "abilities": marking(3)})


def test_a_crowd_has_room_for_only_so_many_different_effects():
    crowd, marker = {"name": "Guard", "count": 499}, {"name": "Kira", "abilities": marking(101)}
    assert "at most 100 different effects" in fault(encounter, crowd, marker)
