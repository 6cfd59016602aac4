import importlib.util
import itertools
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.compiler import simulation
from firefight.compiler.cache import MOST_FILES, fetch, keep
from tests.compiled import programs

TOY = Path(__file__).with_name("toy.py").read_text(encoding="utf-8")
_numbers = itertools.count()


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Imports the toy game afresh from a file, as a new run would, with some text replaced."""

    def load(old="", new=""):
        assert old in TOY
        path = tmp_path / f"toy_{next(_numbers)}.py"
        path.write_text(TOY.replace(old, new), encoding="utf-8")
        spec = importlib.util.spec_from_file_location("toy", path)
        toy = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "toy", toy)
        spec.loader.exec_module(toy)
        return toy

    return load


def attacks(toy):
    return batches.compiled(toy.ENGINE, toy.fight_with(), range(1)).attacks


def digest(toy):
    return batches.simulation_of(toy.ENGINE, toy.fight_with()).digest


def is_cached(toy):
    return batches.is_compiled(toy.ENGINE, toy.fight_with())


def test_a_rare_field_is_a_constant_only_in_a_fight_that_leaves_it_alone(load):
    toy = load("BONUS + 100", "BONUS + 100 * who.hidden")
    plain, other = toy.fight_with(), toy.fight_with()
    other.combatants[0].hidden = True
    assert [batches.simulation_of(toy.ENGINE, fight).is_plain for fight in (plain, other)] == [True, False]
    assert [batches.compiled(toy.ENGINE, fight, range(1)).attacks for fight in (plain, other)] == [11, 111]


def test_a_rule_that_changes_a_rare_field_in_a_plain_fight_still_gives_the_right_count(load):
    toy = load("fight.attacks += blow(who)", "who.hidden = True\n        fight.attacks += 7 * who.hidden")
    assert batches.compiled(toy.ENGINE, toy.fight_with(), range(3)).attacks == 21


def test_tuning_the_rules_to_a_sample_changes_no_result(load):
    toy = load()
    tuned = replace(toy.ENGINE, sample=lambda: toy.fight_with(6))
    fight, seeds = toy.fight_with(20, 4), range(5)
    assert batches.compiled(tuned, fight, seeds) == batches.interpreted(toy.ENGINE, fight, seeds)


def test_once_a_game_is_compiled_a_fight_with_rare_rules_compiles_nothing(load):
    toy = load()
    engine, plain, other = replace(toy.ENGINE, sample=toy.fight_with), toy.fight_with(), toy.fight_with()
    other.combatants[0].hidden = True
    assert not batches.is_compiled(engine, other)
    batches.compiled(engine, plain, range(1))
    assert batches.is_compiled(engine, other)


def test_an_edited_rule_is_never_run_from_the_old_compiled_copy(load):
    assert attacks(load()) == 111
    edited = load("BONUS + 100", "BONUS + 200")
    assert not is_cached(edited)
    assert attacks(edited) == 211
    assert attacks(load()) == 111


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("BONUS = 1", "BONUS = 2", id="a constant"),
        pytest.param("who.might + BONUS", "who.might - BONUS", id="a rule that another calls"),
        pytest.param("return 10 if", "return 11 if", id="a property"),
        pytest.param("FIRM = 2", "FIRM = 3", id="an enum"),
        pytest.param("    grip: Grip", "    spare: int = 0\n    grip: Grip", id="the layout"),
        pytest.param("def blow(who: Combatant) -> int", "def blow(who: Combatant) -> float", id="a type"),
        pytest.param("math.sqrt", "math.floor", id="a library function"),
        pytest.param("(begin, begin,", "(begin, blow,", id="the engine"),
    ],
)
def test_the_digest_changes_with_whatever_reaches_machine_code(load, old, new):
    assert digest(load()) != digest(load(old, new))


CONSTANTS = """
TABLE = {Mood.CALM: Kind(cost=1, score=lambda who, amount: 2, wording=lambda: "unread")}
def play(world, trace, table, extra=3, *, more=4):
    kind = TABLE[world.pawns[0].mood]
    note(trace, kind.cost + kind.score(world.pawns[0], extra + more))
