import json
import tracemalloc
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from firefight.app.fights import OpenFight, read_snapshot
from firefight.app.games import SYSTEMS, game_for
from firefight.app.json_export import export_json
from firefight.app.json_import import import_json
from firefight.core.errors import BadInput, FirefightError
from firefight.posts.gm_record import gm_record
from firefight.posts.post import count_as_posted, write_post
from firefight.storage import json_stream
from tests.files.spoiling import places
from tests.kit import firefight
from tests.promises.fixtures import FOLDER
from tests.sins.kit import standoff


@pytest.fixture
def fight():
    """With a branch that was abandoned, and a step waiting to be redone."""
    fight = standoff(target={"name": "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}", "sta": 20})
    fight.do("attack zoe", dice=[15, 10])
    fight.do("force attack zoe", dice=[2])
    fight.do_all("set attacker armor 5", "note *slip*", "undo", "secret plan", "undo")
    return fight.fight


def imported(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "fight.json").write_text(text, encoding)
    return import_json(path)


def exported(fight):
    return "\n".join(export_json(fight))


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_imported_fight_goes_on_exactly_as_the_first_would(tmp_path, system):
    first = OpenFight.start(read_snapshot(Path(game_for(system).demo)), seed=2**63 - 1)
    first.do("auto round")
    count_as_posted(first, write_post(first).bookmark)
    reinforce = f"add {first.snapshot().fight.combatants[0].name}"
    for command in (reinforce, "auto", "undo", "undo", "roll 3d6", "auto", "undo"):
        first.do(command)
    second = imported(tmp_path, exported(first))
    assert exported(second) == exported(first)
    for command in ("redo", reinforce, "auto round"):
        assert second.do(command) == first.do(command)
    assert write_post(second) == write_post(first)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_survives_a_shell_that_encodes_it_anew(tmp_path, fight, encoding):
    assert exported(fight).isascii()
    assert imported(tmp_path, exported(fight), encoding).log() == fight.log()


def test_an_attachment_is_stored_once_and_travels_with_the_fight(tmp_path, fight):
    picture = bytes(range(256)) * 20
    with fight.file.writing():
        digest = fight.file.attach(picture)
        assert fight.file.attach(picture) == digest
    copy = imported(tmp_path, exported(fight)).file
    with copy.reading():
        assert (copy.attachments(), copy.attachment(digest)) == ([digest], picture)


def test_what_is_kept_private_is_not_exported(fight):
    with fight.file.writing():
        fight.file.keep("links", "hunter2")
    assert "hunter2" not in exported(fight)


def test_json_marks_entered_overridden_and_undone_rolls(fight):
    steps = json.loads(exported(fight))["steps"]
    assert steps[1]["dice"][0] == {"sides": 20, "face": 15, "entered": True}
    assert "d20 [15 entered]" in steps[1]["text"][0]
    assert [step["step"] for step in steps if step["overridden"]] == [3, 4]
    assert [step["step"] for step in steps if step["undone"]] == [5, 6]


def test_markdown_marks_them_too(fight):
    lines = "\n".join(gm_record(fight)).splitlines()
    assert [line for line in lines if line.startswith("**")] == [
        "**Step 1: new**",
        "**Step 2: attack zoe (dice entered)**",
        "**Step 3: force attack zoe (dice entered) (overridden)**",
        "**Step 4: set attacker armor 5 (overridden)**",
        r"**Step 5: note \*slip\* (undone)**",
        "**Step 6: secret plan (undone)**",
    ]
    assert lines[-1] == "- (undone) Secret: plan"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda export: export.pop("format"), 'no "format"'),
        (lambda export: export.update(version=99, steps="anything"), "newer Firefight"),
        (lambda export: export.update(system="chess"), "no game called 'chess'"),
        (lambda export: export.update(seed=2**64), "seed"),
        (lambda export: export.update(cursor=9), "cursor is at step 9"),
        (lambda export: export.update(cursor=2), "marked undone"),
        (lambda export: export.update(library={"content": 3}), "library"),
        (lambda export: export.update(attachments={"0a": "AAAA"}), "does not match its digest"),
        (lambda export: export["steps"][0]["state"]["combatants"][0].pop("identity"), "an identity"),
        (lambda export: export["steps"].clear(), "steps"),
        (lambda export: export["steps"].pop(1), "step 2, it is missing"),
        (lambda export: export["steps"][2].update(parent=3), "step 3, it is missing or out of place"),
        (lambda export: export["steps"][5]["state"].update(turn=2), "in step 6, `turn` is out of range"),
        (lambda export: export["steps"][1]["state"].update(clock=2**63), "too large"),
        (lambda export: export["steps"][1]["lines"][0].update(follows=2), "line of the log"),
    ],
)
def test_a_bad_export_is_refused_with_what_is_wrong(tmp_path, fight, spoil, complaint):
    export = json.loads(exported(fight))
    spoil(export)
    with pytest.raises(FirefightError, match=complaint):
        imported(tmp_path, json.dumps(export))


