import re

import pytest

from firefight.web.addresses import Addresses
from firefight.web.request_checks import RequestChecks
from tests.web.kit import AMBUSH


def test_every_view_needs_its_own_link(sit, table, home):
    gm = sit(AMBUSH)
    link, watcher = gm.page.rpartition("/")[2], gm.players().page.rpartition("/")[2]
    join = table.fights.waiting_page.rpartition("/")[2]
    wrong = [f"table/{link[:-1]}", f"table/{link[:8]}", f"api/{link}x/view", "table/%C3%A9", f"home/{link}"]
    wrong += [f"home/{watcher}", f"home/{join}", f"home/{join}/encounter/sins", f"join/{watcher}"]
    assert {table.http.get(f"{table.address}/{path}").status_code for path in wrong} == {404}
    assert link not in table.http.get(table.address).text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"X-Forwarded-For": "127.0.0.1"}, 400),
        ({"Forwarded": "for=127.0.0.1"}, 400),
        ({"Origin": "http://127.0.0.1:1"}, 403),
    ],
)
def test_a_request_for_another_name_or_from_another_site_does_nothing(sit, headers, status):
    gm = sit(AMBUSH)
    assert (
        gm.client.post(f"{gm.api}/commands", json={"command": "next"}, headers=headers).status_code == status
    )
    assert gm.view()["state"]["turn"] == "Kira"


@pytest.mark.parametrize(
    ("host", "alone", "on_a_lan"),
    [
        ("localhost:80", True, True),
        ("[::1]:80", True, True),
        ("192.168.1.7:80", False, True),
        ("a.example", False, False),
    ],
)
def test_a_lan_table_answers_to_addresses_but_still_not_to_names(host, alone, on_a_lan):
    assert [RequestChecks(None, Addresses(lan=lan))._is_nearby(host) for lan in (None, {})] == [
        alone,
        on_a_lan,
    ]


def test_every_answer_forbids_inline_and_foreign_content(sit, table):
    for address in (sit(AMBUSH).page, f"{table.address}/static/table.js", f"{table.address}/nothing"):
        policy = table.http.get(address).headers["Content-Security-Policy"]
        assert set(re.findall(r"'[\w-]+'|\*|\w+:", policy)) == {"'self'", "'none'"}


@pytest.mark.parametrize(
    "body",
    [b"{", b"\xff\xfe", b"[" * 100_000, rb'{"format": "\ud800"}'],
    ids=["cut", "bytes", "deep", "half"],
)
def test_a_body_that_makes_no_sense_is_bad_input(sit, body):
    gm = sit(AMBUSH)
    answer = gm.client.post(f"{gm.api}/posts", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, answer.json()["kind"]) == (400, "bad_input")


@pytest.mark.parametrize(
    "name", ["../outside.yaml", "..\\outside.yaml", ".table-key", "a\0.yaml", "C:x.yaml"]
)
def test_a_request_can_name_only_a_plain_file_in_the_folder(table, home, name):
    answers = [
        table.http.post(f"{home}/fights", json={"file": name}),
        table.http.post(f"{home}/campaigns", json={"fight": name}),
        table.http.post(f"{home}/bin", json={"file": name}),
        table.http.post(f"{home}/rename", json={"file": name, "title": "New"}),
        table.http.post(f"{home}/save", json={"answers": {"system": "sins"}, "file": name}),
        table.http.get(f"{home}/encounter/sins", params={"file": name}),
    ]
    assert all("is not the plain name of a file" in answer.json()["error"] for answer in answers)


def test_an_encounter_cannot_reach_out_of_the_folder_either(table, home, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("system: sins\nname: Private\n")
    draft = {"system": "sins", "combatants": [{"file": str(outside), "side": "a"}]}
    table.http.post(f"{home}/save", json={"answers": draft, "file": "reaching.yaml"})
    for route, body in (("encounter/start", {"answers": draft}), ("fights", {"file": "reaching.yaml"})):
        assert "outside the folder" in table.http.post(f"{home}/{route}", json=body).json()["error"]
