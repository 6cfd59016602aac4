"""Each kind of map file, with its quirks."""

import base64
from io import BytesIO

import pytest
from PIL import Image

from firefight.loading.map_files import read_map
from tests.map_files.kit import (
    RED,
    from_scene,
    from_uvtt,
    is_red_at,
    kinds,
    lines,
    png,
    portal,
    said,
    scene,
    spots,
    uvtt,
)

WALL = {"c": [20, 10, 60, 10]}


def size(imported):
    return imported.picture.width, imported.picture.height


def test_universal_vtt_is_moved_to_its_origin_turned_upright_and_scaled():
    imported = read_map({"a.uvtt": uvtt([(3, 13), (6, 13)], origin=(2, 12))})
    assert (lines(imported), size(imported), imported.square) == ([[(1.5, 10.5), (6, 10.5)]], (15, 12), 1.5)
    assert (imported.notes, list(imported.files.values())) == ([], [png()])


@pytest.mark.parametrize("format, kind, is_open", [(0.2, "window", False), (1.0, "door", True)])
def test_a_portal_that_is_not_closed_depends_on_who_wrote_it(format, kind, is_open):
    imported = from_uvtt(portals=[portal([(1, 1), (2, 1)], closed=False)], format=format)
    assert (kinds(imported), imported.features[0][1].open) == ([kind], is_open)
    assert lines(imported) == [[(1, 7), (2, 7)]]


def test_objects_are_walls_with_a_name():
    ((pillar, _),) = from_uvtt(objects_line_of_sight=[spots([(1, 1), (2, 1), (2, 2), (1, 1)])]).features
    assert (pillar.name, pillar.kind.name, len(pillar.points)) == ("object", "WALL", 4)


@pytest.mark.parametrize(
    "image",
    ["C:\\maps\\art.webp", "", "data:image/webp;base64," + base64.b64encode(png(format="WEBP")).decode()],
)
def test_the_picture_may_be_a_path_or_an_address_or_beside_it(image):
    art = png(format="WEBP")
    files = {"inn.dd2vtt": uvtt(image=image), "other.png": png(), "art.webp" if image else "inn.webp": art}
    assert list(read_map(files).files.values()) == [art]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_that_an_editor_has_saved_again(encoding):
    content = uvtt([(1, 1), (2, 1)]).decode().encode(encoding)
    assert lines(read_map({"a.dd2vtt": content}, 1)) == [[(1, 7), (2, 7)]]


def test_padding_is_whole_squares_and_the_offset_moves_the_picture():
    background = {"src": "inn.png", "offsetX": 5, "offsetY": -5}
    imported = from_scene({"c": [45, 35, 85, 35]}, padding=0.25, background=background)
    assert lines(imported) == [[(2, 7), (6, 7)]]  # the picture's corner is at 30 - 5, 20 + 5


def test_the_older_shape():
    walls = [
        {"c": [30, 20 + 10 * sense, 70, 20 + 10 * sense], "move": 1, "sense": sense} for sense in (0, 1, 2)
    ]
    old = {
        "grid": 10,
        "gridDistance": 5,
        "gridUnits": "ft",
        "img": "inn.png",
        "background": None,
        "shiftX": -10,
    }
    imported = from_scene(*walls, **old)
    assert (kinds(imported), imported.square) == (["window", "wall", "wall"], 1.524)
    assert lines(imported)[0] == [(3.048, 9.144), (9.144, 9.144)]


@pytest.mark.parametrize(
    "wall, kind, note",
    [
        ({"move": 20, "sight": 20}, ["wall"], ""),
        ({"move": 20, "sight": 0}, ["window"], ""),
        ({"move": 0, "sight": 20}, ["curtain"], ""),
        ({"move": 20, "sight": 10}, ["wall"], "terrain wall"),
        ({"move": 20, "sight": 30}, ["window"], "nearness"),
        ({"move": 0, "sight": 0}, [], "left out"),
        ({"dir": 1}, ["wall"], "one-way"),
        ({"door": 1, "sight": 0}, ["door"], "seen through"),
    ],
)
def test_each_kind_of_foundry_wall(wall, kind, note):
    imported = from_scene(WALL | wall)
    assert kinds(imported) == kind
    assert said(imported, note) if note else imported.notes == []


