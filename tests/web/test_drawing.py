"""The map editor, in the builder and at the table, with a real mouse and real keys."""

import pytest
from playwright.sync_api import expect

from firefight.app.snapshots import read_encounter
from firefight.core.limits import LARGEST_UPLOAD, PORTRAIT_SIDE
from tests.map_files.kit import png, scene, uvtt
from tests.web.browsing import button
from tests.web.drawing import Hand, chosen, drop
from tests.web.kit import ALLEY, AMBUSH

CELL_BLOCK = """\
map:
  walls:
    - [[0, 0], [36, 0], [36, 16], [0, 16], [0, 0]]
    - [[8, 0], [22, 0], [22, 6], [8, 6], [8, 0]]
    - [[8, 10], [22, 10], [22, 16], [8, 16], [8, 10]]
    - {name: Crates, kind: low, points: [[12, 6], [12, 8]]}
    - {name: Console, kind: low, cover: heavy, points: [[28, 6], [28, 10]]}
  doors:
    - {name: Store door, points: [[8, 2], [8, 4]]}
    - {name: Service hatch, secret: true, points: [[22, 2], [22, 4]]}
    - {name: Barracks door, state: locked, points: [[14, 10], [16, 10]]}
    - {name: Blast door, points: [[22, 6], [22, 10]]}
  zones:
    - {name: Lift, at: [3, 8], radius: 3}
"""

SHOOTOUT = """\
system: sins
title: Shootout
combatants:
  - {name: Kira, side: squad, player: true, at: [4, 4], weapons: [{name: Blaster Rifle, attack: 9}]}
  - {name: Guard, side: patrol, count: 2, at: [30, 4]}
"""


@pytest.fixture
def builder(visit, home, table):
    def open_map(text="", name="drawn.yaml"):
        if text:
            (table.folder / name).write_text(text, encoding="utf-8")
        page = visit(f"{home}/encounter/sins" + (f"?file={name}" if text else ""))
        button(page, "Map").click()
        page.wait_for_load_state("networkidle")
        return Hand(page)

    return open_map


@pytest.fixture
def at_table(sit, visit):
    def open_editor(encounter=AMBUSH, *commands):
        gm = sit(encounter)
        for command in commands:
            gm.do(command)
        hand = Hand(visit(gm.page))
        expect(hand.page.locator(".piece").first).to_be_visible()
        hand.press("b")
        expect(hand.page.locator("#editor")).to_be_visible()
        hand.page.evaluate(
            "new Promise((then) => requestAnimationFrame(() => setTimeout(then)))"
        )  # it is resized
        hand.gm = gm
        return hand

    return open_editor


def saved(hand, table):
    hand.rest()
    hand.page.locator("#save").click()
    expect(hand.page.locator("#toast")).to_contain_text("Saved as")
    name = hand.page.locator("#toast").inner_text().split()[2].rstrip(",")
    hand.page.locator("#toast").click()
    hand.page.locator("#ground").focus()
    return table.folder / name


def commands_of(gm):
    return [entry["command"] for entry in gm.view()["log"][1:] if not entry["undone"]]


def test_a_cell_block_is_drawn_in_few_gestures_and_saved_as_a_person_would_write_it(builder, table):
    hand = builder()
    hand.press("r")
    for corners in ([0, 0], [36, 16]), ([8, 0], [22, 6]), ([8, 10], [22, 16]):
        hand.drag(*corners)
    hand.press("d")
    hand.click([8, 3])
    hand.name("Store door")
    hand.click([22, 3])
    hand.name("Service hatch")
    hand.box("Secret").click()
    hand.click([15, 10])
    hand.name("Barracks door")
    hand.box("State").focus()
    hand.press("l", "Enter")
    hand.drag([22, 6], [22, 10])
    hand.name("Blast door")
    for key, start, end, name in [
        ("c", [12, 6], [12, 8], "Crates"),
        ("h", [28, 6], [28, 10], "Console"),
        ("z", [3, 8], [6, 8], "Lift"),
    ]:
        hand.press(key)
        hand.drag(start, end)
        hand.name(name)
    assert saved(hand, table).read_text(encoding="utf-8") == f"system: sins\ncombatants: []\n{CELL_BLOCK}"
    assert hand.gestures == 40


def test_walls_go_click_by_click_and_snap_to_ends_walls_and_the_grid_unless_shift_is_held(builder):
    hand = builder("system: sins\nmap: {walls: [[[0.3, 0.4], [30.3, 15.4]]]}")
    hand.press("w")
    hand.click([0.3, 0.4], [2, 12], [9, 14], [20, 3])
    hand.press("Backspace")
    hand.page.mouse.move(*hand.pixel([14, 14]))
    expect(hand.page.locator("#ground .length")).to_have_text("5 m")
    hand.click([14, 7.25])
    hand.press("Enter")
    assert hand.lines()["wall 2"] == [[0.3, 0.4], [2, 12], [9, 14], [14, 7.25]]

    hand.click([20, 2], [26, 2])
    hand.page.keyboard.down("Shift")
    hand.click([26.2, 6.2])
    hand.page.keyboard.up("Shift")
    hand.click([20, 2])
    first, _, free, last = hand.lines()["wall 3"]
    assert first == last
    assert free == pytest.approx([26.27, 6.27], abs=0.05)


