"""An encounter that names a map file and portraits, and the fight that comes of it."""

import json
from io import BytesIO

import pytest
from PIL import Image

from firefight.app.campaigning.next_fight import Downtime, continue_from
from firefight.app.fights import OpenFight
from firefight.app.json_export import export_json
from firefight.app.json_import import import_json
from firefight.app.snapshots import snapshot_from
from firefight.core.errors import BadInput, FirefightError
from firefight.core.space import layouts
from firefight.core.terrain import LAYOUTS, Picture
from firefight.loading.documents import document_from
from firefight.loading.problems import BadFile
from tests.kit import firefight
from tests.map_files.kit import (
    png,
    portal,
    scene,
    uvtt,
)

INN = {"file": "maps/inn.dd2vtt", "square": 1}


@pytest.fixture
def folder(tmp_path):
    (inside := tmp_path / "game" / "maps").mkdir(parents=True)
    (inside / "inn.dd2vtt").write_bytes(uvtt([(5, 1), (5, 4)], portals=[portal([(5, 4), (5, 5)])]))
    (inside / "scene.json").write_bytes(scene())
    (inside / "face.png").write_bytes(png((600, 900), mark=(0, 0, 600, 300)))
    return inside.parent


def encounter(terrain=None, system="sins", **kira):
    people = [
        {"name": "Kira", "side": "a", "player": True, "at": [2, 2], **kira},
        {"name": "Foe", "side": "b", "at": [8, 2]},
    ]
    return {"system": system, "combatants": people, **({"map": terrain} if terrain else {})}


def load(folder, *args, **kwargs):
    return snapshot_from(document_from(encounter(*args, **kwargs), folder=folder))


def forget_every_layout():
    layouts._RECENT.clear()
    for digest in [digest for digest in LAYOUTS if digest]:
        del LAYOUTS[digest]


def test_the_encounters_own_features_add_to_the_files(folder):
    loaded = load(folder, INN | {"zones": [{"name": "Bar", "at": [1, 1], "radius": 1}]})
    assert (loaded.fight.map.layout.names, loaded.fight.map.fog) == (["Bar", "wall", "door"], True)
    assert loaded.warnings == []


@pytest.mark.parametrize(
    "terrain",
    [{"file": "maps/scene.json", "picture": "maps/face.png"}, {"file": "maps\\face.png", "width": "10 m"}],
)
def test_a_picture_by_name(folder, terrain):
    terrain = load(folder, terrain).fight.map
    assert (terrain.layout.picture.width, terrain.fog) == (10, False)


@pytest.mark.parametrize(
    "terrain, cause",
    [
        ({"file": "maps/in.dd2vtt"}, "Did you mean inn.dd2vtt"),
        ({"file": "maps/scene.json"}, "picture is missing"),
        ({"file": "../secret.png"}, "outside the folder"),
        ({"file": "maps/scene.json", "picture": "../secret.png"}, "outside the folder"),
        ({"file": "maps"}, "is a folder"),
        (INN | {"width": 9}, "given twice"),
        (INN | {"grid": 70}, "grid of its own"),
        (INN | {"square": 0}, "map.square"),
        ({"width": 9}, "Name one"),
    ],
)
def test_what_cannot_be_read(folder, terrain, cause):
    (folder.parent / "secret.png").write_bytes(png())
    with pytest.raises(BadFile, match=cause):
        load(folder, terrain)


def test_a_link_beside_a_scene_does_not_lead_out_of_the_folder(folder):
    (folder.parent / "secret.png").write_bytes(png())
    (folder / "maps" / "inn.png").symlink_to(folder.parent / "secret.png")
    with pytest.raises(BadFile, match="outside the folder"):
        load(folder, {"file": "maps/scene.json"})


@pytest.mark.parametrize(
    "at, warning",
    [
        ([5.05, 6], "Kira stands at 5.05,6, inside wall."),
        ([11, 2], "off the picture, which runs from 0,0 to 10,8."),
    ],
)
def test_a_place_that_cannot_be_meant(folder, at, warning):
    (found,) = load(folder, INN, at=at).warnings
    assert found.endswith(warning)


def test_default_places_that_miss_the_picture(folder):
    written = encounter(INN) | {
        "combatants": [{"name": "A", "side": "a"}, {"name": "B", "side": "b", "count": 3}]
    }
    (found,) = snapshot_from(document_from(written, folder=folder)).warnings
    assert "With no `at`, B 1 stands at 20,0, off the picture" in found and "B 2 and B 3 too." in found


