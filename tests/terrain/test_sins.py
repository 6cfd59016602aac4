"""Terrain's rulings, as Sins plays them. Target is east of Attacker unless a test says otherwise."""

from fractions import Fraction

import pytest

from firefight.core.errors import Refused
from tests.terrain.kit import on_map, wall, with_door

CRATES = {"name": "Crates", "kind": "low"}
GRENADIER = {"weapon": "Grenade"}


def penalty(fight):
    """In faces of the die, against the 11 in 20 of a clear shot."""
    return 11 - 20 * (1 - fight.odds("Attacker", "Target")["miss"])


@pytest.mark.parametrize(
    ("terrain", "lost"),
    [
        (wall((9, -2), (9, 2), **CRATES), 2),
        (wall((9, -2), (9, 2), **CRATES, cover="heavy"), 5),
        (wall((7.9, -2), (7.9, 2), **CRATES), 0),  # too far from the target
        (wall((1, -2), (1, 2), **CRATES), 0),  # the attacker's own
        (wall((11, -2), (11, 2), **CRATES), 0),  # behind the target
        (wall((9, -2), (9, 2), kind="window"), 2),
        (wall((0, 0.6), (20, 0.6)), 0),  # beside both
        (wall((9.9, 0.3), (9.9, 5)), 2),  # it hides a shoulder
        (wall((9.9, -0.2), (9.9, 5)), 5),  # and the centre
        (wall((0.1, -0.2), (0.1, 5)), 0),  # a shooter leans out for free
        ({"zones": [{"at": [5, 0], "radius": 1, "smoke": True}]}, 5),
    ],
)
def test_cover_comes_from_where_the_two_stand(terrain, lost):
    assert penalty(on_map(terrain, [0, 0], [10, 0])) == lost


def test_the_log_names_the_cover():
    fight = on_map(wall((9, -2), (9, 2), **CRATES), [0, 0], [10, 0])
    assert "-2 cover (Crates)" in fight.do("attack target", [2])


def test_a_low_wall_gives_nothing_within_two_metres():
    assert penalty(on_map(wall((9.5, -2), (9.5, 2), **CRATES), [8.2, 0], [10, 0])) == 0


def test_the_best_cover_counts_and_nothing_stacks():
    crates = wall((9, -2), (9, 2), **CRATES)
    assert penalty(on_map(crates, [0, 0], [10, 0], target={"cover": "heavy"})) == 5
    assert penalty(on_map(crates, [0, 0], [10, 0], target={"cover": "light"})) == 2


@pytest.mark.parametrize("kind", ["wall", "curtain"])
def test_someone_out_of_sight_cannot_be_shot(kind):
    fight = on_map(wall((5, -5), (5, 5), kind=kind), [0, 0], [10, 0])
    with pytest.raises(Refused, match=f"out of sight, behind a {kind}"):
        fight.do("attack target")
    with pytest.raises(Refused):
        fight.odds("Attacker", "Target")


def test_the_gm_overrules_cover_until_the_target_moves():
    fight = on_map(wall((5, -5), (5, 5)), [0, 0], [10, 0])
    fight.do("cover target from attacker light")
    assert "-2 cover (GM)" in fight.do("attack target", [2])
    fight.do("place target at 11,0")
    with pytest.raises(Refused, match="out of sight"):
        fight.odds("Attacker", "Target")


def test_a_blow_does_not_pass_a_window():
    fight = on_map(wall((1, -5), (1, 5), kind="window"), [0, 0], [1.5, 0], weapon="Lightsaber")
    with pytest.raises(Refused, match="blocked by a window"):
        fight.do("attack target")


def test_a_flier_ignores_all_but_tall_walls():
    flier = {"flying": True}
    assert penalty(on_map(wall((5, -5), (5, 5)), [0, 0], [10, 0], attacker=flier)) == 0
    with pytest.raises(Refused):
        penalty(on_map(wall((5, -5), (5, 5), tall=True), [0, 0], [10, 0], attacker=flier))


def test_a_move_goes_round_a_wall_and_pays_for_it():
    fight = on_map(wall((2, -2), (2, 2)), [0, 0], [30, 0])
    assert "moves 6.4 m to 4,0" in fight.do("move to 4,0")


