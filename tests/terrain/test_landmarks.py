"""Moving to a door, a zone or a task by its name."""

import pytest

from firefight.core.errors import Ambiguous, BadInput
from tests.missions.kit import MAP, TASK, Mission, in_both_games

pytestmark = in_both_games


@pytest.mark.parametrize(("name", "spot"), [("the hatch", "19,0"), ("lift", "0,20"), ("slice", "1,0")])
def test_a_name_stands_for_the_spot_there(system, name, spot):
    assert Mission(system).do(f"move to {name}") == Mission(system).do(f"move toward {spot}")


def test_a_place_is_no_guess_at_which_combatant_was_meant(system):
    fight = Mission(system, map=MAP | {"zones": [{"name": "Guard room", "at": [0, 9], "radius": 1}]})
    with pytest.raises(Ambiguous, match="Guard 1 or Guard 2"):
        fight.do("move to guard")


@pytest.mark.parametrize("name", ["hatch", "slice", "vault"])
def test_a_player_cannot_name_what_is_secret_or_unexplored(system, name):
    zones, doors = [{"name": "Vault", "at": [27, 0], "radius": 1}], [MAP["doors"][0] | {"secret": True}]
    ground = MAP | {"fog": True, "zones": zones, "doors": doors}
    fight = Mission(system, map=ground, tasks=[TASK | {"secret": True}])
    with pytest.raises(BadInput, match=f"No combatant is called '{name}'"):
        fight.do(f"move to {name}", player=0)
    assert "Ash" in fight.do("move toward guard 1", player=0)
