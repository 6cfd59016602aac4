"""The editor's routes: a draft's map, and files that are brought."""

import pytest

from firefight.app.games import game_for
from firefight.app.preparing.encounter_forms import encounter_answers
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.core.limits import LARGEST_REQUEST, LARGEST_UPLOAD
from firefight.loading.documents import parse_document
from tests.map_files.kit import png, scene, uvtt
from tests.web.kit import AMBUSH

INN = uvtt([(2, 2), (8, 2)], [(2, 5), (8, 5)])  # 15 m by 12

WRITTEN = """\
system: sins
map:
  fog: false
  walls:
    - [[0, 0], [8.5, -0.25]]
    - {name: '007', tall: true, kind: low, cover: heavy, toughness: 4, points: [[1, 1], [2, 2]]}
  doors:
    - [[3, 3], [4, 3]]
    - {name: 'Cell: 1, east', state: open, secret: true, lock: 25, toughness: 9, points: [[5, 5], [6, 5]]}
  zones:
    - {name: Lift, slow: true, darkness: 0, at: [3, 8], radius: 2.5}
    - {smoke: true, points: [[0, 0], [4, 0], [4, 4]]}
combatants:
  - name: Guard
    count: 2
    at: [[1, 2.5], [7, 0]]
"""


class Draft:
    """As the page holds it."""

    def __init__(self, table, home, answers):
        self.http, self.home, self.answers = table.http, home, {"system": "sins", **answers}

    def post(self, route, **more):
        return self.http.post(f"{self.home}/encounter/{route}", json={"answers": self.answers, **more})

    def shown(self):
        return self.post("map").json()

    def lines(self):
        return sorted(one["points"] for one in self.shown()["map"]["features"])

    def do(self, command):
        edit = self.post("edit", parts=[{"text": command}]).json()
        fields = self.answers.get("map", {}) | edit["map"]
        self.answers["map"] = {key: value for key, value in fields.items() if value is not None}
        for entry, at in edit["places"].items():
            self.answers["combatants"][int(entry)]["at"] = at


def put(http, address, files):
    query = {"name": list(files), "size": list(map(len, files.values()))}
    return http.put(address, params=query, content=b"".join(files.values()))


@pytest.fixture
def draft(table, home):
    return lambda **answers: Draft(table, home, answers)


@pytest.fixture
def keep(table, home):
    return lambda files: put(table.http, f"{home}/maps", files)


def test_every_field_of_a_map_survives_opening_editing_and_saving(draft):
    answers = encounter_answers(game_for("sins"), parse_document(WRITTEN))
    assert answers_as_yaml(answers) == WRITTEN
    edited = draft(**answers)
    edited.do("map curtain 20,20 21,21")
    edited.do("map erase curtain")
    assert answers_as_yaml(edited.answers) == WRITTEN


def test_other_spellings_are_edited_in_place(draft):
    document = parse_document("system: sins\nMap: {Walls: [[[0, 0], [1, 1]]]}")
    edited = draft(**encounter_answers(game_for("sins"), document))
    edited.do("map move wall by 1,0")
    assert edited.answers == {"system": "sins", "map": {"Walls": [[[1, 0], [2, 1]]]}}


def test_the_fog_is_written_only_when_it_is_chosen(draft):
    edited = draft()
    edited.do("map wall 0,0 5,0")
    assert ("fog" in edited.answers["map"], edited.shown()["map"]["fog"]) == (False, True)
    edited.do("fog off")
    assert edited.answers["map"]["fog"] is False


def test_the_map_can_be_drawn_and_people_placed_while_the_rest_is_at_fault(draft):
    people = [{"name": "Kira", "weapons": ["No Such Gun"]}, {"name": "Guard", "side": "b", "count": 3}]
    edited = draft(combatants=people)
    assert not edited.post("check").json()["valid"]
    edited.do(f"place {edited.shown()['tokens'][2]['id']} at 9,9")
    assert [one["at"] for one in people] == [[0, 0], [[20, 0], [9, 9], [20, 6]]]
    edited.do("map wall 0,-5 0,5")
    assert people[0]["at"] == [0.5, 0]


def test_a_token_has_its_true_size(draft):
    people = [{"name": "Guard", "count": 2}, {"name": "Beast", "side": "b", "size": "huge"}]
    assert [token["half_width"] for token in draft(combatants=people).shown()["tokens"]] == [0.5, 0.5, 1.5]


def test_a_map_that_is_at_fault_says_so_and_is_not_rewritten(draft):
    answer = draft(map={"walls": [{"points": [[0, 0], [1, 1]], "colour": "red"}]}).post(
        "edit", parts=[{"text": "map wall 2,2 3,3"}]
    )
    assert (answer.status_code, "no field 'colour'" in answer.json()["error"]) == (400, True)


def test_only_what_is_changed_of_a_map_file_is_written_and_it_all_scales_together(draft, keep):
    edited = draft(
        map=keep({"tavern.dd2vtt": INN}).json()["map"], combatants=[{"name": "Kira", "at": [6, 6]}]
    )
    edited.do("map door 5,4.5 7,4.5")
    assert edited.answers["map"] == {"file": "tavern.dd2vtt", "doors": [[[5, 4.5], [7, 4.5]]]}
    name = next(one["name"] for one in edited.shown()["map"]["features"] if one["points"][0][1] == 9)
    edited.do(f"map set {name} kind low")
    edited.do("map scale 0,0 1,0 is 2m")
    assert edited.answers["map"] == {
        "file": "tavern.dd2vtt",
        "width": 30,
        "erased": [[15, 18]],
        "walls": [{"kind": "low", "points": [[6, 18], [24, 18]]}],
        "doors": [[[10, 9], [14, 9]]],
    }
    assert edited.lines() == [[[6, 9], [24, 9]], [[6, 18], [24, 18]], [[10, 9], [14, 9]]]
    assert edited.answers["combatants"][0]["at"] == [12, 12]
    edited.do("map clear")
    assert edited.answers["map"] == {}