@pytest.mark.parametrize(
    ("terrain", "metres"),
    [(wall((2, -20), (2, 20), **CRATES), 5), ({"zones": [{"at": [0, 0], "radius": 30, "slow": True}]}, 6)],
)
def test_low_walls_and_slow_ground_cost_more(terrain, metres):
    assert f"moves {metres} m" in on_map(terrain, [0, 0], [30, 0]).do("move to 3,0")


def test_stopping_on_top_of_a_low_wall_saves_nothing():
    fight = on_map(wall((2, -20), (2, 20), **CRATES), [0, 0], [30, 0])
    assert "moves 4 m" in fight.do("move to 2,0")
    assert "moves 1 m" in fight.do("move to 3,0")


@pytest.mark.parametrize(("gap", "passes"), [(0.7, True), (0.65, False)])
def test_a_gap_of_seventy_centimetres_lets_a_person_through(gap, passes):
    room = [[5, gap], [5, 5], [15, 5], [15, -5], [5, -5], [5, 0]]
    fight = on_map({"walls": [room]}, [3, 0], [30, 0])
    if passes:
        assert "to 7,0" in fight.do("move to 7,0")
    else:
        with pytest.raises(Refused, match="no way to 7,0"):
            fight.do("move to 7,0")


@pytest.mark.parametrize("from_the_wall", [0.06, 0.25, 0.34])
def test_someone_who_hugs_a_wall_gets_round_its_corner(from_the_wall):
    fight = on_map(wall((5, -9), (5, 2), (15, 2)), [5 - from_the_wall, 0], [30, 0])
    assert "to 7,3" in fight.do("move to 7,3")


def test_a_door_with_no_name_is_a_door_in_the_log():
    fight = on_map({"doors": [{"points": [[5, -1], [5, 1]]}]}, [4, 0], [10, 0])
    assert "Attacker opens a door." in fight.do("open door")
    with pytest.raises(Refused, match=r"^Door is open"):
        fight.do("open door")


def test_a_move_does_not_open_a_door_but_a_move_action_does():
    fight = on_map(with_door(), [4, 0], [10, 0])
    with pytest.raises(Refused, match="while Hatch is closed"):
        fight.do("move to 7,0")
    assert "Attacker opens Hatch." in fight.do("open hatch")
    assert fight.show()["actions_left"] == ["Standard"]
    assert penalty(fight) == 0


def test_a_door_must_be_within_two_metres():
    with pytest.raises(Refused, match="out of reach"):
        on_map(with_door(), [2.9, 0], [10, 0]).do("open hatch")


@pytest.mark.parametrize(("face", "said"), [(19, "still locked"), (20, "unlocked")])
def test_a_locked_door_takes_a_check(face, said):
    fight = on_map(with_door(state="locked"), [4, 0], [10, 0])
    with pytest.raises(Refused, match="Hatch is locked"):
        fight.do("open hatch")
    assert said in fight.do("unlock hatch", [face])


def test_a_door_that_is_broken_stops_nothing():
    fight = on_map(with_door(state="locked", toughness=1), [4, 0], [10, 0], weapon="Lightsaber")
    assert "it breaks" in fight.do("smash hatch", [1])
    assert "to 7,0" in fight.do("move to 7,0")


@pytest.mark.parametrize(("stops", "caught"), [("true", False), ("false", True)])
def test_a_wall_stops_a_blast_unless_the_ruling_is_off(stops, caught):
    fight = on_map(wall((8, -9), (8, 9)), [-4, 0], [8.5, 0], **GRENADIER, walls_stop_blasts=stops)
    assert ("Target" in fight.do("throw grenade at 7.5,0", [19, *[20, 20] * caught])) == caught


def test_a_grenade_gets_round_a_corner_but_not_into_a_closed_room():
    assert (
        on_map(wall((5, -1.5), (5, 1.5)), [0, 0], [10, 0], **GRENADIER).odds("Attacker", "Target")["miss"] < 1
    )
    with pytest.raises(Refused, match="blocked by Hatch"):
        on_map(with_door(), [0, 0], [10, 0], **GRENADIER).do("throw grenade at 10,0")


def test_take_cover_goes_to_the_side_away_from_the_enemy():
    fight = on_map(
        wall((3, 2), (3, 4), **CRATES, cover="heavy"), [0, 0], [14, 3], target={"weapons": ["Blaster Pistol"]}
    )
    fight.do("take cover")
    assert 1 - fight.odds("Target", "Attacker")["miss"] == Fraction(6, 20)
