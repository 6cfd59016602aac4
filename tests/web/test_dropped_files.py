"""What is dropped on the start page is opened, replaces nothing, and leaves nothing if it fails."""

import pytest

from firefight.app.fights import OpenFight
from firefight.app.games import examples
from firefight.app.json_export import export_json
from firefight.app.snapshots import read_encounter
from firefight.core.errors import BadInput
from firefight.web.dropped_files import Kept, keep_dropped
from firefight.web.folder import Folder
from firefight.web.listings import documents_in
from firefight.web.terminal_advice import without_terminal_advice
from tests.kit import snapshot
from tests.web.kit import AMBUSH

MOB = "system: sins  # mine\nroster: mob.csv\ncombatants: [{file: kira.yaml, side: us}]\n"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def drop(folder, files):
    return keep_dropped(
        folder, {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
    )


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.path.rglob("*")}


def names_in(folder, kept):
    return [who.name for who in read_encounter(folder.path / kept.file).fight.combatants]


def mob(hero, foe):
    return {
        "fight.yaml": MOB,
        "kira.yaml": f"system: sins\nname: {hero}",
        "mob.csv": f"Name,Side\n{foe},them",
    }


def test_two_encounters_whose_files_have_the_same_names_each_keep_their_own(folder):
    (first, kira), _ = drop(folder, mob("Kira", "Thief"))
    (second, other), _ = drop(folder, mob("Not Kira", "Guard"))
    assert (names_in(folder, first), names_in(folder, second)) == (["Kira", "Thief"], ["Not Kira", "Guard"])
    assert (kira, other) == (Kept("kira.yaml", "character/sins"), Kept("kira-2.yaml", "character/sins"))
    assert "# mine" in (folder.path / second.file).read_text(encoding="utf-8")
    before = everything_in(folder)
    assert drop(folder, mob("Kira", "Thief"))[0][0] == first
    assert everything_in(folder) == before
    with pytest.raises(BadInput, match=r"mob\.csv"):
        drop(folder, {"third.yaml": MOB})


def test_the_two_samples_can_both_be_opened(folder):
    originals = [examples()[name] for name in ("cantina", "warehouse")]
    kept = [
        drop(folder, {one.name: one.read_bytes() for one in path.parent.iterdir()})[0][0]
        for path in originals
    ]
    for path, one in zip(originals, kept, strict=True):
        assert names_in(folder, one) == [who.name for who in read_encounter(path).fight.combatants]


def test_a_character_that_a_roster_names_is_the_one_that_came_with_it(folder):
    drop(folder, {"kira.yaml": "system: sins\nname: Kira"})
    files = mob("Not Kira", "") | {
        "fight.yaml": "system: sins\nroster: mob.csv",
        "mob.csv": "File,Side,Count\nkira.yaml,us,1",
    }
    assert names_in(folder, drop(folder, files)[0][0]) == ["Not Kira"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (mob("Kira", "Thief") | {"mob.csv": "Name,AGI\nThief,lots"}, "^mob.csv, line 2, Thief, AGI: 'lots'"),
        ({"notes.yaml": "title: one"}, "^notes.yaml.*which game"),
        ({"old.fight": "not a fight"}, "^old.fight"),
        ({"cut.json": '{"format": "firefight", "version": 2'}, "^cut.json is not a whole exported fight"),
        ({"mob.csv": "Name,AGI\nThief,lots"}, "^mob.csv"),
    ],
)
def test_a_drop_that_fails_says_why_and_leaves_nothing(folder, files, said):
    before = everything_in(folder)
    with pytest.raises(BadInput, match=said):
        drop(folder, files)
    assert everything_in(folder) == before


def test_an_export_opens_as_its_fight_and_a_fight_never_replaces_another(folder):
    with OpenFight.start(snapshot(AMBUSH)) as fight:
        fight.do("note Before the break.")
        (kept,), _ = drop(folder, {"export.json": "\n".join(export_json(fight))})
    with OpenFight.open(folder.path / kept.file) as fight:
        assert fight.log()[-1].lines == ["Before the break."]
    other = folder.keep(OpenFight.start(snapshot(AMBUSH)))
    assert drop(folder, {kept.file: other.read_bytes()})[0][0].file != kept.file


def test_a_roster_content_or_an_empty_encounter_opens_in_the_builder_of_its_game(folder):
    house = examples()["warehouse"].parent / "house.yaml"
    drops = [{"mob.csv": "Name,Template\nRat,Ganger"}, {"house.yaml": house.read_bytes()}]
    drops.append({"[S1] ambush.yaml": "system: sla\ncombatants: []"})
    assert [drop(folder, files)[0][0].builder for files in drops] == ["encounter/sla"] * 3
    assert {one["file"] for one in documents_in(folder)} == {"mob.yaml", "house.yaml", "[S1] ambush.yaml"}


def test_a_file_that_nothing_uses_is_named(folder):
    _, warnings = drop(folder, {"kira.yaml": "system: sins\nname: Kira", "read me.md": "Hello"})
    assert warnings == ["Nothing here uses read me.md, so that was not kept."]
    assert [path.name for path in folder.files(".md", ".yaml")] == ["kira.yaml"]


def test_the_browser_is_given_no_advice_for_the_terminal(table, home):
    cut = b'{"format": "firefight", "version": 2'
    said = table.http.put(f"{home}/files", content=cut, params={"name": "cut.json", "size": len(cut)}).json()
    assert "is not a whole exported fight" in said["error"]
    assert "firefight export" not in said["error"]
    message = "Al --x is down. Try: rest. Or leave some with --leave."
    assert without_terminal_advice(message) == "Al --x is down. Try: rest."