def test_tasks_are_shown_and_scale_with_the_map_as_do_the_places_in_events(draft, keep):
    do = ["add 2 thug at 1.5, -3", "note Meet at 4,5", "smoke 3m at (2,2) for 2 rounds"]
    edited = draft(
        map=keep({"tavern.dd2vtt": INN}).json()["map"],
        tasks=[{"name": "Not placed yet"}, {"name": "Slice", "at": "3, 4"}],
        events=[{"do": ["open hatch"]}, {"do": do}],
    )
    assert [(task["entry"], task["at"]) for task in edited.shown()["tasks"]] == [(1, [3, 4])]
    edit = edited.post("edit", parts=[{"text": "map scale 0,0 1,0 is 2m"}]).json()
    assert edit["tasks"] == {"1": [6, 8]}
    assert edit["events"] == {"1": ["add 2 thug at 3,-6", "note Meet at 4,5", "smoke 3m at 4,4 for 2 rounds"]}


def test_files_are_kept_once_and_replace_nothing(draft, keep, table):
    first, second = ({"hall.json": scene(), "inn.png": png(colour=colour)} for colour in ("red", "blue"))
    maps = [keep(files).json()["map"] for files in (first, second, first)]
    assert [(one["file"], one["picture"]) for one in maps] == [
        ("hall.json", "inn.png"),
        ("hall.json", "inn-2.png"),
        ("hall.json", "inn.png"),
    ]
    assert draft(map=maps[0]).shown()["picture"] != draft(map=maps[1]).shown()["picture"]
    with_tiles = keep(second | {"rug.png": png()}).json()["map"]
    assert with_tiles == {"file": "hall/hall.json"}
    assert draft(map=with_tiles).shown()["picture"] == draft(map=maps[1]).shown()["picture"]


@pytest.mark.parametrize("name", ["../up.png", ".hidden.png", "a/b.png", "what?.png"])
def test_an_odd_name_is_replaced_by_a_plain_one(keep, table, name):
    kept = keep({name: png()}).json()["map"]["file"]
    assert table.fights.folder.file(kept).read_bytes() == png()


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"a.dd2vtt": b""}, "empty"),
        ({"a.dd2vtt": INN[:200]}, "damaged or cut short"),
        ({"a.png": b"not a picture"}, "is not a PNG"),
        ({"a.json": scene()}, "picture is missing"),
        ({"a.dd2vtt": INN, "b.dd2vtt": INN}, "not one map"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_kept_or_changed(keep, table, sit, files, why):
    gm = sit(AMBUSH)
    before = gm.view()["version"], set(table.folder.iterdir())
    for answer in (keep(files), put(table.http, f"{gm.page}/map", files)):
        assert (answer.status_code, why in answer.json()["error"]) == (400, True)
    assert (gm.view()["version"], set(table.folder.iterdir())) == before


def test_only_the_gm_brings_files_or_sees_a_drafts_picture(draft, keep, table, home, sit):
    digest = draft(map=keep({"yard.png": png((700, 700))}).json()["map"]).shown()["picture"]
    assert table.http.get(f"{home}/encounter/pictures/{digest}").content == png((700, 700))
    players = table.address + table.fights.waiting_page.replace("/join/", "/home/")
    assert table.http.get(f"{players}/encounter/pictures/{digest}").status_code == 404
    for address in (f"{players}/maps", f"{players}/portraits", f"{sit(AMBUSH).players('Kira').page}/map"):
        assert put(table.http, address, {"yard.png": png()}).status_code in (403, 404)


def test_a_map_may_be_far_larger_than_any_other_request(table, sit):
    gm = sit(AMBUSH)
    assert LARGEST_UPLOAD > 50_000_000
    assert put(table.http, f"{gm.page}/map", {"big.dd2vtt": INN + b" " * 2 * LARGEST_REQUEST}).is_success


def test_a_new_map_is_kept_once_scales_with_everyone_on_it_and_is_unexplored(table, sit):
    gm = sit(AMBUSH | {"map": {"walls": [[[50, 0], [50, 1]]]}})
    gm.do("place kira at 7,7", "place doc at 8,7")
    put(table.http, f"{gm.page}/map", {"cell.dd2vtt": uvtt([(2, 2), (8, 2), (8, 5), (2, 5), (2, 2)])})
    explored = [point for ring in gm.players().get("map").json()["explored"] for point in ring]
    assert all(2 < x < 13 and 4 < y < 10 for x, y in explored)
    assert "cell" not in gm.players().get("view").text
    assert gm.do("map scale 0,0 0,3 is 6m")["lines"] == ["The GM scales the map to 30 by 24 m."]
    assert gm.view()["state"]["combatants"][0]["at"] == [14, 14]
    assert "Check the length" in gm.send("map scale 0,0 0,300 is 1m").json()["error"]
    gm.do("undo 2")
    assert gm.get("map").json()["features"][0]["points"] == [[50, 0], [50, 1]]
