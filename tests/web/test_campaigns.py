"""A campaign's links and files, and finding a fight among many."""

import shutil

import pytest
from playwright.sync_api import expect

from firefight.app.fights import OpenFight
from firefight.web.folder import Folder
from tests.campaigns.kit import FOES, Played
from tests.kit import snapshot
from tests.web.browsing import button, follow
from tests.web.kit import AMBUSH, Seat, assert_no_secret, enter, running_table


@pytest.fixture
def table(tmp_path):
    with running_table(tmp_path / "table") as running:
        yield running


@pytest.fixture
def rim(table):
    """Made as at a terminal, while the table runs."""
    with Played.of(table.folder / "rim", "sins") as campaign:
        campaign.fights = table.fights.campaign_in(campaign.folder)
        campaign.home = table.address + campaign.fights.start_page
        campaign.write("yard", {"title": "Yard", "combatants": AMBUSH["combatants"][1:3]})
        yield campaign


def own_page(table, rim, name):
    return f"{table.address}/table/{rim.fights.folder.links.link_of(rim.state(name))}"


def start(table, rim):
    return Seat(
        table.http,
        table.address + table.http.post(f"{rim.home}/fights", json={"file": "yard.yaml"}).json()["page"],
    )


def test_a_players_link_acts_in_each_fight_and_is_let_go_when_a_terminal_writes_it_back(table, rim):
    kira = Seat(table.http, own_page(table, rim, "Kira"))
    assert kira.get("view").status_code == 404
    gm = start(table, rim)
    assert gm.players("Kira").page == kira.page

    assert kira.do("roll 1d6")["lines"] and kira.send("set kira injuries 0").status_code == 409
    with kira.events() as views:
        next(views)
        rim.write_back(bring=["sniper"])
        assert list(views) == []
    rim.do("secret The Inquisitor lives.")
    between = table.http.get(kira.page).text
    assert "Grenade" in between
    assert_no_secret(between)


def test_no_link_but_the_gms_opens_the_campaign_and_new_links_end_the_old(table, rim):
    own, watcher = own_page(table, rim, "Kira"), table.address + rim.fights.waiting_page
    for page in (own, watcher):
        home = page.replace("/table/", "/home/")
        assert [table.http.get(home + path).status_code for path in ("", "/party/view", "/party/packed")] == [
            404
        ] * 3
    gm = start(table, rim)
    table.http.post(f"{rim.home}/party/links", json={})
    assert [table.http.get(page).status_code for page in (own, watcher, gm.page, rim.home)] == [404] * 4
    assert table.http.get(own_page(table, rim, "Kira")).status_code == 200


def test_new_links_end_those_of_every_fight_and_campaign_whether_open_closed_or_in_the_bin(table, rim):
    home, campaign = table.address + table.fights.start_page, start(table, rim)
    gm, other, closed, binned = (enter(table, example="dogfight") for _ in range(4))
    table.fights.let_go(table.folder / "dogfight-3.fight")
    numbers = [
        table.http.post(f"{home}/bin", json={"file": name}).json()["number"]
        for name in ("dogfight-4.fight", "rim")
    ]
    for _ in range(2):
        gm = Seat(table.http, table.http.post(f"{gm.api}/links").json()["gm"])
    for number in numbers:
        table.http.post(f"{table.address}{table.fights.start_page}/bin/{number}", json={}).raise_for_status()
    old = [rim.home, *(seat.page for seat in (campaign, other, closed, binned))]
    assert [table.http.get(page).status_code for page in old] == [404] * 5
    with running_table(table.folder) as restarted:
        again = [page.replace(table.address, restarted.address) for page in (*old, gm.page)]
        assert [restarted.http.get(page).status_code for page in again] == [404] * 5 + [200]


@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_members_link_is_ended_alone_for_this_fight_and_all_later_ones(table, rim, in_a_fight):
    gm = in_a_fight and start(table, rim)
    kira, doc = (own_page(table, rim, name) for name in ("Kira", "Doc"))
    assert table.http.get(kira).status_code == 200
    assert table.http.post(
        f"{gm.api if gm else rim.home + '/party'}/links/end", json={"link": kira}
    ).is_success
    new = own_page(table, rim, "Kira")
    assert [table.http.get(page).status_code for page in (kira, doc, new)] == [404, 200, 200]
    assert (gm or start(table, rim)).players("Kira").page == new
    assert table.http.get(kira).status_code == 404
    assert Folder(rim.folder).links == rim.fights.folder.links


