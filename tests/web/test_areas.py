"""Bursts, grenades and area fire: those who are shown in the circle are those who are caught."""

import math
import re
from random import Random

import pytest
from playwright.sync_api import expect

from firefight.app.commands.offers import offers, offers_at
from firefight.app.fights import OpenFight
from firefight.core.viewer import GM, PARTY
from tests.kit import snapshot
from tests.web.browsing import button, settled, spot
from tests.web.kit import ALLEY, AMBUSH

GRENADE = "Fragmentation Grenade"
CROWD = {
    "system": "sins",
    "combatants": [
        {"name": "Kira", "side": "squad", "player": True, "initiative": 20, "at": [0, 0]}
        | {"weapons": ["Blaster Rifle", "Grenade", "Thermal Detonator"]},
        {"name": "Doc", "side": "squad", "player": True, "at": [10, -3]},
        {"name": "Guard", "side": "patrol", "at": [12, 1]},
        {"name": "Scout", "side": "patrol", "at": [12.3, 1.2]},
        {"name": "Medic", "side": "patrol", "at": [12.3, 1.2]},
        {"name": "Sniper", "side": "patrol", "hidden": True, "at": [13, -1]},
        {"name": "Runner", "side": "patrol", "at": [30, 0]},
    ],
}


def area_offers(fight, role=GM):
    now = fight.snapshot()
    found = offers_at(now, role, now.fight.combatants[now.fight.turn], 12, 0)
    return {offer.label: offer for offer in found if offer.area}


def names_in(offer):
    return {who["name"] for who in offer.area["caught"]}


