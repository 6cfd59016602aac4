"""The GM's `map` commands."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.json import encode

from firefight.app.commands.terrain import FORMS
from firefight.app.fights import OpenFight
from firefight.app.json_export import export_json
from firefight.core.errors import BadInput, Refused
from firefight.core.space import can_see
from firefight.core.terrain import NOTHING, Cover, Kind
from tests.kit import Scripted, firefight
from tests.terrain.kit import on_map

EVERYTHING = [
    "map room 20,0 28,6",
    "map door 20,2 20,4 named Hatch locked secret",
    "map low 12,6 12,8 named Crates heavy",
    "map window 22,6 24,6",
    "map curtain 30,0 30,3 tall",
    "map zone 3,8 radius 3 named Lift slow",
    "map zone 0,10 4,10 4,14 smoke",
]


@pytest.fixture
def fight():
    return on_map({}, [0, 0], [10, 0], attacker={"player": True})


def in_sla():
    people = [{"name": name, "side": name, "at": [x, 0]} for name, x in (("Attacker", 0), ("Target", 10))]
    return Scripted({"system": "sla", "combatants": people})


def terrain(fight):
    return fight.fight.snapshot().fight.map


def drawn(fight):
    layout = terrain(fight).layout
    return dict(zip(layout.names, layout.features, strict=True))


def points(fight, name):
    return [(spot.x, spot.y) for spot in drawn(fight)[name].points]


def state(fight, name):
    return terrain(fight).states[drawn(fight)[name].slot]


def in_sight(fight):
    now = fight.fight.snapshot()
    return can_see(now.fight, now.find("Attacker"), now.find("Target"))


def test_each_kind_of_thing_is_drawn_as_it_was_said(fight):
    fight.do_all(*EVERYTHING)
    found = drawn(fight)
    assert [(name, one.kind) for name, one in found.items()] == [
        ("wall", Kind.WALL),
        ("Hatch", Kind.DOOR),
        ("Crates", Kind.LOW),
        ("window", Kind.WINDOW),
        ("curtain", Kind.CURTAIN),
        ("Lift", Kind.ZONE),
        ("smoke", Kind.ZONE),
    ]
    assert points(fight, "wall") == [(20, 0), (28, 0), (28, 6), (20, 6), (20, 0)]
    assert (found["Hatch"].secret, state(fight, "Hatch").locked) == (True, True)
    assert (found["Crates"].cover, found["curtain"].tall) == (Cover.HEAVY, True)
    assert (found["Lift"].radius, found["Lift"].slow, found["smoke"].smoke) == (3, True, True)


@pytest.mark.parametrize("start", [lambda: on_map({}, [0, 0], [10, 0]), in_sla], ids=["sins", "sla"])
def test_the_rules_follow_each_change_at_once(start):
    fight = start()
    for command, seen in [
        ("map wall 5,-9 5,9", False),
        ("map door 5,-1 5,1", False),
        ("map set door open", True),
        ("map set door locked", False),
        ("map set door broken", True),
        ("map erase door", False),
        ("map cut 5,-1 5,1", True),
        ("undo", False),
        ("map set wall kind window", True),
        ("map set window kind curtain", False),
        ("map move curtain by 6,0", True),
        ("map move curtain to 2,-5 2,5", False),
        ("map move curtain point 1 to 2,3", True),
        ("undo", False),
        ("map clear", True),
    ]:
        fight.do(command)
        assert in_sight(fight) == seen, command


def test_undo_and_redo_go_back_and_forth_through_every_drawing(fight):
    seen = [terrain(fight)]
    for command in [*EVERYTHING, "map set hatch open", "map erase wall", "fog on", "map clear"]:
        fight.do(command)
        seen.append(terrain(fight))
    for before in reversed(seen[:-1]):
        fight.do("undo")
        assert encode(terrain(fight)) == encode(before)
    fight.do(f"redo {len(EVERYTHING)}")
    assert encode(terrain(fight)) == encode(seen[len(EVERYTHING)])


def test_erasing_renumbers_nothing_and_an_erased_name_means_nothing(fight):
    fight.do_all(*(f"map {kind} {x},5 {x},9" for kind in ("wall", "low") for x in (1, 2, 3)))
    assert fight.do("map erase wall 1") == "The GM erases wall 1."
    with pytest.raises(BadInput, match="No wall is called 'wall 1'"):
        fight.do("map erase wall 1")
    fight.do_all("map erase wall 2", "map erase low wall 3", "map erase low wall 2")
    assert {name: one.points[0].x for name, one in drawn(fight).items()} == {"wall 3": 3, "low wall": 1}


def test_the_first_wall_answers_to_its_number_when_it_is_the_only_one_again(fight):
    fight.do_all("map wall 1,5 1,9", "map wall 2,5 2,9", "map erase wall 2", "map erase wall 1")
    assert drawn(fight) == {}


def test_no_two_features_go_by_one_name(fight):
    fight.do_all("map wall 1,5 1,9 named Wall 2", "map wall 2,5 2,9", "map wall 3,5 3,9")
    assert list(drawn(fight)) == ["Wall 2", "wall 1", "wall 3"]
    fight.do("map wall 4,5 4,9 named wall 1")
    assert len({name.lower() for name in drawn(fight)}) == 4


def test_a_gap_leaves_a_room_one_wall_and_a_line_two(fight):
    fight.do_all(
        "map room 20,0 28,6", "map low 0,5 9,5 named Bar heavy", "map cut 28,4 28,2", "map cut 3,5 4,5"
    )
    assert points(fight, "wall") == [(28, 4), (28, 6), (20, 6), (20, 0), (28, 0), (28, 2)]
    assert (points(fight, "Bar 1"), points(fight, "Bar 2")) == ([(0, 5), (3, 5)], [(4, 5), (9, 5)])
    assert drawn(fight)["Bar 2"].cover == Cover.HEAVY


def test_moving_a_rooms_first_corner_keeps_it_shut_and_sums_leave_no_stray_digits(fight):
    fight.do_all("map room 20,0.1 28,6", "map move wall point 1 to 19,0.1", "map move wall by 0,0.2")
    assert points(fight, "wall") == [(19, 0.3), (28, 0.3), (28, 6.2), (20, 6.2), (19, 0.3)]


@pytest.mark.parametrize(
    "commands",
    [
        ["map wall 10,-9 10,9"],
        ["map room 10,0 14,4"],
        ["map wall 9,-9 9,9", "map move wall by 1,0"],
        ["map low 10,-9 10,9", "map set low wall kind window"],
        ["map door 5,-1 5,1", "map set door open", "map move door by 5,0", "map set door closed"],
    ],
)
def test_whoever_is_left_in_a_wall_steps_aside(fight, commands):
    fight.do_all(*commands[:-1])
    assert fight["Target"].at == [10, 0]
    assert "Target steps aside, to " in fight.do(commands[-1])
    assert fight["Target"].at in ([10.5, 0], [10, -0.5])
    fight.do("undo")
    assert fight["Target"].at == [10, 0]


def test_nobody_is_placed_in_a_wall_or_put_through_one_to_get_clear_of_it(fight):
    fight.do("map wall 5,-9 5,9")
    assert fight.do("place target at 5,0") == "Target is now at 5.5,0."
    fight.do("place target at 4.99,0")
    assert fight.state("Target").x == 4.49


@pytest.mark.parametrize(
    ("name", "said", "field", "value"),
    [
        ("Crates", "cover light", "cover", Cover.LIGHT),
        ("Crates", "toughness to 6", "toughness", 6),
        ("Crates", "tall yes", "tall", True),
        ("Hatch", "lock 25", "lock", 25),
        ("Hatch", "secret no", "secret", False),
        ("Lift", "radius 4.5", "radius", 4.5),
        ("Lift", "slow off", "slow", False),
        ("Lift", "smoke on", "smoke", True),
    ],
)
def test_a_property_is_set(fight, name, said, field, value):
    fight.do_all(*EVERYTHING, f"map set {name} {said}")
    assert getattr(drawn(fight)[name], field) == value


def test_a_name_is_given_and_taken_away(fight):
    fight.do_all("map door 5,0 5,2", "map set door name Blast door", "map set blast door name blast Door")
    assert list(drawn(fight)) == ["blast Door"]
    fight.do("map set blast door name none")
    assert list(drawn(fight)) == ["door"]


def test_a_door_that_was_found_can_be_made_secret_again(fight):
    fight.do_all("map door 5,0 5,2 secret", "reveal door")
    assert state(fight, "door").found
    fight.do("map set door secret yes")
    assert not state(fight, "door").found


def test_a_zone_has_its_own_darkness_in_sla():
    fight = in_sla()
    fight.do("map zone 3,3 radius 2 darkness 4")
    assert drawn(fight)["zone"].darkness == 4
    fight.do("map set zone darkness none")
    assert drawn(fight)["zone"].darkness == NOTHING


def test_the_gms_word_on_cover_holds_until_it_is_taken_back_or_the_target_moves(fight):
    open_odds = fight.odds("Attacker", "Target")
    for ending in ("cover target auto", "place target at 0,10"):
        fight.do("cover target from attacker heavy")
        assert fight.odds("Attacker", "Target")["miss"] > open_odds["miss"]
        fight.do(ending)
        assert fight.odds("Attacker", "Target") == open_odds


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("map wall 1,1", "2 different points"),
        ("map wall 1,1 1,1.0000001", "2 different points"),
        ("map wall 1,1 2", "not a position"),
        ("map wall 1,1 2,2 heavy", "Only a low wall"),
        ("map room 1,1 1,5", "opposite corners"),
        ("map zone 1,1", "one point and a radius"),
        ("map zone 1,1 2,2", "3 different points"),
        ("map zone 1,1 radius 2 darkness 3", "no rule for darkness"),
        ("map door 1,1 2,2 named lift", "Another door or zone"),
        ("map set hatch name Lift", "Another door or zone"),
        ("map erase fountain", "No feature is called"),
        ("map cut 1,1 2,2", "No wall runs along there"),
        ("map move lift to 1,1 2,2", "only its centre"),
        ("map move crates by 1000000000,0", "reaches at most"),
        ("map move crates point 3 to 1,1", "points 1 to 2"),
        ("map move crates point 1 to 12,8", "2 different points"),
        ("map set crates open", "Only a door opens"),
        ("map set crates lock 3", "has no lock"),
        ("map set smoke radius 3", "has no radius"),
        ("map set crates cover total", "No cover is called"),
        ("map scale 0,0 1,0 is 2m", "no picture"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(fight, command, why):
    fight.do_all(*EVERYTHING)
    before = fight.fight.head()
    with pytest.raises((BadInput, Refused), match=why):
        fight.do(command)
    assert fight.fight.head() == before


def test_players_can_change_nothing_and_read_nothing_of_what_the_gm_draws(fight):
    before = fight.log(players=True)
    fight.do_all(*EVERYTHING, "map set hatch lock 20", "map move crates by 1,0", "map erase lift")
    assert fight.log(players=True) == before
    assert all(form.gm_only for form in FORMS)
    for command in ("map erase crates", "map set hatch open", "map clear", "fog off", "reveal hatch"):
        with pytest.raises((BadInput, Refused)) as refusal:
            fight.fight.do(command, player=0)
        assert "Hatch" not in str(refusal.value)


@pytest.mark.parametrize("name", ["<b>{0}</b> & {}", "Tür 門", "open", "=SUM(A1)", "wall 7"])
def test_a_name_stays_as_it_was_typed(fight, name):
    assert fight.do(f"map low 1,1 2,2 named {name}") == f"The GM draws {name}."
    assert fight.do(f"map erase {name}") == f"The GM erases {name}."


def test_a_drawing_is_saved_once_reopened_exported_and_imported(fight, tmp_path):
    path = tmp_path / "drawn.fight"
    fight.do_all(*EVERYTHING)
    fight.fight.save_as(path)
    kept = set(fight.fight.file.attachments())
    fight.do_all("map set hatch open", "map set hatch closed", "fog on", "next", "next")
    assert set(fight.fight.file.attachments()) == kept
    with closing(sqlite3.connect(path)) as file:
        assert sum("Crates" in str(row) for row in file.execute("select state from steps")) == 0

    (tmp_path / "drawn.json").write_text("\n".join(export_json(fight.fight)), encoding="utf-8")
    assert firefight("import", tmp_path / "drawn.json", tmp_path / "copy.fight").returncode == 0
    with OpenFight.open(tmp_path / "copy.fight") as copy:
        assert encode(copy.snapshot().fight.map) == encode(terrain(fight))
        assert copy.snapshot().fight.map.layout.names == list(drawn(fight))
        copy.undo(steps=6)
        assert len(copy.snapshot().fight.map.layout.features) == len(EVERYTHING) - 1
