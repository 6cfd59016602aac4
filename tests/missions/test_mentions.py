"""What follows a new name in the builder."""

import pytest

from firefight.app.games import game_for
from firefight.app.preparing.mentions import DraftNames, Mentions

NAMES = DraftNames(
    combatants=[("Guard", 2), ("Guard Captain", 1), ("Twin", 1), ("Twin", 1), ("Watch", 2)],
    sides=["watch"],
    doors=["Vault door"],
    zones=["Vault door"],
    tasks=["Task"],
    events=["Round two"],
)


@pytest.mark.parametrize("system", ["sins", "sla"])
@pytest.mark.parametrize(
    ("kind", "name", "box", "text", "becomes"),
    [
        ("combatant", "Guard", "groups", "all guards", "New"),
        ("combatant", "Guard", "groups", "Guard Captain", None),
        ("combatant", "Guard", "commands", "set guard 2 prone for 2 rounds", "set New 2 prone for 2 rounds"),
        ("combatant", "Guard", "commands", "add 2 guards to watch at 1,2", "add 2 New to watch at 1,2"),
        ("combatant", "Guard", "commands", "alert guard captain", None),
        ("combatant", "Guard", "commands", "note Guard", None),
        ("combatant", "Guard", "commands", " ", None),
        ("combatant", "Guard Captain", "commands", "place captain at 1,2", "place New at 1,2"),
        ("combatant", "Twin", "groups", "Twin", None),
        ("combatant", "Watch", "groups", "watch", None),
        ("door", "Vault door", "commands", "map set vault locked", "map set New locked"),
        ("door", "Vault door", "zones", "Vault door", None),
        ("task", "Task", "commands", "reveal task task", "reveal task New"),
        ("event", "Round two", "arrivals", "round two", "New"),
        ("event", "Round two", "arrivals", "round 2", None),
    ],
)
def test_only_what_means_the_thing_follows_it(system, kind, name, box, text, becomes):
    around = Mentions(game_for(system), NAMES, kind, name).around(box, text)
    assert (around and "New".join(around)) == becomes
