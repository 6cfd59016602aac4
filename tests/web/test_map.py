"""The battlefield in the browser: what the map shows, and what a pointer, a finger and the keys do on it."""

import io
import math
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.browsing import Finger, at, button, on_screen, row, settled, spot
from tests.web.kit import enter

# Two rooms. Kira and Doc are in the western one with a sentry, and a warden is behind the door.
MAP = {
    "walls": [
        [[0, 0], [24, 0], [24, 12], [0, 12], [0, 0]],
        [[16, 0], [16, 12]],
        [[4, 0], [4, 4]],
        {"name": "Crates", "kind": "low", "cover": "heavy", "points": [[12, 8], [12, 11]]},
    ],
    "doors": [
        {"name": "Blast door", "points": [[16, 5], [16, 7]]},
        {"name": "Hatch", "points": [[16, 1], [16, 3]], "secret": True},
    ],
}
OTHERS = [
    {"name": "Doc", "side": "squad", "player": True, "at": [2, 9]},
    {"name": "Sentry", "side": "guards", "at": [13, 9.5]},
    {"name": "Warden", "side": "guards", "at": [21, 6]},
]
KIRA = {"name": "Kira", "side": "squad", "player": True, "at": [2, 2]}
SINS = {
    "system": "sins",
    "map": MAP,
    "combatants": [KIRA | {"initiative": 30, "weapons": ["Blaster Rifle"]}]
    + [one | {"initiative": 5} for one in OTHERS],
}
SLA = {
    "system": "sla",
    "map": MAP,
    "combatants": [KIRA | {"dex": 10, "phases": [1, 2, 3, 4, 5], "weapons": ["FEN 603"]}]
    + [one | {"phases": [5]} for one in OTHERS],
}


def piece(page, name):
    return page.locator(f".piece[data-name='{name}']")


def door(page, name):
    return page.locator(f".handle[data-door='{name}']")


def tag(page):
    return page.locator("#ground .tag")


def hold(page, name, goal):
    page.mouse.move(*spot(page, name))
    page.mouse.down()
    page.mouse.move(*on_screen(page, goal), steps=3)


def test_the_map_has_most_of_the_screen_and_nothing_else_is_lost(sit, visit):
    gm = settled(visit(sit(SINS).page))
    gm.set_viewport_size({"width": 1440, "height": 900})
    for least in (0.5, 0.55):
        box = gm.locator("#map").bounding_box()
        assert box["width"] * box["height"] > least * 1440 * 900
        for panel in ("#order .up", "#story", "#command", "#actions", "#forecast", "#turn"):
            expect(gm.locator(panel)).to_be_in_viewport(ratio=0.95)
        gm.keyboard.press("w")


