from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.core.dice import Dice, Stream
from firefight.core.errors import BadInput
from firefight.core.limits import DEEPEST_NESTING, MOST_DICE
from firefight.core.notation import Expression


def roll(text, *faces):
    dice = Dice(Stream(0), faces, all_by_hand=True)
    made = Expression(text).roll(dice)
    assert not dice.left_over
    return made


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d10+3", [4, 7], 14),
        ("1d20\N{MINUS SIGN}2", [10], 8),
        ("1D20 + -2", [10], 8),
        ("1d20\N{NO-BREAK SPACE}\N{EN DASH} 2", [10], 8),
        ("d%", [100], 100),
        ("-d4", [3], -3),
        ("10 - d4 - 1", [3], 6),
        ("2 + d6 * 3", [4], 14),
        ("(2 + d6) \N{MULTIPLICATION SIGN} 3", [4], 18),
        ("5 - (d6 - 1)", [4], 2),
        ("4d6kh3", [1, 6, 5, 4], 15),
        ("4D6KL1", [2, 6, 5, 4], 2),
        ("4d6dh1", [1, 6, 5, 4], 10),
        ("4d6 dl2", [1, 6, 5, 4], 11),
        ("2d20kh", [3, 17], 17),
        ("3d20dl1dh1", [3, 17, 9], 9),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6!kh2", [6, 2, 5], 11),
        ("d6 [fire + 3] + 2 [#1] # 1d4 + 9", [5], 7),
        ("7", [], 7),
    ],
)
def test_notation_comes_to_its_total(text, faces, total):
    assert roll(text, *faces).total == total


def test_every_die_is_shown_with_what_became_of_it():
    made = roll("(3D6!dl1[fire]+2)*2 # Rex's  torch", 6, 1, 4, 3)
    faces = "6! entered, 1 entered dropped, 4 entered, 3 entered"
    assert (made.working, made.comment) == (f"(3d6!dl1 [{faces}] fire + 2) * 2 = 30", "Rex's torch")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1d1!", "for ever"),
        ("4d6k3", "kh3"),
        ("4d6 K3", "kh3"),
        ("4d6d1", "dl1"),
        ("1d20 2", "'2'"),
        ("1d20+2 to hit", "square brackets"),
        ("1d20 damage", "square brackets"),
        ("2d6\N{SUPERSCRIPT TWO}", "Cannot read"),
        ("1d6!>4", "'>4'"),
        ("1d6!!", "more than one"),
        ("1d6/2", "no division"),
        ("2d6x2", r"with \*"),
        ("1.5d6", "Cannot read"),
        ("2d", "how many sides"),
        ("1d20+", "unfinished"),
        ("(1d20", "unfinished"),
        ("", "unfinished"),
        ("d6 [open", "Cannot read"),
        ("0d6", "rolls nothing"),
        ("d0", "rolls nothing"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6dl2", "cannot drop 2 of 2"),
        ("d6 # \x1b[2J", "control character"),
        (f"{MOST_DICE}d6+d4", "at most 1,000 dice"),
        ("d999999999999", "too large"),
        ("1+" * 300 + "1", "500 characters"),
        ("(" * 240 + "1" + ")" * 240, "deep"),
        ("100000*100000*100000*100000", "smaller numbers"),
    ],
)
def test_a_mistake_is_refused_with_advice_before_any_die_is_asked_for(text, advice):
    with pytest.raises(BadInput, match=advice):
        roll(text)


def test_the_limits_themselves_are_allowed():
    assert roll("(" * DEEPEST_NESTING + "1" + ")" * DEEPEST_NESTING).total == 1
    assert roll("-" * 499 + "1").total == -1
    assert Expression(f"{MOST_DICE}d1").roll(Dice(Stream(0))).total == MOST_DICE


def test_a_face_that_the_die_has_not_is_refused():
    with pytest.raises(BadInput, match="no face 11"):
        roll("d10", 11)


def test_percentile_dice_run_from_1_to_100():
    faces = {die.face for die in Expression("1000d%").roll(Dice(Stream(1))).dice}
    assert (min(faces), max(faces)) == (1, 100)


PIECES = [*"0126dD%+-*()[]#! kx.", "20", "d6", "kh", "dl", "999", "\N{MINUS SIGN}"]


@settings(derandomize=True, max_examples=500, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=20))
def test_any_text_gives_a_total_or_our_own_error(text):
    with suppress(BadInput):
        dice = Dice(Stream(0))
        made = Expression(text).roll(dice)
        assert made.working.endswith(f"= {made.total}")
        assert [die.face for die in made.dice] == [die.face for die in dice.rolled]


def joined(parts):
    return st.tuples(parts, st.sampled_from("+-*"), parts).map("".join) | parts.map("-({})".format)


@settings(derandomize=True, max_examples=200, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.recursive(st.sampled_from(["2", "7", "3d1"]), joined, max_leaves=8))
def test_the_arithmetic_is_pythons(text):
    assert Expression(text).roll(Dice(Stream(0))).total == eval(text.replace("d1", ""))
