"""A mission at the table and in the builder, in a real browser."""

from msgspec.json import encode
from playwright.sync_api import expect

from firefight.app.preparing.encounter_forms import encounter_answers
from firefight.app.snapshots import read_encounter
from firefight.loading.documents import document_from
from tests.kit import snapshot
from tests.missions.kit import TASK, encounter, event, in_both_games, latecomer
from tests.web.browsing import button, typed
from tests.web.drawing import Hand
from tests.web.test_building import add, retype, save


def test_the_gm_runs_a_mission_and_a_player_sees_only_the_goal(sit, visit):
    tasks = [TASK, {"name": "Bomb", "at": [6, 9], "secret": True}]
    goals = {"cell": {"done": "Slice", "reach": "Lift", "by": 6}}
    events = [event({"round": 3}, "note A siren.", "open Hatch")]
    late = latecomer("Alarm", count=2), latecomer(4, name="Dog", at=[25, -3])
    seat = sit(encounter("sins", *late, tasks=tasks, goals=goals, events=events))
    gm, phone = visit(seat.page), visit(seat.players("Ash").page, phone=True)
    expect(gm.locator("#ground .awaited")).to_have_count(3)
    expect(gm.locator("#ground .task")).to_have_count(2)
    expect(phone.locator("#ground .task")).to_have_count(1)
    expect(phone.locator("#goals")).to_contain_text("Slice 0 of 2")

    button(gm, "Put off: Alarm").click()
    expect(gm.locator("#coming")).to_contain_text("with Alarm in round 4")
    button(gm, "Cancel: Dog").click()
    expect(gm.locator("#ground .awaited")).to_have_count(2)
    typed(gm, "set task slice to 1")
    expect(phone.locator("#goals")).to_contain_text("Slice 1 of 2")
    assert [word for word in ("Alarm", "Reserve", "Dog", "Bomb") if word in phone.content()] == []

    button(gm, "Fire: Alarm").click()
    expect(phone.locator(".piece[data-name='Reserve 2']")).to_be_attached()
    expect(gm.locator("#coming")).to_be_hidden()
    button(gm, "Reveal").click()
    expect(phone.locator("#goals")).to_contain_text("Bomb")
    seat.do("set task slice done", "place ash at 0,20", "place birch at 1,20")
    expect(phone.locator("#status")).to_contain_text("Cell won")
    button(gm, "Play on").click()
    expect(phone.locator("#status")).to_contain_text("Ash is up")


def test_a_mission_is_built_from_the_names_that_the_encounter_has(table, visit, home):
    plain = encounter("sins", latecomer(""), tasks=[])
    file = table.http.post(f"{home}/save", json={"answers": plain}).json()["file"]
    page = visit(f"{home}/encounter/sins?file={file}")
    button(page, "Mission").click()
    add(page, "Tasks", "Slice")
    page.locator('[data-field="tasks"] [name="at"]').press_sequentially("1, 0")
    add(page, "Goals", "ce")
    add(page, "Task done", "sl")
    add(page, "All reach", "li")
    add(page, "Events", "Alarm")
    page.locator('[data-field="when"] [name="round"]').press_sequentially("3")
    add(page, "Commands", "open ha")
    add(page, "Commands", "add 2 guard at 12,")
    page.get_by_role("combobox", name="Command", exact=True).last.press("End")
    page.keyboard.type("3")
    page.locator("#arrivals").get_by_role("combobox", name="Reserve").press_sequentially("al\n")
    add(page, "Surprised", "wat")
    button(page, "Map").click()
    expect(page.locator("#ground .task")).to_have_attribute("data-name", "Slice")
    expect(page.locator("#start")).to_be_enabled()
    wanted = encounter(
        "sins",
        latecomer("Alarm"),
        tasks=[{"name": "Slice", "at": [1, 0]}],
        goals={"cell": {"done": "Slice", "reach": "Lift"}},
        events=[event({"round": 3}, "open Hatch", "add 2 guard at 12,3")],
        surprised=["watch"],
    )
    assert the_mission(read_encounter(table.folder / save(page))) == the_mission(snapshot(wanted))


def the_mission(read):
    return encode(read.fight.mission), [(who.arrives_with, who.surprised) for who in read.fight.combatants]


@in_both_games
def test_the_builder_keeps_whole_whatever_a_file_had(system):
    deep = {"unless": {"any": [{"any": [{"unless": {"falls": "Ash"}}]}, {"opened": "Hatch"}]}}
    written = encounter(
        system,
        latecomer("Run, now"),
        tasks={"Slice, twice": {"position": "1, 0", "secret": True}},
        goals={"cell": {"name": "Out", "Time limit": 9, "done": "Slice, twice"}, "watch": deep},
        events=[
            event({"after": "Run, now"}, "place Ash at 3", 4, every=2),
            {"name": "Run, now", "when": [{"round": 2}, deep], "do": "note Go, go, go"},
        ],
        surprised="Ash, guards",
    )
    before = snapshot(written)
    answers = encounter_answers(before.game, document_from(written))
    assert answers["events"][0]["do"] == ["place Ash at 3,4"]
    assert the_mission(snapshot(answers)) == the_mission(before)


def renamed_mission(task, alarm, zone, door, guard):
    commands = f"reveal task {task}", f"map set {door} open", f"set {guard} 2 prone", f"add {guard} at 9,9"
    return encounter(
        "sins",
        {"name": guard, "template": "Thug", "count": 2, "side": "watch", "at": [20, 9], "arrives": alarm},
        map={
            "doors": [{"name": door, "points": [[5, 3], [5, 5]]}],
            "zones": [{"name": zone, "at": [0, 20], "radius": 3}],
        },
        tasks=[{"name": task, "secret": True}, {"name": "Hack"}],
        goals={"cell": {"done": [task, "Hack"], "any": [{"reach": zone}, {"down": guard}]}},
        events=[
            {"name": alarm, "when": {"opened": door}, "do": [*commands, "note Slice, Dog"]},
            {"name": "Later", "when": {"after": alarm}, "do": [f"cancel event {alarm}"]},
        ],
    )


def test_a_mission_follows_whatever_is_renamed_in_the_builder(table, visit, home):
    first = renamed_mission("Slice", "Siren", "Lift", "Hatch", "Dog")
    file = table.http.post(f"{home}/save", json={"answers": first}).json()["file"]
    page = visit(f"{home}/encounter/sins?file={file}")
    retype(page.locator('.entrant [name="name"]').last, "Ash hound")  # by way of another's name
    button(page, "Mission").click()
    retype(page.locator('[data-field="tasks"] [name="name"]').first, "Hack again")
    retype(page.locator('[data-field="events"] [name="name"]').first, "Klaxon")
    expect(page.locator('[data-field="done"]').first).to_contain_text("Hack again")
    expect(page.locator('[data-field="after"] .item')).to_contain_text("Klaxon")
    button(page, "Map").click()
    hand = Hand(page)
    expect(page.locator("#ground")).to_contain_text("Lift")
    for spot, name in (([0, 21], "Roof"), ([5, 4], "Gate"), ([5, 4], "Mistake")):
        hand.press("v")
        hand.click(spot)
        hand.name(name)
        hand.rest()
    page.locator("#ground").press("Control+z")
    expect(page.locator('[data-field="opened"] .item')).to_contain_text("Gate")
    wanted = renamed_mission("Hack again", "Klaxon", "Roof", "Gate", "Ash hound")
    assert the_mission(read_encounter(table.folder / save(page))) == the_mission(snapshot(wanted))