def test_doors_keep_their_states():
    doors = [
        {"c": [10, y, 20, y], "door": door, "ds": ds} for y, door, ds in [(10, 1, 1), (20, 1, 2), (30, 2, 0)]
    ]
    states = [(state.open, state.locked, door.secret) for door, state in from_scene(*doors).features]
    assert states == [(True, False, False), (False, True, False), (False, False, True)]


@pytest.mark.parametrize(
    "distance, units, square, note",
    [(5, "Ft.", 1.524, ""), (5, "m", 5, "set `square`"), (1, "zones", 1.5, "no unit")],
)
def test_a_scenes_own_scale(distance, units, square, note):
    imported = from_scene(grid={"size": 10, "distance": distance, "units": units})
    assert imported.square == square
    assert said(imported, note) if note else imported.notes == []


def test_a_given_square_overrules_the_files():
    assert size(read_map({"a.json": scene(), "inn.png": png()}, 2)) == (20, 16)


@pytest.mark.parametrize(
    "texture, rotation, red_at",
    [
        ({}, 0, (3.5, 5.5)),
        ({"scaleX": 2, "scaleY": 2}, 0, (2, 7)),  # about its centre
        ({"scaleX": -1}, 0, (6.5, 5.5)),
        ({}, 90, (6.5, 5.5)),
        ({}, 180, (6.5, 2.5)),
    ],
)
def test_a_tile_is_put_where_the_scene_has_it(texture, rotation, red_at):
    tile = {"x": 40, "y": 30, "width": 40, "height": 40, "rotation": rotation}
    tiles = [tile | {"texture": {"src": "tiles/inn.png"} | texture}]
    picture = png((200, 200), mark=(0, 0, 50, 50))
    imported = from_scene(picture=picture, padding=0.05, background={"src": None}, tiles=tiles)
    corners = {red_at, *((x, y) for x in (3.5, 6.5) for y in (2.5, 5.5))}
    assert ([spot for spot in corners if is_red_at(imported, *spot)], size(imported)) == ([red_at], (10, 8))


def test_tiles_go_over_the_background_but_roofs_and_hidden_ones_do_not():
    def tile(x, src="rug.png", **fields):
        return {"x": x, "y": 0, "width": 20, "height": 80, "texture": {"src": src}, **fields}

    tiles = [tile(0), tile(20, hidden=True), tile(40, overhead=True), tile(60, "lost.png")]
    imported = read_map({"a.json": scene(tiles=tiles), "inn.png": png(), "rug.png": png(colour=RED)})
    assert [is_red_at(imported, x, 4) for x in (1, 3, 5, 7)] == [True, False, False, False]
    assert said(imported, "lost.png")


@pytest.mark.parametrize("name", ["The Inn.png", "the inn.JPG", "scene.webp"])
def test_a_scenes_picture_is_found_by_its_name_or_the_scenes(name):
    files = {
        "scene.json": scene(background={"src": "a/The%20Inn.png?v=2"}),
        "b.png": png(),
        name: png(colour=RED),
    }
    assert is_red_at(read_map(files), 1, 1)


@pytest.mark.parametrize(
    "name, scale, metres, is_a_guess",
    [
        ("a.png", {"width": 28}, (28, 14), False),
        ("a.png", {"grid": 35, "square": 2}, (40, 20), False),
        ("a.png", {}, (15, 7.5), True),
        ("Inn [20x10].png", {}, (30, 15), True),
        ("Inn 700x350.png", {}, (15, 7.5), True),
        ("Inn 4x4.png", {"square": 1}, (10, 5), True),
    ],
)
def test_the_scale_of_a_plain_picture(name, scale, metres, is_a_guess):
    imported = read_map({name: png((700, 350))}, **scale)
    assert (size(imported), imported.features, said(imported, "no scale")) == (metres, [], is_a_guess)


def test_a_photograph_is_turned_the_way_that_the_camera_was():
    exif = Image.Exif()
    exif[0x0112] = 6
    imported = read_map({"a.jpg": png((200, 100), mark=(0, 0, 50, 50), format="JPEG", exif=exif)}, width=10)
    assert (size(imported), is_red_at(imported, 9, 19), is_red_at(imported, 1, 19)) == ((10, 20), True, False)


def test_a_large_picture_is_shrunk():
    imported = read_map({"a.png": png((8192, 400), mark=(4096, 0, 8192, 400))}, width=100)
    assert Image.open(BytesIO(*imported.files.values())).size == (4096, 200)
    assert (is_red_at(imported, 49.9, 1), is_red_at(imported, 50.1, 1)) == (False, True)