def test_things_are_moved_reshaped_cut_erased_and_all_of_it_undone(builder):
    hand = builder(f"system: sins\n{CELL_BLOCK}")
    before = hand.lines()
    hand.drag([12, 7], [17, 8])
    assert hand.lines()["Crates"] == [[17, 7], [17, 9]]
    hand.drag([17, 9], [20, 7])
    assert hand.lines()["Crates"] == [[17, 7], [20, 7]]
    hand.box("Kind").select_option("window")
    hand.box("Toughness").fill("5")
    hand.press("Enter")
    assert [hand.drawn()["Crates"][key] for key in ("kind", "toughness")] == ["window", 5]
    hand.click([2, 7])
    hand.drag([6, 8], [5, 8])
    hand.box("Smoke").click()
    assert [hand.drawn()["Lift"][key] for key in ("radius", "smoke")] == [2, True]
    hand.press("Delete", "x")
    hand.click([36, 8])
    assert hand.lines()["wall 1"] == [[36, 9], [36, 16], [0, 16], [0, 0], [36, 0], [36, 7]]
    hand.press("o")
    hand.click([25, 2], [32, 2], [32, 5], [25, 2])
    hand.press("e")
    hand.click([8, 3])
    after = hand.lines()
    assert (before.keys() - after.keys(), after["zone"]) == (
        {"Lift", "Store door"},
        [[25, 2], [32, 2], [32, 5]],
    )

    hand.press(*["Control+z"] * 10)
    assert hand.lines() == before
    hand.press(*["Control+Shift+z"] * 10)
    assert hand.lines() == after


def test_each_copy_is_dragged_to_its_place_and_the_forecast_follows(builder, table):
    hand = builder(SHOOTOUT)
    expect(hand.page.locator("#forecast .wins")).to_be_visible()
    hand.press("r")
    hand.drag([10, 10], [20, 16])
    hand.rest()
    hand.press("v")
    with hand.page.expect_request(lambda sent: "forecast" in sent.url and "[15,13]" in sent.post_data):
        hand.drag([30, 7], [15, 13])
    hand.drag([4, 4], [10, 13])  # onto the wall
    guards = read_encounter(saved(hand, table)).fight.combatants
    assert [(who.x, who.y) for who in guards] == [(10.5, 13), (30, 4), (15, 13)]
    assert "at: [[30, 4], [15, 13]]" in (table.folder / "drawn.yaml").read_text(encoding="utf-8")
    hand.press("u")
    assert read_encounter(saved(hand, table)).fight.combatants[0].x == 4


def test_a_dropped_map_is_kept_beside_the_encounter_and_a_bad_one_loses_nothing(builder, table):
    (table.folder / "inn.dd2vtt").write_text("another", encoding="utf-8")
    hand = builder(SHOOTOUT)
    drop(hand.page, "#ground", {"inn.dd2vtt": uvtt([(2, 2), (8, 2)], [(2, 5), (8, 5)], [(20, 1), (30, 1)])})
    expect(hand.page.locator("#editor .notes")).to_contain_text("off the picture")
    hand.press("e")
    hand.click([7, 9])
    assert hand.lines() == {"wall": [[3, 4.5], [12, 4.5]]}

    drop(hand.page, "#ground", {"cave.dd2vtt": b"{not a map"})
    expect(hand.page.locator("#toast.error")).to_contain_text("cave.dd2vtt: It is damaged")
    assert not (table.folder / "cave.dd2vtt").exists()
    assert (
        saved(hand, table).read_text(encoding="utf-8").endswith("file: inn-2.dd2vtt\n  erased: [[7.5, 9]]\n")
    )
    assert (table.folder / "inn.dd2vtt").read_text(encoding="utf-8") == "another"


def test_a_huge_file_is_refused_before_it_is_sent(builder, tmp_path):
    hand = builder(f"system: sins\n{CELL_BLOCK}")
    with (tmp_path / "huge.dd2vtt").open("wb") as huge:
        huge.truncate(LARGEST_UPLOAD + 1)
    hand.page.locator("#editor [type=file]").set_input_files(huge.name)
    expect(hand.page.locator("#toast.error")).to_have_text(
        "That is too large, at 101 MB. The limit is 100 MB."
    )
    assert len(hand.drawn()) == 10


