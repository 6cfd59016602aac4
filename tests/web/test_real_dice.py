"""The GM rolls real dice, while the players go on using their phones."""

from playwright.sync_api import expect

from tests.web.browsing import button, row, settled, typed
from tests.web.kit import ALLEY, AMBUSH, assert_no_secret


def with_real_dice(visit, seat):
    gm = settled(visit(seat.page))
    with gm.expect_response(lambda got: got.url.endswith("/dice") and got.request.post_data_json["real"]):
        gm.keyboard.press("r")
    return gm


def face(page, number):
    return button(page.locator("#die[open]"), str(number))


def test_a_double_click_on_a_face_is_one_die(sit, visit):
    gm = with_real_dice(visit, sit(AMBUSH))
    typed(gm, "roll 2d10")
    face(gm, 7).click()
    expect(gm.locator("#die[open] .so-far")).to_have_text("So far: 7")
    gm.mouse.down(click_count=2)
    gm.mouse.up(click_count=2)
    face(gm, 2).click()
    expect(gm.locator("#log .entry").last).to_contain_text("= 9")


def test_the_faces_given_outlast_a_players_roll_but_not_a_change_to_the_fight(sit, visit):
    seat = sit(AMBUSH)
    gm, doc = with_real_dice(visit, seat), seat.players("Doc")
    typed(gm, "attack Inquisitor")
    face(gm, 15).click()
    assert doc.do("roll d20")["saved"]
    face(gm, 1).click()
    expect(gm.locator("#log .entry").last).to_contain_text("15 entered")

    typed(gm, "roll 2d10")
    face(gm, 4).click()
    expect(gm.locator("#die[open] .so-far")).to_have_text("So far: 4")
    seat.do("set Doc prone")
    face(gm, 5).click()
    expect(gm.locator("#toast.error")).to_contain_text("The faces that you gave were 4, 5.")


def test_a_players_command_that_needs_dice_waits_for_the_gm(sit, visit):
    seat = sit(ALLEY)
    gm, vex = with_real_dice(visit, seat), settled(visit(seat.players("Vex").page, phone=True))
    typed(gm, "Vex: shoot wild at Inquisitor")
    expect(row(vex, "Vex")).to_contain_text("shoot")
    before = seat.view()["state"]
    button(vex, "Next").click()
    expect(vex.locator("#waiting")).to_contain_text("Waiting for the GM's dice")
    button(gm, "Turn down").click()
    expect(vex.locator("#waiting")).to_be_empty()
    assert seat.view()["state"] == before

    button(vex, "Next").click()
    expect(gm.locator("#waiting")).to_contain_text("Vex needs your dice for next")
    button(gm, "Roll").click()
    face(gm, 10).click()
    face(gm, 9).click()
    face(gm, "Roll the rest").click()
    expect(vex.locator("#log")).to_contain_text("10 entered, 9 entered")
    for page in (gm, vex):
        expect(page.locator("#waiting")).to_be_empty()
    assert_no_secret(vex.content())


def test_a_waiting_command_holds_the_table_up_and_only_the_gm_can_roll_for_it(sit):
    gm = sit(AMBUSH)
    kira = gm.players("Kira")
    assert kira.client.post(f"{kira.page}/dice", json={"real": False}).status_code == 403
    gm.client.post(f"{gm.page}/dice", json={"real": True})
    assert kira.do("attack Robed")["question"]["text"] == "Waiting for the GM's dice."
    assert kira.send("yes").json()["error"] == "No question is waiting for you."
    assert "Kira needs your dice for `attack Robed`" in gm.send("next").json()["error"]
    assert "d20 [2 entered]" in gm.send("yes", dice=[2]).json()["lines"][0]


def test_three_quick_clicks_on_undo_undo_three(sit, visit):
    seat = sit(AMBUSH)
    seat.do(*(f"note Line {number}" for number in range(4)))
    gm = settled(visit(seat.page))
    button(gm, "Undo (U)").click(click_count=3)
    expect(gm.locator("#log .undone")).to_have_count(3)