def crowd_for(system, thrower, seed, spread):
    random = Random(seed)
    others = [
        {"name": f"Extra {number}", "side": random.choice(["us", "them"])}
        | {"at": [round(random.gauss(12, spread), 1), round(random.gauss(0, spread), 1)]}
        for number in range(20)
    ]
    combatants = [{"name": "Thrower", "side": "us", "at": [0, 0]} | thrower, *others]
    return OpenFight.start(snapshot({"system": system, "combatants": combatants}), seed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("weapon", ["Grenade", "Thermal Detonator"])
def test_in_sins_those_shown_are_those_in_the_blast(weapon, seed):
    fight = crowd_for("sins", {"initiative": 99, "weapons": ["Grenade", "Thermal Detonator"]}, seed, 2)
    offer, now = area_offers(fight)[f"Throw {weapon}"], fight.snapshot()
    said = "\n".join(fight.do(offer.command, [20]).lines)
    assert f"throws {weapon}" in said
    assert set(re.findall(r"(?m)^(.+) is in the blast", said)) == names_in(offer) != set()
    assert fight.log()[-1].bursts == [(12, 0, offer.area["radius"])]

    fight.undo()
    at_someone = offers(now, GM, now.find("Thrower"), now.find("Extra 3"))
    attack = next(one for one in at_someone if one.weapon == weapon)
    said = "\n".join(fight.do(f"force {attack.command}", [20]).lines)
    assert set(re.findall(r"(?m)^(.+) is in the blast", said)) == names_in(attack)


@pytest.mark.parametrize("seed", range(3))
def test_in_sla_those_shown_are_those_whom_the_grenade_reaches(seed):
    fight = crowd_for("sla", {"dex": 10, "phases": [1, 2, 3, 4, 5], "weapons": [GRENADE]}, seed, 6)
    offer = area_offers(fight)[f"Throw {GRENADE}"]
    fight.do(f"{offer.command} now", [10, 10])
    said = "\n".join(line for _ in range(2) for line in fight.do("next round").lines)
    reached = re.findall(r"(?m)^(.+?) takes .* in the torso", said.partition("goes off at 12,0")[2])
    assert set(reached) == names_in(offer) != set()


@pytest.mark.parametrize("seed", range(3))
def test_those_shown_are_those_whom_strafing_catches(seed):
    fight = crowd_for("sins", {"template": "X-wing", "initiative": 99}, seed, 4)
    offer = next(offer for label, offer in area_offers(fight).items() if label.startswith("Strafe"))
    said = "\n".join(fight.do(offer.command, [20]).lines)
    assert set(re.findall(r"(?m)^(.+) is in the blast", said)) == names_in(offer) != set()


GUNNER = {"dex": 10, "phases": [1, 2, 3, 4, 5], "skills": {"Rifle": 10, "Auto/Support": 10}} | {
    "weapons": [{"name": "Gun", "skill": "Rifle", "damage": 1, "range": 30, "rof": [20]}]
}


@pytest.mark.parametrize("seed", range(3))
def test_those_shown_are_those_whom_suppression_can_find(seed):
    fight = crowd_for("sla", GUNNER, seed, 4)
    offer = area_offers(fight)["Suppress with Gun"]
    said = "\n".join(fight.do(f"{offer.command} now +99", [10, 10]).lines)
    assert set(re.findall(r"A round finds ([^,]+)", said)) == names_in(offer) != set()


@pytest.mark.parametrize("seed", range(3))
def test_those_shown_are_those_who_set_off_a_watch(seed):
    fight, noticed = crowd_for("sla", GUNNER, seed, 3), set()
    offer = area_offers(fight)["Watch with Gun"]
    while True:
        fight.do(f"Thrower: {offer.command}")
        found = re.search(r"has (.+) in the watched ground", "\n".join(fight.do("next phase").lines))
        if not found:
            break
        noticed.add(found[1])
        fight.do(f"remove {found[1]}")
    assert noticed == names_in(offer) != set()


def test_the_players_are_not_shown_someone_hidden_in_the_circle():
    fight = OpenFight.start(snapshot(CROWD), 1)
    assert names_in(area_offers(fight)["Throw Grenade"]) - names_in(
        area_offers(fight, PARTY)["Throw Grenade"]
    ) == {"Sniper"}


def test_someone_on_foot_is_offered_no_strafing():
    assert list(area_offers(OpenFight.start(snapshot(AMBUSH), 1))) == ["Throw Grenade"]


@pytest.mark.parametrize("stopped", [True, False])
@pytest.mark.parametrize("encounter", [AMBUSH, ALLEY], ids=["sins", "sla"])
def test_a_blast_is_drawn_as_far_as_the_walls(encounter, stopped):
    walls = [[[13, -90], [13, 90]]]
    fight = OpenFight.start(
        snapshot(encounter | {"map": {"walls": walls}, "rulings": {"walls_stop_blasts": stopped}}), seed=1
    )
    if encounter is ALLEY:
        fight.do(f"give Vex {GRENADE}")
    for role in (GM, PARTY):
        found = area_offers(fight, role)
        assert any(label.startswith("Throw") for label in found)
        for label, offer in found.items():
            if stopped and label.startswith("Throw"):
                assert max(x for ring in offer.area["within"] for x, _ in ring) == 13
            else:
                assert offer.area["within"] is None


def circle(page, kind):
    return page.locator(f"#ground circle.{kind}")


def test_the_gm_picks_a_weapon_sees_whom_it_catches_and_then_where_it_landed(sit, visit):
    seat = sit(CROWD)
    gm = settled(visit(seat.page))
    x, y = spot(gm, "Kira")
    metre = (spot(gm, "Runner")[0] - x) / 30
    assert math.dist(spot(gm, "Scout"), (x + 12.3 * metre, y - 1.2 * metre)) < 1

    gm.mouse.click(x + 10 * metre, y)
    expect(gm.locator("#actions h2")).to_have_text("The ground at 10, 0")
    for offer in seat.get("choices", at="10,0").json()["choices"][:2]:
        gm.get_by_label(offer["label"]).check()
        expect(gm.locator("#ground .caught")).to_have_count(len(offer["area"]["caught"]))
        assert float(circle(gm, "burst").get_attribute("r")) == pytest.approx(
            offer["area"]["radius"] * metre, abs=1
        )
    expect(gm.locator(".area .caught:visible")).to_contain_text("Doc (friend)")
    expect(gm.locator("#ground .friend[data-name='Doc']")).to_be_visible()

    gm.get_by_label("Real dice").check()
    button(gm, "Do it").click()
    for face in ("2", "3", "Roll the rest"):  # wide, and to the east
        button(gm.locator("#die[open]"), face).click()
    expect(gm.locator("#log")).to_contain_text(re.compile("throws Thermal Detonator.*at 15,0", re.S))
    assert float(circle(gm, "landed").get_attribute("cx")) == pytest.approx(
        x + 15 * metre - gm.locator("#ground").bounding_box()["x"], abs=1
    )
    button(gm, "Undo (U)").click()
    expect(circle(gm, "landed")).to_have_count(0)


def test_clicks_on_tokens_that_share_a_spot_pick_each_in_turn(sit, visit):
    gm, picked = settled(visit(sit(CROWD).page)), set()
    for _ in range(3):
        gm.mouse.click(*spot(gm, "Scout"))
        picked.add(gm.locator("#order [aria-pressed='true'] .name").inner_text())
    assert {"Scout", "Medic"} <= picked


def test_tokens_are_first_drawn_where_they_will_stay(sit, visit):
    close = [who | {"at": [place / 2, 0]} for place, who in enumerate(CROWD["combatants"])]
    address = sit(CROWD | {"combatants": close}).page
    without_frames = visit(address, script="window.requestAnimationFrame = () => 0")
    assert spot(settled(without_frames), "Scout") == spot(settled(visit(address)), "Scout")


def test_a_live_grenade_is_on_everyones_map_and_its_warning_fits_a_phone(sit, visit):
    seat = sit(ALLEY)
    seat.do(f"give Vex {GRENADE}")
    seat.do("throw at 2,0 now", dice=[10, 10])
    gm, vex = visit(seat.page), visit(seat.players("Vex").page, phone=True)
    seat.do("next phase")
    warning = vex.locator("#status .badge", has_text="near a live grenade")
    expect(warning).to_be_in_viewport(ratio=1)
    button(vex, "Map").click()
    for page in (gm, vex):
        expect(page.locator("#ground .hazard.centre")).to_be_visible()