def test_a_picture_goes_from_the_start_page_to_the_builder_and_is_scaled_by_a_known_length(
    visit, home, table
):
    page = visit(home)
    page.locator("#files").set_input_files(chosen({"quay.png": png((700, 420))}))
    page.locator("#brought").get_by_role("link", name="SLA Industries").click()
    expect(button(page, "Set the scale")).to_have_attribute("aria-pressed", "true")
    hand = Hand(page)
    hand.drag([2, 3], [8, 3])
    page.keyboard.type("24\n")
    expect(button(page, "Select")).to_have_attribute("aria-pressed", "true")
    assert hand.picture()["width"] == pytest.approx(60, abs=0.3)
    assert "file: quay.png\n  width: " in saved(hand, table).read_text(encoding="utf-8")


def test_a_portrait_is_dropped_on_a_token_or_on_a_row(builder, table):
    hand = builder(SHOOTOUT)
    drop(hand.page, "#ground", {"kira.png": png()}, hand.pixel([4, 4]))
    expect(hand.page.locator("[data-name=Kira] image")).to_be_attached()
    button(hand.page, "Combatants").click()
    drop(hand.page, ".entrant >> nth=1", {"guard.jpg": png(colour="blue", format="JPEG")})
    expect(hand.page.locator("#toast")).to_contain_text("portrait of Guard")
    expect(hand.page.locator(".portrait img").nth(1)).to_have_js_property("naturalWidth", PORTRAIT_SIDE)
    hand.page.locator("#save").click()
    expect(hand.page.locator("#toast")).to_contain_text("Saved as")
    fight = read_encounter(table.folder / "drawn.yaml").fight
    assert len({who.portrait for who in fight.combatants} - {""}) == 2


def test_at_the_table_each_edit_is_one_command_and_the_editors_keys_are_not_the_fights(at_table):
    hand = at_table()
    hand.press("r")
    hand.drag([6, -1], [20, 9])
    hand.press("d")
    hand.click([6, 4])
    hand.name("<b>Gate</b> named open")
    hand.press("a", "Shift+A", "v")
    hand.drag([12, 0], [12, 4])
    hand.rest()
    assert commands_of(hand.gm) == [
        "map room 6,-1 20,9",
        "map door 6,3 6,5",
        "map set door name <b>Gate</b> named open",
        "place Inquisitor at 12,4",
    ]
    hand.press("u", "Control+z")
    assert list(hand.drawn()) == ["wall", "door"]
    hand.press("Escape", "Escape")
    expect(hand.page.locator("#editor")).to_be_hidden()
    expect(hand.page.locator("#turn")).to_be_visible()


def test_quick_erasing_never_takes_the_wrong_wall(at_table):
    hand = at_table(AMBUSH, *(f"map wall {x},2 {x},9" for x in (4, 8, 16, 20)))
    hand.press("e")
    hand.click([4, 5], [16, 5], [8, 5])
    assert list(hand.lines().values()) == [[[20, 2], [20, 9]]]


def test_a_wall_that_is_replaced_in_the_middle_of_a_drag_is_not_mistaken_for_its_namesake(at_table):
    hand = at_table(AMBUSH, "map wall 4,2 4,9")
    hand.drag([4, 5], [8, 5], let_go=False)
    hand.gm.do("map erase wall", "map wall 20,2 20,9")
    hand.page.mouse.up()
    expect(hand.page.locator("#toast.error")).to_be_visible()
    assert hand.gm.get("map").json()["features"][0]["points"] == [[20, 2], [20, 9]]


def test_a_map_that_is_brought_to_the_table_is_one_step(at_table):
    hand = at_table(ALLEY, "map zone 5,5 radius 2")
    hand.click([5, 5])
    hand.box("Darkness").fill("3")
    hand.press("Enter")
    assert hand.drawn()["zone"]["darkness"] == 3
    drop(hand.page, "#order .combatant", {"vex.png": png()})
    expect(hand.page.locator("#toast.error")).to_contain_text("A portrait is given in the encounter builder")
    files = {"inn.png": png(), "scene.json": scene({"c": [20, 20, 20, 60], "move": 20, "sight": 20})}
    hand.page.locator("#editor [type=file]").set_input_files(chosen(files))
    expect(hand.page.locator("#log")).to_contain_text("The GM brings a new map: scene.json.")
    expect(hand.page.locator("#log")).to_contain_text("The fog is on.")
    assert (list(hand.drawn()), hand.picture()["width"]) == (["wall"], 10)
    hand.page.locator("#editor").get_by_label("Undo").click()
    assert (list(hand.drawn()), hand.picture()) == (["zone"], None)


def test_a_player_has_no_editor(sit, visit):
    page = visit(sit(AMBUSH).players("Kira").page)
    expect(page.locator(".piece").first).to_be_visible()
    expect(page.locator("#editor, #draw-switch")).to_have_count(0)