def test_one_who_sits_a_fight_out_keeps_their_sheet_and_can_watch(table, rim):
    rim.do("away doc")
    start(table, rim)
    assert "in a fight without you" in table.http.get(own_page(table, rim, "Doc")).text
    assert "Order of play" in table.http.get(table.address + rim.fights.waiting_page).text


def test_a_copy_of_a_campaigns_folder_gets_links_of_its_own(table, rim):
    gm = start(table, rim)
    shutil.copytree(rim.folder, table.folder / "twin")
    twin = table.fights.campaign_in(table.folder / "twin")
    opened = table.http.post(f"{table.address}{twin.start_page}/fights", json={"file": "01-yard.fight"})
    Seat(table.http, table.address + opened.json()["page"]).do("title Elsewhere")
    assert (twin.start_page != rim.fights.start_page, gm.view()["state"]["title"]) == (True, "Yard")


def test_dropped_characters_and_content_are_taken_in_and_an_encounter_waits(table, rim):
    files = {
        "house.yaml": b"weapons: [{name: Bowcaster, damage: 7}]",
        "tik.yaml": b"{system: sins, name: Tik, weapons: [Bowcaster]}",
        "gate.yaml": b"{system: sins, combatants: [{name: Foe, weapons: [Bowcaster]}]}",
    }
    for name, content in files.items():
        sent = table.http.put(
            f"{rim.home}/files", params={"name": name, "size": len(content)}, content=content
        )
        assert sent.json()["page"] == rim.fights.start_page
    shown = rim.shown()
    assert (shown["content"], shown["fights"], rim.shown("tik")["weapons"][0]["name"]) == (
        ["house.yaml"],
        [],
        "Bowcaster",
    )
    start(table, rim)
    assert table.http.post(f"{rim.home}/bin", json={"file": "01-yard.fight"}).json()["kind"] == "refused"


def test_the_builder_stands_the_party_beside_its_friends_on_a_map(table, rim):
    friend = {"name": "Guide", "side": "crew", "player": True, "at": [20, 20]}
    rim.write(
        "cave",
        {"map": {"walls": [[[0, -9], [0, 9]]]}, "combatants": [friend, FOES["sins"] | {"at": [40, 0]}]},
    )
    page = table.http.get(f"{rim.home}/encounter/sins", params={"file": "cave.yaml"}).text
    assert '{"name": "Kira", "side": "crew", "player": true, "at": "20, 23"}' in page


def test_a_fight_among_many_is_found_renamed_binned_and_carried_on_to_another_computer(visit, table, home):
    with OpenFight.start(snapshot(AMBUSH)) as fight:
        fight.save_as(first := table.folder / "first.fight")
        for number in range(101):
            shutil.copy(first, table.folder / f"copy-{number}.fight")
        for command in ("rename kira to Ghost", "set ghost injuries 2", "set doc dead"):
            fight.do(command)
    page = visit(home)
    rows = page.locator(".with-tools:visible")
    expect(rows).to_have_count(102)
    page.get_by_label("Search your").focus()
    page.keyboard.type("ghost ambush")
    expect(rows).to_have_count(1)
    button(page, "Rename Ambush").click()
    page.keyboard.type("The bridge\n")
    button(page, "Delete The bridge").click()
    expect(rows).to_have_count(101)
    assert not first.exists()
    button(page, "Undo").click()
    expect(page.locator("#toast")).to_have_text("first.fight is back.")
    page.get_by_label("Search your").select_text()
    page.keyboard.type("bridge")

    button(page, "Carry the party on").click()
    button(page, "Write it back").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(packed := table.folder.parent / download.value.suggested_filename)
    page.goto(home)
    page.locator("#files").set_input_files(packed)
    expect(page.locator("#clock")).to_be_visible()
    follow(page, "Build an encounter")
    page.get_by_label("Search the catalogue").focus()
    page.keyboard.type("thug\n")
    button(page, "Start the fight").click()
    expect(page.locator("#order .combatant")).to_have_count(2)
    expect(page.locator("#order")).to_contain_text("2 injuries")
    assert len(list(table.folder.glob("after-the-bridge-2/*.fight"))) == 2


def test_a_weapon_is_sold_with_a_click_and_fights_called_off_are_told_apart(rim, visit):
    for _ in range(2):
        rim.fight()
        rim.call_off()
    page = visit(rim.home)
    expect(page.get_by_label("Fights", exact=True)).to_contain_text("01-fight-1-2.fight")
    kira = page.get_by_role("article", name="Kira", exact=True)
    button(kira, "Edit").click()
    button(page, "Grenade \N{MULTIPLICATION SIGN}").click()
    expect(page.locator("#toast")).to_contain_text("Kira parts with Grenade.")
    expect(kira).not_to_contain_text("Grenade")
