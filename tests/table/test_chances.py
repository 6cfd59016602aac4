from fractions import Fraction

import pytest

from firefight.core.chances import percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("7999/8000", ">99.9%"),
        ("1/8000", "<0.1%"),
        ("11/20", "55.0%"),
        ("999/1000", "99.9%"),
    ],
)
def test_only_a_true_nought_or_one_prints_as_one(chance, text):
    assert percent(Fraction(chance)) == text
