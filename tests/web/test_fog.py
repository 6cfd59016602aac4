"""The map's routes, as the GM and the players use them."""

import pytest

from tests.terrain.kit import wall, with_door

CRATES = wall((2, -2), (2, 2), name="Crates", kind="low", cover="heavy")["walls"]


def encounter(system):
    first = {"initiative": 20} if system == "sins" else {"dex": 10, "phases": [1, 2, 3, 4, 5]}
    last = {"initiative": 1} if system == "sins" else {"phases": [5]}
    terrain = with_door()
    return {
        "system": system,
        "map": terrain | {"walls": terrain["walls"] + CRATES},
        "combatants": [
            {"name": "Kira", "side": "squad", "player": True, "at": [-4, 0], **first},
            {"name": "Sentry", "side": "guards", "at": [3, 0], **last},
            {"name": "Lurker", "side": "guards", "at": [10, 0], **last},
        ],
    }


@pytest.fixture(params=["sins", "sla"])
def gm(sit, request):
    return sit(encounter(request.param))


def test_the_gm_can_view_as_the_players(gm):
    for route in ("map", "view", "log"):
        assert (
            gm.get(route, **{"as": "players"}).content
            == gm.players().get(route).content
            != gm.get(route).content
        )
    assert gm.players("Kira").get("odds", attacker="Kira", target="Sentry", **{"as": "gm"}).status_code == 403


def test_the_players_versions_change_only_with_what_they_see(gm):
    def versions():
        return gm.players().get("map").json()["version"], gm.players().view()["version"]

    before = versions()
    gm.do("map low 8,1 8,3", "place lurker at 12,2")
    assert versions() == before
    gm.do("fog reveal room 10,0")
    assert set(versions()).isdisjoint(before)


def test_a_line_of_fire_names_what_is_in_the_way(gm):
    assert gm.players("Kira").get("map/line", target="sentry").json() == {
        "points": [[-4, 0], [3, 0]],
        "distance": 7,
        "cover": "heavy",
        "ruled": False,
        "by": {"name": "Crates", "at": [2, 0]},
    }
    assert gm.get("map/line", target="lurker").json()["by"] == {"name": "Hatch", "at": [5, 0]}


def test_a_way_has_its_length_and_the_cover_at_its_end(gm):
    gm.do("place sentry at 4.5,0")
    way = gm.players("Kira").get("map/way", to="1,0").json()
    assert (way["points"], way["length"], way["arrives"]) == ([[-4, 0], [1, 0]], 5, True)
    assert (way["cover"], way["exposure"]) == ([{"name": "Sentry", "cover": "heavy", "by": "Crates"}], 0.2)
    layer = {
        tuple(spot["at"]): spot["exposure"] for spot in gm.players("Kira").get("map/exposure").json()["spots"]
    }
    assert {0.2, 1} <= set(layer.values())


def test_a_way_has_commands_only_for_whom_the_link_acts(gm):
    paces = ["move"] if gm.view()["state"]["system"] == "sins" else ["walk", "run", "sprint"]
    assert gm.get("map/way", to="1,0", who="kira").json()["commands"] == [f"{pace} to 1,0" for pace in paces]
    other = gm.get("map/way", to="1,0", who="sentry").json()
    assert (other["commands"], other["why_not"], other["steps"][-1]) == ([], None, other["end"])


def test_a_way_into_the_unexplored_leads_to_the_nearest_known_spot(gm):
    way = gm.players("Kira").get("map/way", to="6,3").json()
    assert (way["unexplored"], way["to"], way["arrives"]) == (True, [4.5, 3], False)
    assert gm.get("map/way", to="6,3").json()["why_not"] == "There is no way to 6,3 while Hatch is closed."


def test_what_cannot_be_previewed_is_explained(gm):
    kira = gm.players("Kira")
    answers = [
        kira.get("map/way", who="sentry", to="0,0"),
        kira.get("map/line", target="lurker"),
        kira.get("map/portrait/Lurker"),
        kira.get("map/portrait/Kira"),
        kira.get("map/way", to="north"),
        kira.get("map/picture"),
    ]
    assert [answer.status_code for answer in answers] == [409, 400, 400, 400, 400, 400]
    assert answers[0].json()["error"] == "Only the GM can see that for Sentry."
    assert answers[2].json()["error"].startswith("No combatant is called 'Lurker'")
