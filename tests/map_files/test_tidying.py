"""Imported walls lie on the picture, do not leak, and are no more than they need be."""

import math
from itertools import pairwise
from random import Random

import pytest
from shapely import LineString, MultiLineString, Point, get_parts, unary_union

from tests.map_files.kit import (
    from_uvtt,
    kinds,
    lines,
    portal,
    said,
)


def is_sealed(imported, inside):
    """By Shapely: whether the walls, made a hair thick, enclose the point."""
    walls = unary_union([LineString(line).buffer(1e-7) for line in lines(imported)])
    (room,) = (
        part for part in get_parts(Point(0, 0).buffer(99).difference(walls)) if part.contains(Point(inside))
    )
    return not room.contains(Point(-9, -9))


def test_what_is_off_the_picture_is_cut_and_nobody_can_walk_round_the_cut():
    imported = from_uvtt([(-5, 4), (15, 4)], [(20, 0), (20, 5)], [(3, 3), (3, 3)])
    assert (lines(imported)[0], kinds(imported)) == ([(0, 4), (10, 4)], ["wall", "window"])
    assert said(imported, "left out: 1.") and said(imported, "`map edge`") and is_sealed(imported, (5, 1))


@pytest.mark.parametrize("seed", range(25))
def test_a_room_drawn_with_an_unsteady_hand_does_not_leak(seed):
    random = Random(seed)
    count = random.choice([4, 12, 300])
    ring = [
        (5 + 3 * math.cos(math.tau * n / count), 4 + 3 * math.sin(math.tau * n / count)) for n in range(count)
    ]
    walls = [
        [(x + random.uniform(-0.03, 0.03), y + random.uniform(-0.03, 0.03)) for x, y in pair]
        for pair in pairwise([*ring, ring[0]])
    ]
    random.shuffle(walls)
    assert is_sealed(from_uvtt(*walls[1:], portals=[portal(walls[0])]), (5, 4))


@pytest.mark.parametrize(
    "walls",
    [
        [[(1, 1), (9, 1.3)], [(3, 1.15), (3, 6), (7, 6), (7, 1.3)]],  # ends short of a wall's side
        [[(1, 1), (9, 1.3)], [(3, 1.075), (3, 6), (7, 6), (7, 1.225)]],  # and just on it
        [[(5, 1), (2, 4), (5, 7)], [(9, 1), (5.05, 1), (8, 4), (5.05, 7), (9, 7)]],  # beside another's bends
    ],
)
def test_joints_of_every_shape_are_closed(walls):
    assert is_sealed(from_uvtt(*walls), (5, 4))


@pytest.mark.parametrize("gap", [0.2, 0.7])
def test_a_slit_or_a_doorway_is_never_closed(gap):
    imported = from_uvtt([(4, 1), (1, 1), (1, 7), (9, 7), (9, 1), (4 + gap, 1)], square=1.5)
    (line,) = lines(imported)
    assert (math.dist(line[0], line[-1]), imported.notes) == (pytest.approx(1.5 * gap), [])


def test_the_leaves_of_a_door_grow_to_fill_its_frame():
    leaves = [portal([(4.05, 1), (4.75, 1)]), portal([(4.8, 1), (5.45, 1)])]
    imported = from_uvtt([(4, 1), (1, 1), (1, 7), (9, 7), (9, 1), (5.5, 1)], portals=leaves)
    assert kinds(imported) == ["wall", "door", "door"] and is_sealed(imported, (5, 4))
    assert sum(LineString(leaf).length for leaf in lines(imported)[1:]) == pytest.approx(1.5)
    assert said(imported, "closed: 3.")


def test_a_cave_is_simplified_within_what_is_stated():
    random = Random(1)
    angles = [math.tau * n / 3000 for n in range(3000)]
    radii = [3 + 0.5 * math.sin(7 * angle) + random.uniform(0, 0.01) for angle in angles]
    cave = [
        (5 + r * math.cos(angle), 4 + r * math.sin(angle)) for angle, r in zip(angles, radii, strict=True)
    ]
    imported = from_uvtt([*cave, cave[0]], square=1.5)
    drawn = LineString([(1.5 * x, 1.5 * (8 - y)) for x, y in [*cave, cave[0]]])
    assert drawn.hausdorff_distance(MultiLineString(lines(imported))) <= 0.1
    assert sum(map(len, lines(imported))) < 120 and said(imported, "to within 10 cm")


def test_a_wall_drawn_twice_or_in_pieces_is_one():
    assert lines(from_uvtt([(1, 1), (2, 1)], [(2, 1), (1, 1)], [(3, 1), (2, 1)])) == [[(1, 7), (3, 7)]]


def test_a_scale_that_makes_doors_useless_is_pointed_out():
    assert said(from_uvtt(portals=[portal([(1, 1), (2, 1)])], square=0.5), "too narrow")