"""


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("cost=1", "cost=5", True),
        ("amount: 2", "amount: 5", True),
        ("Mood.CALM", "Mood.WILD", True),
        ("extra=3", "extra=5", True),
        ("more=4", "more=5", True),
        ('"unread"', "print()", False),
    ],
)
def test_the_digest_covers_what_rules_read_of_a_constant_and_no_more(tmp_path, old, new, matters):
    before = programs.load(tmp_path / "before.py", CONSTANTS)
    after = programs.load(tmp_path / "after.py", CONSTANTS.replace(old, new))
    assert (before.digest != after.digest) == matters


def test_the_digest_follows_rules_into_shared_modules(load, monkeypatch):
    before = digest(load())
    monkeypatch.setattr("firefight.analysis.playout.LAST_ROUND", 7)
    assert digest(load()) != before


def test_the_digest_changes_with_the_compiler(load, monkeypatch):
    before = digest(load())
    monkeypatch.setattr(simulation, "version", lambda package: "99")
    assert digest(load()) != before


@pytest.mark.parametrize(
    ("old", "new"),
    [("def blow", "# A comment.\n\n\ndef blow"), ('name="Roller"', 'name="Other"')],
    ids=["a comment", "code that no rule reaches"],
)
def test_other_edits_cost_no_compile(load, old, new):
    assert digest(load()) == digest(load(old, new))


def test_a_file_edited_after_it_was_imported_does_not_lend_its_name_to_the_old_rules(load):
    running = load()
    Path(running.__file__).write_text(TOY.replace("BONUS = 1", "BONUS = 2"), encoding="utf-8")
    assert digest(running) == digest(load())


def test_another_process_runs_the_cached_copy_without_the_translator(load):
    toy = load()
    attacks(toy)
    script = (
        "import sys, toy; from firefight.analysis import batches;"
        "print(batches.compiled(toy.ENGINE, toy.fight_with(), range(1)).attacks);"
        "print('firefight.compiler.program' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent, capture_output=True)
    assert ran.stdout.split() == [b"111", b"False"], ran.stderr


@pytest.mark.parametrize("damage", [lambda held: held[:100], lambda held: held[:-50] + bytes([255] * 50)])
def test_a_damaged_file_is_compiled_again(load, cache, damage):
    attacks(load())
    (file,) = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    toy = load()
    assert not is_cached(toy)
    assert attacks(toy) == 111
    assert is_cached(toy)


def test_one_versions_file_cannot_pass_as_anothers(cache):
    keep("old", b"code")
    (cache / "rules-old.compiled").rename(cache / "rules-new.compiled")
    assert fetch("new") is None


def test_with_nowhere_to_write_the_rules_still_run(load, cache):
    cache.write_text("a file, where the folder should be")
    toy = load()
    assert attacks(toy) == 111
    assert not is_cached(toy)


def test_writers_at_once_leave_one_whole_file(cache):
    codes = [bytes([number]) * 200_000 for number in range(8)]

    def write_and_read(code):
        keep("same", code)
        return fetch("same")

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write_and_read, codes * 5)) <= set(codes)
    assert [file.name for file in cache.iterdir()] == ["rules-same.compiled"]


def test_the_files_longest_unused_are_pruned_and_nothing_else(cache):
    for number in range(MOST_FILES):
        keep(f"v{number}", b"code")
        os.utime(cache / f"rules-v{number}.compiled", (number, number))
    (cache / "notes.txt").write_text("mine")
    os.utime(cache / "notes.txt", (0, 0))
    fetch("v0")
    keep("newest", b"code")
    assert [fetch(name) for name in ("v0", "v1", "v2", "newest")] == [b"code", None, b"code", b"code"]
    assert (cache / "notes.txt").exists()