def test_a_drag_shows_the_way_round_a_wall_and_the_drop_ends_where_it_showed(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    way = seat.get("map/way", to="12,2").json()
    assert way["length"] > 10.5 and not way["arrives"]
    hold(gm, "Kira", (12, 2))
    expect(tag(gm)).to_contain_text(f"{way['reach']:g} m of {way['length']:.1f} m")
    expect(tag(gm)).to_contain_text("Open to Sentry")
    previewed = spot(gm, "Kira")
    assert math.dist(previewed, on_screen(gm, way["end"])) < 1
    gm.mouse.up()
    expect(gm.locator("#log")).to_contain_text("Kira moves")
    assert math.dist(on_screen(gm, at(seat, "Kira")), previewed) < 2


def test_a_drag_that_would_be_refused_says_so_first_and_escape_calls_one_off(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    hold(gm, "Kira", (2, 6))
    expect(tag(gm)).to_contain_text("4 m")
    gm.keyboard.press("Escape")
    gm.mouse.up()
    expect(tag(gm)).to_have_count(0)

    seat.do("move to 2,3", "move to 2,2")
    expect(gm.locator("#log")).to_contain_text("to 2,2")
    refusal = seat.send("move to 2,6").json()["error"]
    hold(gm, "Kira", (2, 6))
    expect(gm.locator("#ground .tag.blocked")).to_contain_text(refusal[:25])
    assert math.dist(spot(gm, "Kira"), on_screen(gm, (2, 2))) < 1
    gm.mouse.up()
    expect(gm.locator("#actions")).to_contain_text("Not now: Move to here")
    assert at(seat, "Kira") == [2, 2]


def test_the_keys_plan_a_move_and_make_it(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    gm.locator("#ground").focus()
    for _ in range(2):
        gm.keyboard.press("Shift+ArrowUp")
    expect(gm.locator("#map-words")).to_contain_text("2 m")
    gm.keyboard.press("Enter")
    expect(gm.locator("#log")).to_contain_text("Kira moves 2 m to 2,4")


def test_in_sla_a_drop_keeps_the_way_on_the_map_and_asks_for_a_pace(sit, visit):
    seat = sit(SLA)
    gm = settled(visit(seat.page))
    hold(gm, "Kira", (8, 2))
    length = f"{seat.get('map/way', to='8,2').json()['length']:.1f} m"
    expect(tag(gm)).to_contain_text(length)  # and not the answer for a spot on the way there
    expect(tag(gm)).to_contain_text("Open to Sentry")
    assert math.dist(spot(gm, "Kira"), on_screen(gm, (8, 2))) < 1
    gm.mouse.up()
    expect(tag(gm)).to_contain_text(length)
    expect(gm.locator("#actions h2")).to_contain_text("The ground")
    expect(gm.locator("#actions .area")).to_have_count(0)  # or the first button would open fire
    gm.mouse.click(*on_screen(gm, (8, 8)))
    expect(gm.locator("#actions [data-do]").first).to_have_text("Walk to here")
    gm.mouse.click(*on_screen(gm, (8, 2)))
    expect(gm.locator("#actions h2")).to_have_text("The ground at 8, 2")
    button(gm, "Walk to here").click()
    expect(gm.locator("#log .command").last).to_have_text("walk to 8,2")


def test_an_sla_player_drags_their_own_token_out_of_turn(sit, visit):
    doc = settled(visit(sit(SLA).players("Doc").page))
    hold(doc, "Doc", (6, 9))
    doc.mouse.up()
    button(doc, "Run to here").click()
    expect(row(doc, "Doc")).to_contain_text("run")


@pytest.mark.parametrize("encounter", [SINS, SLA], ids=["sins", "sla"])
def test_picking_a_target_shows_what_is_in_the_way(sit, visit, encounter):
    seat = sit(encounter)
    seat.do("place Kira at 2,6")
    gm = settled(visit(seat.page))
    gm.mouse.click(*spot(gm, "Sentry"))
    expect(tag(gm)).to_have_text("11.5 m · heavy cover (Crates)")
    row(gm, "Warden").click()
    expect(tag(gm)).to_have_text("19 m · total cover (Blast door)")
    expect(gm.locator("#ground .obstacle.blocked")).to_be_visible()


def test_a_click_on_a_door_is_an_action_and_the_gm_can_have_it_for_nothing(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    where = on_screen(gm, (16, 6))
    gm.mouse.click(*where)
    expect(gm.locator("#toast")).to_contain_text("Blast door is out of reach")
    button(gm, "Set it open").click()
    expect(door(gm, "Blast door")).to_have_class(re.compile("open"))
    gm.keyboard.down("Shift")
    gm.mouse.click(*where)
    gm.keyboard.up("Shift")
    expect(door(gm, "Blast door")).to_have_class(re.compile("closed"))
    assert len(seat.view()["state"]["actions_left"]) == 2


def test_a_player_drags_taps_a_door_and_pinches_on_a_phone(sit, visit):
    seat = sit(SINS)
    seat.do("place Kira at 11,6")
    kira = settled(visit(seat.players("Kira").page, phone=True, touch=True))
    finger = Finger(kira)
    expect(kira.locator(".handle")).to_have_count(1)  # and not the secret one
    expect(piece(kira, "Warden")).to_have_count(0)
    x, y = spot(kira, "Kira")
    finger.swipe([(x - 16, y)], [on_screen(kira, (15.2, 6))])  # a little off the token, as fingers are
    expect(kira.locator("#log")).to_contain_text("Kira moves")
    kira.touchscreen.tap(*on_screen(kira, (16, 6)))
    expect(kira.locator("#log")).to_contain_text("Kira opens Blast door")
    expect(piece(kira, "Warden")).to_be_in_viewport()
    kira.touchscreen.tap(*spot(kira, "Sentry"))
    expect(kira.locator("#actions h2")).to_have_text("Sentry")
    settled(kira).locator("#actions :is(button, summary):visible").last.scroll_into_view_if_needed()
    for panel in ("#map", "#story"):
        expect(kira.locator(panel)).to_be_in_viewport(ratio=0.99)

    before = math.dist(spot(kira, "Kira"), spot(kira, "Warden"))
    finger.swipe([(170, 450), (220, 450)], [(145, 450), (245, 450)])
    assert math.dist(spot(kira, "Kira"), spot(kira, "Warden")) == pytest.approx(2 * before, rel=0.02)


def test_the_gm_views_as_the_players_and_reveals_by_hand(sit, visit):
    seat = sit(SINS)
    gm, players = settled(visit(seat.page)), visit(seat.players().page)
    expect(door(gm, "Hatch")).to_have_class(re.compile("secret"))
    gm.keyboard.press("s")
    for page in (gm, players):
        expect(page.locator(".piece")).to_have_count(3)
        expect(page.locator(".terrain .unexplored")).to_be_attached()
        expect(door(page, "Hatch")).to_have_count(0)
    gm.keyboard.press("s")
    expect(piece(gm, "Warden")).to_be_visible()

    def farthest_known():
        return max(x for ring in seat.players().get("map").json()["explored"] for x, _ in ring)

    button(gm, "Reveal or cover by hand").click()
    expect(gm.locator(".players-fog")).to_be_attached()
    gm.mouse.click(*on_screen(gm, (20, 10)))
    expect(gm.locator("#log .command").last).to_have_text("fog reveal room 20,10")
    assert farthest_known() > 23
    gm.get_by_label("Cover", exact=True).check()
    gm.mouse.move(*on_screen(gm, (20, 13)))
    gm.mouse.down()
    gm.mouse.move(*on_screen(gm, (25, -1)), steps=3)
    gm.mouse.up()
    expect(gm.locator("#log .command").last).to_have_text("fog cover 20,13 25,-1")
    assert farthest_known() < 21


def test_the_ruler_measures_and_moves_nobody(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    gm.keyboard.press("l")
    hold(gm, "Kira", (5, 6))
    gm.mouse.up()
    expect(tag(gm)).to_have_text("5 m")
    gm.keyboard.press("Escape")
    expect(tag(gm)).to_have_count(0)
    assert at(seat, "Kira") == [2, 2]


def test_a_ping_is_seen_by_everyone_and_is_not_saved(sit, visit):
    seat = sit(SINS)
    before = seat.view()
    gm, doc = settled(visit(seat.page)), visit(seat.players("Doc").page, phone=True, touch=True)
    expect(piece(doc, "Doc")).to_be_visible()
    Finger(doc).touch("touchStart", [on_screen(doc, (8, 6))])
    expect(gm.locator("#map-words")).to_have_text("Doc points at 8, 6.")
    gm.keyboard.press("g")
    gm.mouse.click(*on_screen(gm, (10, 3)))
    expect(doc.locator(".tag.pinged", has_text="GM")).to_be_visible()
    assert [page.locator("#toast").inner_text() for page in (gm, doc)] == ["", ""]
    assert seat.view() == before


def test_each_layer_has_a_legend(sit, visit):
    seat = sit(SINS)
    gm = settled(visit(seat.page))
    gm.keyboard.press("x")
    expect(gm.locator("#exposure-legend")).to_contain_text("Kira's move")
    expect(gm.locator("#exposure-legend")).to_contain_text("exposed to Sentry")
    for shade in (0, 4):  # behind the short wall, and out in the room
        expect(gm.locator(f".terrain .exposed-{shade}")).to_be_attached()
    seat.do("hide Sentry")
    expect(gm.locator("#exposure-legend")).to_contain_text("No enemy is known")
    seat.do("undo")
    gm.keyboard.press("x")
    gm.keyboard.press("d")
    expect(gm.locator(".terrain .exposure")).to_have_count(0)
    expect(gm.locator("#falls-legend")).to_contain_text("The largest patch")
    expect(gm.locator(".terrain .fall").first).to_be_attached()


def test_a_token_has_its_portrait_its_state_and_its_true_size(table, visit):
    face = io.BytesIO()
    Image.new("RGB", (40, 40), "#00ff00").save(face, "PNG")
    (table.folder / "face.png").write_bytes(face.getvalue())
    (table.folder / "faces.yaml").write_text(
        "system: sins\ncombatants:\n"
        "- {name: Kira, side: a, at: [0, 0], portrait: face.png, injuries: 2, conditions: [staggered]}\n"
        "- {name: Sentry, side: b, at: [4, 0], size: huge}\n"
    )
    gm = settled(visit(enter(table, file="faces.yaml").page))
    expect(piece(gm, "Kira").locator(".pip")).to_have_text(["2", "!"])
    metre = math.dist(spot(gm, "Kira"), spot(gm, "Sentry")) / 4
    for name, metres in (("Kira", 1), ("Sentry", 3)):
        across = piece(gm, name).locator(".shape").evaluate("(one) => one.getCTM().a") * 24
        assert across == pytest.approx(metres * metre, 0.01)
    gm.wait_for_load_state("load")
    x, y = spot(gm, "Kira")
    shot = Image.open(io.BytesIO(gm.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})))
    assert shot.convert("RGB").getpixel((0, 0)) == pytest.approx((0, 255, 0), abs=12)
