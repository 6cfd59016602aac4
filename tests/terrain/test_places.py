"""Where people and things are put on a map when nobody says."""

import pytest
from PIL import Image

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.app.snapshots import read_encounter
from firefight.core.errors import BadInput
from firefight.core.space import spot_of
from tests.kit import snapshot
from tests.terrain.kit import with_door


def guarded(system, terrain, count):
    people = [{"name": "Ash", "side": "a"}, {"name": "Guard", "side": "b", "at": [7, 4], "count": count}]
    return OpenFight.start(snapshot({"system": system, "map": terrain, "combatants": people}), seed=1)


def places(fight):
    return [spot_of(who) for who in fight.snapshot().fight.combatants[1:]]


@pytest.mark.parametrize("system", SYSTEMS)
def test_copies_and_newcomers_stay_in_the_room(system):
    fight = guarded(system, with_door(), 8)
    fight.do("add guard")
    fight.do("add 3 guard at 14,4.5")
    assert len(set(places(fight))) == 12
    assert all(5 < x < 15 and -5 < y < 5 for x, y in places(fight))


def test_copies_line_up_northward_where_there_is_room():
    assert places(guarded("sins", {"walls": [[[0, 5], [2, 5]]]}, 3)) == [(7, 4), (7, 7), (7, 10)]


def test_the_first_of_a_new_side_needs_a_place():
    with pytest.raises(BadInput, match="Say where"):
        guarded("sins", with_door(), 1).do("add guard to new side c")


def test_a_new_scale_moves_all_that_has_a_place(tmp_path):
    Image.new("RGB", (200, 200)).save(tmp_path / "yard.png")
    (tmp_path / "yard.yaml").write_text(
        "system: sla\nmap: {file: yard.png, width: 20}\ncombatants:\n"
        "  - {name: Ash, side: a, at: [2, 3], dex: 9, weapons: [FEN 603]}\n"
        "  - {name: Birch, side: b, at: [9, 9]}\n"
        "tasks: [{name: Valve, at: [5, 1]}]\n"
    )
    start = read_encounter(tmp_path / "yard.yaml")
    ash = start.find("Ash")
    ash.weapons[0].x, ash.primed[0].y, ash.course.x = 1.0, 4.0, 6.0
    fight = OpenFight.start(start, seed=1)
    fight.do("cover ash heavy")
    fight.do("map scale 0,0 1,0 is 2m")
    now = fight.snapshot()
    ash = now.find("Ash")
    assert (ash.weapons[0].x, ash.primed[0].y, ash.course.x) == (2, 8, 12)
    assert spot_of(now.fight.map.rulings[0].at) == spot_of(ash) == (4, 6)
    assert spot_of(now.fight.mission.tasks[0]) == (10, 2)
