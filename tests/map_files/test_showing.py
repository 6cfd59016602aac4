"""`firefight map`, and the map in the terminal."""

import json
from io import BytesIO

import pytest
from PIL import Image

from firefight.app.fights import OpenFight
from firefight.app.maps.scenes import Scene
from firefight.app.snapshots import snapshot_from
from firefight.cli.text_map import text_map
from firefight.core.viewer import GM, PARTY
from firefight.loading.documents import document_from
from firefight.posts.map_image.page import map_png
from tests.kit import firefight
from tests.map_files.kit import RED, png

ROOMS = {
    "walls": [
        [[0, 0], [24, 0], [24, 8], [0, 8], [0, 0]],
        [[12, 0], [12, 8]],
        {"kind": "low", "points": [[7, 2], [7, 5]]},
    ],
    "doors": [{"name": "Hatch", "points": [[12, 3], [12, 5]]}],
}
KIRA = {"name": "Kira", "side": "squad", "player": True, "at": [3, 4]}
GUARD = {"name": "Guard", "side": "guards", "at": [20, 4]}


def begun(terrain, *people, folder=None, system="sins"):
    written = {"system": system, "combatants": people, **({"map": terrain} if terrain else {})}
    with OpenFight.start(snapshot_from(document_from(written, folder=folder)), seed=1) as fight:
        return fight.snapshot()


def typed(snapshot, role=GM, columns=52):
    return [line.plain for line in text_map(Scene.of(snapshot, role), columns)]


def reds(content):
    colours = Image.open(BytesIO(content)).convert("RGB").getcolors(10**7)
    return sum(count for count, (red, green, _) in colours if red > 200 and green < 40)


def test_the_text_map():
    assert typed(begun(ROOMS, KIRA | {"initiative": 30}, GUARD)) == [
        "┌───────────────────────┬───────────────────────┐",
        "│ . . . . . . . . . . . │ . . . . . . . . . . . │",
        "│ . . . . . . . . . . . │ . . . . . . . . . . . │",
        "│ . . . . . . = . . . . │ . . . . . . . . . . . │",
        "│ . . K . . . = . . . . + . . . . . . . G . . . │",
        "│ . . . . . . = . . . . │ . . . . . . . . . . . │",
        "│ . . . . . . = . . . . │ . . . . . . . . . . . │",
        "│ . . . . . . . . . . . │ . . . . . . . . . . . │",
        "└───────────────────────┴───────────────────────┘",
        "K Kira  G Guard",
        "= low wall  + door",
        "The map, from 0,0. A column is 0.5 m, and a row 1 m.",
    ]


def test_a_large_map_is_cut_down_to_the_fight_and_those_in_one_cell_share_a_mark():
    terrain = {"walls": [[[-900, 0], [900, 0]], [[500, 900], [501, 900]]]}
    *rows, names, scale = typed(begun(terrain, KIRA | {"initiative": 30}, GUARD | {"at": [3.2, 4]}))
    assert (names, scale.startswith("Part of the map")) == ("K Kira and Guard", True)
    assert len(rows) <= 20 and max(map(len, rows)) <= 52 and "─" * 50 in "".join(rows)


def test_the_players_get_the_same_whatever_they_have_not_seen(tmp_path):
    (tmp_path / "plain.png").write_bytes(png((240, 80)))
    (tmp_path / "marked.png").write_bytes(png((240, 80), mark=(160, 0, 240, 80)))
    more = [{"name": "Vault", "points": [[24, 2], [24, 4]]}, {"points": [[0, 2], [0, 4]], "secret": True}]
    secrets = ROOMS | {"file": "marked.png", "width": 24, "doors": ROOMS["doors"] + more}
    lurker = {"name": "Lurker", "side": "third", "at": [5, 6], "hidden": True, "portrait": "marked.png"}
    first = KIRA | {"initiative": 99}
    one = begun(ROOMS | {"file": "plain.png", "width": 24}, first, GUARD, folder=tmp_path)
    other = begun(secrets, lurker, first, GUARD | {"at": [15, 1], "name": "Boss"}, folder=tmp_path)
    assert typed(one, PARTY) == typed(other, PARTY) != typed(other, GM)
    assert map_png(one, PARTY) == map_png(other, PARTY)
    assert reds(map_png(other, GM)) > 100_000


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_a_fight_with_no_map_is_drawn_with_its_portraits_and_odd_names(tmp_path, system):
    (tmp_path / "face.png").write_bytes(png(colour=RED))
    odd = KIRA | {"name": r"$\frac{$ [b]キラ", "portrait": "face.png"}
    assert 500 < reds(map_png(begun(None, odd, GUARD, folder=tmp_path, system=system), GM)) < 5000


def test_the_commands(tmp_path):
    written = {"system": "sins", "map": ROOMS | {"file": "inn.png", "width": 24}, "combatants": [KIRA, GUARD]}
    (tmp_path / "inn.yaml").write_text(json.dumps(written))
    (tmp_path / "inn.png").write_bytes(png((240, 80)))
    assert "Wrote inn-gm.png" in firefight("map", "inn.yaml", cwd=tmp_path).stdout
    firefight("new", "inn.yaml", "inn.fight", cwd=tmp_path)
    again = firefight("map", "inn.fight", "--players", "-o", "inn-gm.png", "--json", cwd=tmp_path)
    assert json.loads(again.stdout) == {"file": "inn-gm.png", "players": True}
    assert Image.open(tmp_path / "inn-gm.png").width == 1400
    over_the_art = firefight("map", "inn.fight", "-o", "inn.png", cwd=tmp_path)
    assert "--force" in over_the_art.stderr and (tmp_path / "inn.png").read_bytes() == png((240, 80))
    shown = firefight(
        "show", "inn.fight", "--players", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"}
    ).stdout
    assert "*-----" in shown and "K Kira" in shown and "Guard" not in shown
