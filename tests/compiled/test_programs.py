"""The compiler is held to CPython."""

import pytest

from tests.compiled.programs import Writer, compiled, interpreted, load
from tests.compiled.world import TRACE_LENGTH


@pytest.mark.parametrize("seed", range(5))
def test_a_random_program_does_what_python_does(tmp_path, seed):
    program = load(tmp_path / "program.py", Writer(seed).program(rules=15))
    for first in range(0, 40, 4):
        seeds = range(first, first + 4)  # in one batch, so that each must start from a restored world
        expected = interpreted(program, seeds)
        assert 100 < expected.count <= TRACE_LENGTH
        assert compiled(program, seeds) == expected


def test_division_rounds_as_python_does_for_every_sign(tmp_path):
    source = """
def play(world, trace, table):
    for a in range(world.count - 7, 8):
        for b in (-3, -1, 2, 7):
            x, y = a / 10, b / 10
            for result in (a // b, a % b, a / b, x // y, x % y, int(a / b), round(a / b)):
                note(trace, result)
"""
    program = load(tmp_path / "program.py", source)
    assert compiled(program, range(1)) == interpreted(program, range(1))


def test_the_first_of_equals_is_both_the_least_and_the_most(tmp_path):
    source = """
def play(world, trace, table):
    zero = world.pawns[1].x
    for result in (min(zero, -zero), min(-zero, zero), max(zero, -zero), max(-zero, zero)):
        note(trace, result)
"""
    trace = compiled(load(tmp_path / "program.py", source), range(1))
    assert str(trace.values[:4]) == "[0.0, -0.0, 0.0, -0.0]"


def test_dividing_by_zero_does_not_kill_the_process(tmp_path):
    source = "def play(world, trace, table): note(trace, 7 // world.count + 7 % world.count)"
    assert compiled(load(tmp_path / "program.py", source), range(1)).count == 1


def test_a_memoized_rule_tells_every_question_apart(tmp_path):
    """Each is asked many times, among others that differ only in order, sign or stamp."""
    source = """
from firefight.core.memoizing import memoized

@memoized
def skewed(world, at, steps):
    return Point(at.x * 3 + at.y + world.stamp, at.y - steps), steps > 0

def play(world, trace, table):
    for _ in range(300):
        world.stamp = table.roll(2, "", world.pawns[0])
        at = Point(table.roll(3, "", world.pawns[0]) - 2.0, table.roll(3, "", world.pawns[0]) - 2.0)
        moved, forward = skewed(world, at, table.roll(3, "", world.pawns[0]) - 2)
        for result in (moved.x, moved.y, forward):
            note(trace, result)
"""
    program = load(tmp_path / "program.py", source)
    assert compiled(program, range(2)) == interpreted(program, range(2))