@pytest.mark.parametrize("system", ["sins", "sla"])
@pytest.mark.parametrize("terrain", [INN, None])
def test_pictures_are_saved_once_and_last_through_an_export(folder, system, terrain):
    with OpenFight.start(load(folder, terrain, system, portrait="maps/face.png"), seed=1) as fight:
        fight.do("add kira")
        assert len(fight.file.attachments()) == (3 if terrain else 2)
        fight.do("map low 1,5 2,5")
        (folder / "out.json").write_text("\n".join(export_json(fight)))
    forget_every_layout()
    with import_json(folder / "out.json") as again:
        now = again.snapshot().fight
    kira, foe, added = now.combatants
    assert (added.portrait, foe.portrait) == (kira.portrait, "")
    assert Image.open(BytesIO(now.map.layout.files[kira.portrait])).size == (192, 192)
    assert (png() in now.map.layout.files.values()) == bool(terrain)


def test_a_character_file_names_its_portrait_from_where_it_is(folder):
    (folder / "maps" / "kira.yaml").write_text("system: sins\nname: Kira\nportrait: face.png\n")
    by_file, direct = load(folder, file="maps/kira.yaml"), load(folder, portrait="maps/face.png")
    assert by_file.fight.combatants[0].portrait == direct.fight.combatants[0].portrait != ""


@pytest.mark.parametrize(
    "portrait, cause", [("maps/scene.json", "not a PNG"), ("../a.png", "outside the folder")]
)
def test_a_bad_portrait(folder, portrait, cause):
    with pytest.raises(BadFile, match=f"Kira, portrait: .*{cause}"):
        load(folder, portrait=portrait)


def test_a_survivor_takes_its_portrait_to_the_next_map(folder):
    with OpenFight.start(load(folder, portrait="maps/face.png"), seed=1) as first:
        second, _ = continue_from(first.snapshot(), load(folder, INN), Downtime())
    forget_every_layout()
    with second:
        now = second.snapshot().fight
    assert now.combatants[0].portrait in now.map.layout.files and now.map.layout.picture.width == 10


def test_the_fight_needs_no_other_file(folder, tmp_path):
    (folder / "inn.yaml").write_text(json.dumps(encounter(INN, portrait="maps/face.png")))
    assert firefight("new", folder / "inn.yaml", "a.fight", cwd=tmp_path).returncode == 0
    folder.rename(tmp_path / "gone")
    forecast = firefight("simulate", "a.fight", "--fights", "2", "--engine", "python", "--json", cwd=tmp_path)
    assert json.loads(forecast.stdout)["fights"] == 2


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_the_gm_loads_a_map_in_mid_fight_and_can_undo_it(folder, system):
    (folder / "maps" / "inn.dd2vtt").rename(folder / "Old Inn.dd2vtt")
    with OpenFight.start(load(folder, None, system), seed=1) as fight:
        fight.save_as(folder / "a.fight")
        said = fight.do("map load Old Inn.dd2vtt width 7.5").lines
        assert fight.snapshot().fight.map.layout.names == ["wall", "door"]
        assert "Off the picture or in a wall: Foe." in said[-1]
        fight.do(said[-1].partition("Try: ")[2].replace("NAME", "foe").replace("X,Y", "6,2"))
        fight.undo(steps=2)
        assert fight.snapshot().fight.map.is_open_ground


def test_a_command_reads_only_the_fights_folder_and_only_for_the_gm(folder):
    (folder.parent / "secret.png").write_bytes(png())
    with OpenFight.start(load(folder, initiative=99), seed=1) as fight:
        with pytest.raises(BadInput, match="Save it first"):
            fight.do("map load maps/inn.dd2vtt")
        fight.save_as(folder / "a.fight")
        for name in ("../secret.png", folder.parent / "secret.png"):
            with pytest.raises(BadInput, match="outside the folder"):
                fight.do(f"map load {name}")
        with pytest.raises(FirefightError, match="GM"):
            fight.do("map load maps/inn.dd2vtt", player=0)
        assert fight.snapshot().fight.map.is_open_ground


@pytest.mark.parametrize("content", [b"<svg/>", png((5000, 1))], ids=["svg", "huge"])
def test_an_export_with_a_picture_that_was_swapped_is_refused(folder, content):
    loaded, digest = load(folder), layouts.digest_of(content)
    layouts.draw(loaded.fight.map, [], Picture(digest=digest, width=9, height=9), {digest: content})
    with OpenFight.start(loaded, seed=1) as fight:
        (folder / "out.json").write_text("\n".join(export_json(fight)))
    with pytest.raises(BadInput, match="picture in it"):
        import_json(folder / "out.json")


@pytest.mark.parametrize(("friend_at", "is_astray"), [([2, 7], False), ([2, 12], True)])
def test_a_survivor_is_lined_up_on_the_picture_or_is_pointed_out(folder, friend_at, is_astray):
    with OpenFight.start(load(folder, name="Jax"), seed=1) as first:
        second, notes = continue_from(first.snapshot(), load(folder, INN, at=friend_at), Downtime())
    second.close()
    assert ("Off the picture or in a wall, so give them an `at`: Jax." in notes) == is_astray
