"""A form sends its fields, and names a combatant by an id that lasts."""

import mimetypes

import pytest
from playwright.sync_api import expect

from firefight.web.site import create_site
from tests.web.browsing import button, row, settled
from tests.web.kit import ALLEY, AMBUSH

PATROL = {
    "system": "sins",
    "combatants": [
        {"name": "Kira", "side": "squad", "player": True, "initiative": 20},
        {"name": "Trooper", "count": 3, "side": "patrol", "hidden": True},
    ],
}


def ids(seat):
    return {card["name"]: card["id"] for card in next(seat.news())["cards"]}


def submit(seat, *parts):
    sent = [{"text": part} if isinstance(part, str) else part for part in parts]
    return seat.client.post(f"{seat.page}/do", json={"parts": sent})


def badges(seat, name):
    card = next(card for card in seat.view()["state"]["combatants"] if card["name"] == name)
    return {badge["name"]: badge["note"] for badge in card["badges"]}


@pytest.mark.parametrize(("encounter", "name"), [(AMBUSH, "Kira"), (ALLEY, "Vex")], ids=["sins", "sla"])
@pytest.mark.parametrize(
    "title", ["Cover for Doc", "Squad 2 orders", "Loaded dice 6", "Note: next", "+1 boots"]
)
def test_a_field_is_taken_whole_whatever_it_says(sit, encounter, name, title):
    gm = sit(encounter)
    who = {"slot": "GROUP", "who": ids(gm)[name]}
    done = submit(
        gm, "effect", who, {"slot": "TITLE", "text": title}, {"slot": "DURATION", "text": "one round"}
    )
    assert done.status_code == 200, done.text
    assert badges(gm, name)[title]


@pytest.mark.parametrize(("slot", "text"), [("DURATION", "a while"), ("AMOUNT", "lots"), ("NO_SUCH", "1")])
def test_a_field_that_makes_no_sense_is_refused_and_joins_no_other(sit, slot, text):
    gm = sit(AMBUSH)
    before = gm.view()
    refused = submit(gm, "effect Kira", {"slot": "TITLE", "text": "Blessed"}, {"slot": slot, "text": text})
    assert (refused.status_code, gm.view()) == (400, before)


def test_a_player_cannot_use_a_form_for_anyone_else_or_on_anyone_hidden(sit):
    gm = sit(AMBUSH)
    known, kira, before = ids(gm), gm.players("Kira"), gm.view()
    assert submit(kira, {"who": known["Doc"]}, "drop prone").status_code == 400
    hidden, nobody = (submit(kira, "attack", {"slot": "TARGET", "who": id}) for id in (known["Sniper"], "x"))
    assert hidden.json() == nobody.json()
    assert gm.view() == before


def test_an_id_lasts_through_a_rename_and_is_another_in_another_fight(sit):
    one, other = sit(AMBUSH), sit(AMBUSH)  # the same seed, and so the same identities
    before = ids(one)
    one.do("rename Kira to Captain")
    assert ids(one)["Captain"] == before["Kira"] != ids(other)["Kira"]


