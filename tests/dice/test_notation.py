from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.core.dice import Dice, Stream
from firefight.core.dice.notation import Expression
from firefight.core.errors import BadInput
from firefight.core.limits import DEEPEST_NESTING, MOST_DICE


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
        ("2d6r<=2", [1, 5, 2, 3], 8),
        ("2d6RR1", [1, 2, 1, 6], 8),
        ("2d6r<2", [1, 2, 4], 6),
        ("2d6ro \N{LESS-THAN OR EQUAL TO} 2", [1, 5, 2], 7),
        ("d6ro<=6", [6, 1], 1),
        ("d6r>4", [5, 6, 4], 4),
        ("4d6kh3r1", [1, 6, 5, 2, 3], 14),
        ("d6ro1!", [1, 6, 1, 1], 7),
        ("3d6min3", [1, 3, 6], 12),
        ("3d6mi2ma5+1", [1, 3, 6], 11),
        ("5d10>=8", [8, 7, 10, 1, 9], 3),
        ("3d10 > 8 + 1", [8, 9, 10], 3),
        ("3d6=6", [6, 5, 6], 2),
        ("3d6cs<3", [1, 2, 3], 2),
        ("2d6!cs>=5", [6, 2, 5], 2),
        ("3d6kl2>=4", [6, 4, 1], 1),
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
        ("2d6r", "which faces"),
        ("2d6r1r2", "more than one reroll"),
        ("d6r<7", "for ever"),
        ("d6r<6!", "for ever"),
        ("1000d1000r>1", "10,000 throws"),
        ("2d6min", "Give min a number"),
        ("2d6min5max2", "minimum above"),
        ("d20+5>=15", "straight after the dice"),
        ("4dF", "Fate dice"),
        ("5d10>=8f1", "f is for counting failures"),
        ("5d10df=1", "df is for counting failures"),
        ("d6!p", "penetrating"),
        ("d6e5", "exploding"),
        ("d6x", "exploding"),
        ("4d6sd", "sorting"),
        ("{d6,d8}kh", "group"),
        ("d20 adv", "2d20kh"),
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


def test_rerolled_bounded_and_successful_dice_say_so():
    made = Expression("3d6r1min3>=4").roll(Dice(Stream(0), [1, 2, 6, 4]))
    assert (
        made.working.replace(" entered", "") == "3d6r1min3>=4 [1 rerolled, 2 as 3, 6 success, 4 success] = 2"
    )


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


PIECES = [
    *"0126dD%+-*()[]#! kx.",
    "20",
    "d6",
    "kh",
    "dl",
    "r",
    "ro",
    "<",
    ">=",
    "min",
    "999",
    "\N{MINUS SIGN}",
]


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
