import pytest

from firefight import BadInput
from firefight.core import limits
from tests.sins.kit import standoff


@pytest.mark.parametrize(
    ("command", "times", "message"),
    [
        ("give Target vibroblade", limits.MOST_WEAPONS, "weapons to hand"),
        ("effect Target Marked +1 will stacking", limits.MOST_EFFECTS, "effects, which is the limit"),
        ("add 249 target initiative 1", 2, "at most 500 combatants"),
        ("note " + "x" * limits.LONGEST_COMMAND, 0, "at most 500 characters"),
        ("note" + " x" * limits.MOST_COMMAND_WORDS, 0, "60 words"),
        ("force rest 10001 days", 0, "out of range"),
        ("place Target at 0,1000000001", 0, "out of range"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_command_past_a_limit_is_refused(command, times, message):
    fight = standoff()
    fight.do_all(*[command] * times)
    with pytest.raises(BadInput, match=message):
        fight.do(command)
