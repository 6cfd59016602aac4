"""Uses come back, and a party takes its own abilities on and no others."""

import pytest

from firefight.app.campaigning.next_fight import Downtime, continue_from
from firefight.core.errors import Refused
from tests.campaigns.kit import Played
from tests.kit import Scripted, snapshot

each_game = pytest.mark.parametrize("system", ["sins", "sla"])
LIMITED = [
    {"name": f"Each {per}", "when": "failed save", "reroll": True, "uses": 2, "per": per}
    for per in ("fight", "day", "never")
]
TORCH = {"name": "Torch", "when": "hitting", "do": "set target Burning"}


def encounter(system, *others, **ann):
    return {"system": system, "combatants": [{"name": "Ann", "side": "a", "player": True, **ann}, *others]}


def spent(system):
    fight = Scripted(
        encounter(system, {"name": "Bob", "side": "b", "abilities": [TORCH]}, abilities=LIMITED),
        dice=[9, 1] * (system == "sins"),
    )
    fight.do_all(*(f"set ann ability {one['name']} uses 0" for one in LIMITED), "set bob dead")
    return fight


def left(fight):
    return [one["uses_left"] for one in fight.show(only="Ann")["combatants"][0]["abilities"]]


@each_game
@pytest.mark.parametrize(
    ("rests", "uses"), [(["7 hours"], [2, 0, 0]), (["8 hours"], [2, 2, 0]), (["6 hours"] * 4, [2, 2, 0])]
)
def test_a_days_uses_come_back_with_a_long_rest_or_a_whole_day(system, rests, uses):
    fight = spent(system)
    fight.do_all(*(f"rest {time}" for time in rests))
    assert left(fight.fight) == uses


@each_game
@pytest.mark.parametrize("rewritten", [{}, {"abilities": LIMITED}])
def test_the_next_fight_has_only_its_own_uses_back_and_no_idle_conditions(system, rewritten):
    following = snapshot(encounter(system, {"name": "Cy", "side": "b"}, **rewritten))
    fight, notes = continue_from(spent(system).fight.snapshot(), following, Downtime(), seed=1)
    assert (left(fight), notes) == ([2, 0, 0], [])
    assert len(fight.snapshot().find("Ann").abilities) == len(LIMITED)


def test_a_condition_that_is_still_on_goes_along_with_its_abilities():
    last = spent("sins")
    last.do("set ann snared")
    following = snapshot(encounter("sins", {"name": "Cy", "side": "b"}, abilities=["Lucky"]))
    card = continue_from(last.fight.snapshot(), following, Downtime(), seed=1)[0].show(only="Ann")[
        "combatants"
    ][0]
    assert "snared" in card["conditions"]
    assert [one["name"] for one in card["abilities"]] == ["Lucky", "Wriggle Free"]


@each_game
def test_a_campaign_resupplies_what_never_comes_back_and_notes_no_idle_copies(system, tmp_path):
    campaign = Played.of(tmp_path / "rim", system, [{"name": "Kira", "abilities": LIMITED}])
    foe = {"name": "Foe", "side": "gang", "abilities": [TORCH]}
    campaign.fight("set kira ability each never uses 1", "set foe dead", encounter=campaign.encounter(foe))
    assert [sheet.changes for sheet in campaign.write_back().sheets] == [["Each never uses 2 to 1"]]
    assert len(campaign.state("Kira").abilities) == len(LIMITED)
    assert "Each never uses 1 to 2" in campaign.do_all("rest 9 days", "resupply kira")


@each_game
def test_a_rest_ends_a_condition_that_can_be_shaken_off_and_no_other(system, tmp_path):
    cure = {"name": "Recover", "when": "turn ends", "save": {"sins": "fort 40", "sla": "phys 40"}[system]}
    conditions = [
        {"name": "Poisoned", "abilities": [cure | {"otherwise": "clear self Poisoned"}]},
        {"name": "Cursed"},
    ]
    with Played.of(tmp_path, system, [{"name": "Kira"}]) as campaign:
        swamp = campaign.encounter(content={"conditions": conditions})
        campaign.fight("set kira poisoned", "set kira cursed", "set foe dead", encounter=swamp)
        assert campaign.write_back().sheets[0].changes == ["now poisoned", "now cursed"]
        assert campaign.shown("kira")["rest_needed"] == 60
        assert "Kira is no longer Poisoned." in campaign.do_all("rest 1 minute")
        assert campaign.shown("kira")["conditions"] == ["cursed"]


def test_a_fight_is_not_carried_on_while_a_question_waits(tmp_path):
    with Played.of(
        tmp_path, "sins", [{"name": "Kira", "abilities": [{"name": "Lucky", "ask": True}]}]
    ) as campaign:
        last = campaign.fight("foe: attack kira dice 19,1")
        with pytest.raises(Refused, match="Use Lucky"):
            campaign.write_back()
        with pytest.raises(Refused, match="Use Lucky"):
            continue_from(last, snapshot(encounter("sins", {"name": "Cy", "side": "b"})), Downtime())
