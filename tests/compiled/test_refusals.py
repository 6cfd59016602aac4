import pytest

from firefight.compiler.errors import Unsupported
from firefight.compiler.program import module_text
from tests.compiled.programs import HEAD, load

RULES = """
LOOSE = [1, 2]
def many(*values): return 1
def deeper(who): return deeper(who) if who.hurt else who
def lies(count) -> int: return lies(count - 1) / 2 if count else 0
def forever():
    while True: pass
TWINS = (lambda: 1, lambda: 2)
def play(world, trace, table):
    rule(world, world.pawns[0])
def rule(world, who):
    who.hurt += 1
    {}
"""
LINE = (HEAD + RULES).splitlines().index("    {}") + 1


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("raise ValueError", "`raise ValueError` cannot be compiled"),
        ("with who: pass", "`with who:` cannot be compiled"),
        ("found = [one for one in world.pawns]", "cannot be compiled"),
        ("found = world.numbers[1:]", "`1:` cannot be compiled"),
        ("found = who.x ** 2", "operator Pow"),
        ("found = 9223372036854775808", "does not fit in 64 bits"),
        ("print(who)", "cannot call `print`"),
        ("Pawn()", "cannot call `Pawn`"),
        ("world.numbers.append(1)", "cannot read `append` of `list`"),
        ("found = who.notes", "no field `notes` of a type that compiled rules can use"),
        ("found = math.nothing", "cannot read `nothing`"),
        ("who.rank = 1", "`rank` is on the sheet, which is fixed in a fight"),
        ("who.ranks[0] += 1", "`ranks` is on the sheet"),
        ("who.hurt = who.x", "`hurt` holds `int`, and this is `float`"),
        ("who.ready = who.hurt", "`ready` holds `bool`, and this is `int`"),
        ("world.row = world.long_row", "can set only numbers, flags and enums"),
        ("HIT.cost = 1", "cannot set `HIT.cost`"),
        ("GRID[0] = 1", "cannot change `tuple`"),
        ("found = LOOSE[who.hurt]", "Make it a tuple or a dict"),
        ("found = ()[who.hurt]", "nothing to look up"),
        ("found = world.numbers[who.x]", "An int is needed"),
        ("found = sum(one.x for one in world.pawns)", "An int is needed"),
        ("found = who + 1", "A number is needed here, and not `Pawn`"),
        ("found = who if who.ready else HOME", "cannot be both `Pawn` and `Point`"),
        ("found = world.numbers if who.ready else None", "both a list and None"),
        ("found = not who.name", "cannot test the truth of `str`"),
        ("found = who.name == 'Kira'", "cannot compare `str` with `str` by `==`"),
        ("found = who.hurt is who.rank", "cannot compare `int` with `int` by `is`"),
        ("found = HOME < (1, 2, 3)", "another of its length"),
        ("found = range(3)", "must be looped over where it is made"),
        ("for _ in range(0, 9, who.hurt): pass", "must be a constant"),
        ("for _ in who: pass", "A tuple is needed here"),
        ("one, two, three = HOME", "2 values cannot be unpacked into 3"),
        ("found = found + 1", "`found` is read before it is set"),
        ("scaled(1, nothing=2)", "`scaled` cannot be compiled with these arguments"),
        ("max(world.numbers)", "`max` cannot be compiled with these arguments"),
        ("many(1, 2)", "takes any number of arguments"),
        ("lies(who.hurt)", "must return what it says"),
        ("forever()", "`forever` never returns"),
        ("TWINS[0]()", "a line of its own"),
    ],
)
def test_a_refusal_gives_the_rules_file_and_line(tmp_path, statement, reason):
    path = tmp_path / "rules.py"
    with pytest.raises(Unsupported) as refusal:
        module_text(load(path, RULES.format(statement)))
    assert str(refusal.value).startswith(f"{path}:{LINE}: ")
    assert reason in str(refusal.value)


def test_a_rule_that_calls_itself_must_say_what_it_returns(tmp_path):
    with pytest.raises(Unsupported, match=r"rules\.py:6: `deeper` calls itself"):
        module_text(load(tmp_path / "rules.py", RULES.format("deeper(who)")))


def test_a_file_edited_after_it_was_imported_is_not_compiled_as_the_old_rules(tmp_path):
    path = tmp_path / "rules.py"
    imported = load(path, RULES.format("who.hurt = 1"))
    path.write_text(path.read_text().replace("who.hurt = 1", "who.hurt = 2"))
    with pytest.raises(Unsupported, match="`rule` is missing, or has changed since it was imported"):
        module_text(imported)