@pytest.mark.parametrize("text", ["", "[]", "system: sins", '{"format": "firefight", "version": 1', "deep"])
def test_what_is_no_export_is_refused(tmp_path, text):
    with pytest.raises(FirefightError, match="not a whole exported fight"):
        imported(tmp_path, '{"a":' + "[" * 100_000 if text == "deep" else text)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_export_with_any_value_changed_is_refused_or_can_be_played(tmp_path, system):
    with import_json(FOLDER / f"{system}-2.json") as whole:
        fight = OpenFight.start(whole.snapshot(), seed=1)  # with a map, a mission, abilities and a question
    export, random, refused = json.loads(exported(fight)), Random(0), 0
    for holder, key, _ in random.sample(list(places(export)), 60):
        before, holder[key] = holder[key], random.choice([-2, -1, 0, 99, 10**30, "x", [], {}, None])
        try:
            copy = imported(tmp_path, json.dumps(export))
        except FirefightError:
            refused += 1
        else:
            assert copy.show()
            assert copy.log()
            with suppress(FirefightError):
                copy.do("yes")
                copy.do("auto")
        holder[key] = before
    assert 0 < refused < 60


def test_the_commands_make_a_round_trip_and_replace_nothing_unasked(tmp_path, fight):
    fight.save_as(tmp_path / "a.fight")
    (tmp_path / "a.json").write_text(text := firefight("export", "a.fight", cwd=tmp_path).stdout)
    assert firefight("import", "a.json", "b.fight", "--json", cwd=tmp_path).json == fight.show()
    assert "already exists" in firefight("import", "a.json", "b.fight", cwd=tmp_path).stderr
    assert firefight("import", "a.json", "a.json", "--force", cwd=tmp_path).returncode == 2
    assert (tmp_path / "a.json").read_text() == text
    log = firefight("export", "b.fight", "--format", "markdown", "--json", cwd=tmp_path)
    assert log.json == {"markdown": "\n".join(gm_record(fight))}


def test_a_saved_fight_is_not_taken_for_a_broken_export(path):
    with pytest.raises(BadInput, match="use it as it is"):
        import_json(path)


@pytest.mark.parametrize("chunk", [1, 7, 1000])
def test_an_export_imports_however_it_is_laid_out_and_wherever_a_read_ends(
    tmp_path, fight, monkeypatch, chunk
):
    monkeypatch.setattr(json_stream, "_CHUNK", chunk)
    export = json.loads(exported(fight))
    text = json.dumps({"steps": export.pop("steps"), **export}, indent=3, ensure_ascii=False)
    assert exported(imported(tmp_path, text)) == exported(fight)


def test_an_export_that_is_cut_short_or_runs_on_is_refused(tmp_path, fight):
    whole = exported(fight)
    for text in (*(whole[:end] for end in range(1, len(whole), len(whole) // 20)), whole[:-1], whole + "{}"):
        with pytest.raises(BadInput, match=r"cut short|follows its end"):
            imported(tmp_path, text)


def test_a_longer_fight_takes_no_more_memory_to_export_and_import(tmp_path, fight, monkeypatch):
    monkeypatch.setattr(json_stream, "_CHUNK", 10_000)

    def peak_after(notes):
        for _ in range(notes):
            fight.do("note more")
        tracemalloc.start()
        try:
            with (path := tmp_path / "long.json").open("w") as file:
                file.writelines(export_json(fight))
            import_json(path).close()
            return tracemalloc.get_traced_memory()[1], path.stat().st_size
        finally:
            tracemalloc.stop()

    peak_after(0)  # whatever is loaded only once
    (short, short_size), (long, long_size) = peak_after(10), peak_after(80)
    assert long - short < (long_size - short_size) / 5


def test_a_longer_fight_takes_no_more_memory_to_print_as_markdown(fight):
    def peak_after(notes):
        for _ in range(notes):
            fight.do("note " + "downpours " * 40)
        tracemalloc.start()
        try:
            size = sum(map(len, gm_record(fight)))
            return tracemalloc.get_traced_memory()[1], size
        finally:
            tracemalloc.stop()

    peak_after(0)  # whatever is loaded only once
    (short, short_size), (long, long_size) = peak_after(10), peak_after(80)
    assert long - short < (long_size - short_size) / 2


def test_play_goes_on_during_an_export_and_does_not_change_it(path):
    with OpenFight.open(path) as exporting, OpenFight.open(path) as playing:
        whole, lines = list(export_json(exporting)), export_json(exporting)
        first = next(lines)
        playing.undo(steps=2)
        assert [first, *lines] == whole