def test_the_effect_form_keeps_the_name_and_the_time_apart(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    gm.keyboard.press("e")
    gm.get_by_label("The effect's name").click()
    for text in ("Cover for Doc", "2", "Dod"):
        gm.keyboard.type(text)
        gm.keyboard.press("Tab")
    gm.keyboard.type("one round\n")
    expect(button(gm, "✓ Cover for Doc")).to_be_visible()
    assert badges(seat, "Kira")["Cover for Doc +2 dodge"]
    button(gm, "✓ Cover for Doc").click()
    expect(row(gm, "Kira")).not_to_contain_text("Cover for Doc")


def test_edit_stays_with_its_combatant_when_numbers_are_swapped_or_it_is_renamed(sit, visit):
    seat = sit(PATROL)
    gm = settled(visit(seat.page))
    row(gm, "Trooper 3").click()
    expect(gm.locator("#actions h2")).to_have_text("Trooper 3")
    button(gm, "Edit").click()
    button(gm, "Reveal").click()
    expect(gm.locator("#fetched-title")).to_have_text("Trooper 1")
    gm.get_by_label("Name", exact=True).click(click_count=3)
    gm.keyboard.type("Sarge\n")
    expect(gm.locator("#fetched-title")).to_have_text("Sarge")
    button(gm, "prone").click()
    expect(row(gm, "Sarge")).to_contain_text("prone")
    expect(gm.locator("#actions h2")).to_have_text("Sarge")


def test_a_phone_keeps_its_character_through_hiding_renaming_and_an_undone_removal(sit, visit):
    seat = sit(AMBUSH)
    seat.do("hide Kira")
    kira = settled(visit(seat.players("Kira").page, phone=True))
    button(kira, "Drop prone").click()
    expect(kira.locator("#log")).to_contain_text("Kira drops prone")
    assert "Kira" not in seat.players().get("view").text

    seat.do("reveal Kira", "rename Kira to Captain")
    expect(kira.locator(".own")).to_have_text("Captain")
    expect(button(kira, "End turn")).to_be_visible()
    seat.do("remove Captain")
    expect(kira.locator("h1")).to_have_text("That did not open")
    seat.do("undo")
    button(kira, "End turn").click()
    expect(kira.locator("#status")).to_contain_text("Over to the GM")


@pytest.mark.parametrize(
    ("encounter", "label", "value"),
    [(AMBUSH, "Shields", "first_hit"), (ALLEY, "Sprint harder to hit", "yes")],
    ids=["sins", "sla"],
)
def test_a_ruling_is_chosen_from_a_list_and_a_search_says_when_it_finds_nothing(
    sit, visit, encounter, label, value
):
    gm = settled(visit(sit(encounter).page))
    for _ in range(2):
        gm.keyboard.press("c")
        expect(gm.get_by_label("Search the commands")).to_be_focused()
        gm.keyboard.type("zzz")
        expect(gm.get_by_text("No command or ruling mentions that.")).to_be_visible()
        button(gm, "Rulings").click()
        expect(gm.get_by_text("No command or ruling mentions that.")).to_be_hidden()
        ruling = gm.get_by_label(label, exact=True)
        if gm.get_by_text("New ruling").count():
            expect(ruling).to_have_value(value)
        else:
            ruling.select_option(value)
            button(gm.locator(".sentence", has=ruling), "Change").click()
            expect(gm.locator("#log")).to_contain_text("New ruling")
            expect(gm.locator("#fetched")).to_be_hidden()  # the log can change first


def test_a_player_is_offered_no_box_that_is_the_gms(sit):
    gm = sit(ALLEY)
    for seat, offered in ((gm, True), (gm.players("Vex"), False)):
        pieces = (
            seat.piece("commands"),
            seat.piece("actions", target="Robed Figure" if not offered else "Inquisitor"),
        )
        assert [('data-word="now"' in piece.text) for piece in pieces] == [offered] * 2


@pytest.mark.parametrize("width", [900, 1200])
def test_the_actions_left_show_on_a_narrow_screen(sit, visit, width):
    gm = visit(sit(AMBUSH).page)
    gm.set_viewport_size({"width": width, "height": 700})
    expect(gm.locator("#status .left")).to_be_in_viewport(ratio=1)
    status, tools = (gm.locator(part).bounding_box() for part in ("#status .left", ".tools"))
    assert status["x"] + status["width"] <= tools["x"]


@pytest.mark.parametrize("name", ["table.js", "base.css", "mark.svg"])
def test_static_files_keep_their_types_whatever_the_system_says(table, name):
    right = table.http.get(f"{table.address}/static/{name}").headers["content-type"]
    mimetypes.add_type("text/plain", name[name.index(".") :])
    create_site(table.fights)
    assert table.http.get(f"{table.address}/static/{name}").headers["content-type"] == right
    assert "plain" not in right
