"""The search for a plan, and the tactic `expert` that follows it."""

import json
import math
from dataclasses import astuple, replace
from random import Random
from threading import Event

import pytest
from typer.testing import CliRunner

from firefight.analysis.plans import search
from firefight.analysis.plans.beliefs import Beliefs
from firefight.analysis.plans.candidates import candidates
from firefight.analysis.plans.decisions import Decision, briefed
from firefight.analysis.runs import Effort, Runner
from firefight.analysis.tally import Tally
from firefight.app.commands.dry_run import after
from firefight.app.commands.plan_words import commands, sentences
from firefight.app.fights import OpenFight
from firefight.app.forecasting.balancing import Target, balance
from firefight.app.forecasting.comparing import compare
from firefight.app.forecasting.known_fight import as_known_to
from firefight.app.forecasting.plan_summaries import worth_of
from firefight.app.forecasting.plans import plan
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.variants import Change
from firefight.cli.main import app
from firefight.core.copying import freeze
from firefight.core.errors import BadInput, Refused
from firefight.core.state import Tactic
from tests.forecasts.kit import DEMOS, SURE, demo, encounter, fighter, repeatable, under_way, variants_of
from tests.kit import snapshot

COMPILED = Effort("compiled", 1)
# She has been told to stand still, 10 m from someone whom she can only hit with a blade.
KIRA = fighter("Kira", "squad", **SURE, weapon={"range": "close"}, player=True, tactic="trade", armor=14)
ROOTED = encounter(KIRA, fighter("Guard", "patrol"), distance=10)
WALL = {"walls": [[[20, -30], [20, 30]]]}
SECRETS = {
    "hidden": encounter(
        KIRA, fighter("Sniper", "patrol", hidden=True, at=[0, 30]), fighter("Guard", "patrol")
    ),
    "awaited": encounter(KIRA, fighter("Guard", "patrol"), fighter("Sniper", "patrol", arrives=2, at=[0, 9])),
    "event": {"events": [{"name": "Sniper", "when": {"round": 1}, "do": ["set Kira dead"]}]},
    "goal": {"goals": {"patrol": {"survive": 1, "secret": True}}},
}


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr(search, "MOST_FIGHTS", 100)


def planned(source, *arguments, **options):
    return plan(snapshot(source), *arguments, effort=COMPILED, **options)


def placed(source):
    spots = {"Kira": [0, 0], "Guard": [10, 0]}
    return source | {"combatants": [{"at": spots.get(who["name"])} | who for who in source["combatants"]]}


def test_it_finds_what_pays_and_leaves_out_the_rest():
    result = planned(ROOTED, fights=1000)
    assert result["as_it_is"]["win"]["value"] == 0 and result["planned"]["win"]["value"] > 0.9
    assert any(command.endswith(" tactic") for command in result["commands"])
    assert len(result["commands"]) <= 3
    assert worth_of(result).startswith("This raises the chance to win from ")


def test_a_seed_gives_one_plan_on_any_engine():
    results = [
        plan(snapshot(ROOTED), None, 8, 3, effort=one) for one in (Effort("python"), Effort("compiled", 2))
    ]
    assert repeatable(results[0]) == repeatable(results[1])


def test_it_says_when_nothing_is_better():
    result = planned(encounter(fighter("Kira", **SURE, initiative=9), fighter("Guard", initiative=1)))
    assert (result["steps"], result["commands"], result["gain"]) == ([], [], None)
    assert worth_of(result).startswith("Nothing better was found.")


def test_with_fewest_dead_as_the_goal_a_hopeless_side_leaves():
    squad = fighter("Recruit", "squad", attack=-20, count=4)
    result = planned(encounter(squad, fighter("Guard", **SURE, armor=3)), goal="dead")
    assert "brief squad to leave as soon as anyone on the side is out" in result["commands"]
    assert result["planned"]["dead"]["high"] < result["as_it_is"]["dead"]["low"]


def test_a_decision_that_changes_no_fight_is_left_out_however_quiet_the_dice_are():
    start = snapshot(ROOTED)
    looking = search._Search(Runner(start.game, start.fight, 0, COMPILED), start.fight, [0], "win", 1)
    pays, idle = Decision((0,), "tactic", Tactic.SENSIBLE), Decision((0,), "revives", True)
    assert looking.trimmed((pays, idle), 0.0, 120) == (pays,)


def test_beliefs_find_the_few_decisions_that_gain_among_many():
    decisions = [Decision((who,), field, 1) for who in range(6) for field in "abcdefgh"]
    gains, random = {decisions[3]: 0.06, decisions[20]: 0.04, decisions[21]: -0.3}, Random(1)
    beliefs = Beliefs(decisions, 1)
    for _ in range(16):
        plans = beliefs.promising(24)
        scores = [sum(gains.get(one, -0.005) for one in plan) + random.gauss(0, 0.5 / 20) for plan in plans]
        beliefs.learn(plans, scores, 400)
    assert beliefs.best() == (decisions[3], decisions[20])
    assert beliefs.noise == pytest.approx(0.5, rel=0.15)


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_shapes_the_players_plan(secret):
    with_it = placed(ROOTED | SECRETS[secret])
    assert repeatable(planned(with_it)) == repeatable(planned(placed(ROOTED)))
    assert freeze(as_known_to(snapshot(with_it), 1).fight) == freeze(snapshot(with_it).fight)


@pytest.mark.parametrize("secret", [{"hidden": True}, {"arrives": 2}], ids=["hidden", "awaited"])
def test_no_secret_shapes_the_operatives_plan(secret):
    squad = {"name": "Shiver", "template": "Shiver", "side": "law", "player": True, "count": 2, "at": [0, 0]}
    gang = {"name": "Ganger", "template": "Ganger", "side": "gang", "count": 5, "at": [15, 0]}
    sniper = {"name": "Sniper", "template": "Sniper", "side": "gang", "at": [0, 40], **secret}
    plain, with_it = (
        planned({"system": "sla", "combatants": everyone})
        for everyone in ([squad, gang], [squad, sniper, gang])
    )
    assert plain["steps"] and repeatable(plain) == repeatable(with_it)


@pytest.mark.parametrize("name", DEMOS)
def test_in_a_fight_under_way_the_party_knows_aliases_and_not_the_hidden(name):
    *_, first, second = (who.name for who in demo(name).fight.combatants)
    now = under_way(demo(name), f"hide {first}", f"alias {second} as Stranger", "auto")
    text = json.dumps(plan(now, fights=20, effort=COMPILED))
    assert first not in text and second not in text and "Stranger" in text


def test_the_party_does_not_plan_for_those_behind_a_wall():
    behind = placed(ROOTED) | {"map": WALL}
    behind["combatants"].append(fighter("Sniper", "patrol", at=[30, 0]))
    known = as_known_to(snapshot(behind), 0).fight
    assert [who.name for who in known.combatants if who.takes_part] == ["Kira", "Guard"]


def test_two_maps_that_differ_only_in_secrets_give_one_plan():
    yard = {"name": "Yard", "at": [40, 0], "radius": 3}
    mission = placed(ROOTED) | {"goals": {"squad": {"reach": "Yard"}}}
    walls = [[[20, -30], [20, -1]], [[20, 1], [20, 30]]]
    plain = {**WALL, "zones": [yard]}
    secret = {
        "walls": [*walls, [[30, -9], [30, 9]]],
        "doors": [{"points": [[20, -1], [20, 1]], "secret": True}],
        "zones": [{"name": "Mud", "at": [26, 0], "radius": 3, "slow": True}, yard],
    }
    known = [as_known_to(snapshot(mission | {"map": one}), 0).fight for one in (plain, secret)]
    assert freeze(known[0]) == freeze(known[1])
    assert known[0].map.layout.names[known[0].mission.goals[0].criteria[0].number] == "Yard"


def test_someone_who_has_gone_into_the_fog_is_planned_for_where_last_seen():
    start = snapshot(placed(ROOTED) | {"map": WALL})
    known = [as_known_to(under_way(start, f"place Guard at {spot}"), 0).fight for spot in ("30,0", "25,9")]
    assert {(who.x, who.y, who.fighting) for fight in known for who in fight.combatants[1:]} == {
        (10, 0, True)
    }


def test_the_gm_can_plan_for_the_party_with_every_secret():
    result = planned(placed(ROOTED | SECRETS["event"]), with_secrets=True)
    assert result["knows_secrets"] and result["as_it_is"]["dead"]["value"] == 1


def test_the_gm_knows_the_partys_plan_but_not_the_other_way_round():
    now = under_way(demo("checkpoint"), "brief squad to never Push", "brief patrol to never Push")
    told = [
        {who.side for who in as_known_to(now, side).fight.combatants if who.briefing.pushing}
        for side in (0, 1)
    ]
    assert told == [{0}, {0, 1}]


def test_with_no_enemy_in_sight_there_is_no_plan_and_no_figure():
    result = planned(encounter(KIRA, fighter("Guard", hidden=True)))
    assert result["as_it_is"] is None and "knows of no enemy" in worth_of(result)


def test_when_stopped_it_still_measures_what_it_has():
    stop = Event()
    effort = replace(COMPILED, stop=stop, progress=lambda done, planned: done > 500 and stop.set())
    result = plan(snapshot(ROOTED), fights=100, effort=effort)
    assert result["interrupted"] and result["planned"]["win"]["value"] > 0.8
    with pytest.raises(Refused, match="stopped while it looked"):
        forecast(snapshot(ROOTED), tactics=["expert"], effort=effort)


def test_what_cannot_be_planned_is_refused():
    with pytest.raises(BadInput, match="No side is called 'nobody'"):
        planned(ROOTED, "nobody")
    with pytest.raises(Refused, match="The fight is over"):
        plan(under_way(snapshot(ROOTED), "remove Guard"))


def test_the_choices_do_not_grow_with_the_sides():
    def count(heads):
        teams = [fighter(f"{side} {'x' * number}", side) for side in "ab" for number in range(1, heads + 1)]
        now = snapshot(encounter(*teams))
        return len(candidates(now.game, now.fight, now.fight.combatants[:heads], Tally.empty(now.fight)))

    assert count(40) <= count(6)


@pytest.mark.parametrize("name", DEMOS)
def test_every_decision_is_adopted_by_its_own_words(name):
    now = demo(name)
    enemies = [who for who in now.fight.combatants if who.side == 0]
    friends = [who for who in now.fight.combatants if who.side == 1]
    for members in (enemies, friends):
        decisions = candidates(now.game, now.fight, members, Tally.empty(now.fight))
        for decision in {(one.field, one.value): one for one in reversed(decisions)}.values():
            (command,) = commands(now.game, now.fight, (decision,))
            told, meant = (
                [(who.tactic, who.morale, astuple(who.briefing)) for who in fight.combatants]
                for fight in (after(now, command).fight, briefed(now.fight, [decision]))
            )
            assert told == meant, command


def test_those_who_are_told_the_same_share_a_sentence():
    now = demo("checkpoint")
    told = [((0,), "morale", 50), ((0, 1, 2, 3), "targets", (7, 4, 5, 6)), ((3,), "morale", 50)]
    assert sentences(now.game, now.fight, [Decision(*one) for one in told]) == [
        "Everyone should attack Sergeant then Trooper 1 to 3.",
        "Kira and Nix should leave once half the side is out.",
    ]


def test_a_briefing_is_the_gms_secret_until_it_is_forgotten():
    with OpenFight.start(demo("checkpoint"), seed=1) as fight:
        before = freeze(fight.snapshot().fight)
        fight.do("brief all troopers to attack Doc first")
        assert fight.do("briefings").lines == ["Plan for patrol: Trooper 1 to 3 should attack Doc first."]
        assert "Doc first" not in str([fight.log(True), fight.show(True)])
        with pytest.raises(Refused, match="same side"):
            fight.do("brief squad to attack Doc")
        fight.do("brief patrol to forget any earlier plan")
        assert freeze(fight.snapshot().fight) == before


def test_an_expert_plays_the_plan_and_its_search_is_counted_apart():
    found = planned(ROOTED)
    result = forecast(
        snapshot(ROOTED), found["fights"], found["seed"], tactics=["squad=expert"], effort=COMPILED
    )
    assert result["tactics"] == {"expert": ["Kira"], "sensible": ["Guard"]}
    assert result["chances"]["wins"]["squad"]["value"] == found["planned"]["win"]["value"]
    assert result["search_fights"] == found["search_fights"] > 10 * result["fights"]


def test_each_version_of_a_fight_gets_its_own_plan():
    variants = variants_of(ROOTED, ["Kira=expert"])
    compared = compare(variants, Change(commands=["set Kira armor 12"]), fights=50, effort=COMPILED)
    assert min(version["win"]["value"] for version in compared["versions"]) > 0.8
    assert balance(variants, "Guard", Target("win", 0.5), 50, most=2, effort=COMPILED)["count"] == 2


def test_the_range_runs_from_the_worst_simple_tactic_to_the_expert():
    start = snapshot(encounter(KIRA | {"tactic": "sensible"}, fighter("Guard"), distance=10))
    result = forecast(start, 100, 1, with_range=True, effort=COMPILED)
    careless, usual, expert = result["range"]
    assert (careless["tactic"], careless["win"]["value"]) == ("trade", 0)
    assert usual["win"] == result["chances"]["wins"]["squad"]
    assert expert["win"]["value"] > 0.8


def test_after_a_time_limit_the_whole_range_plays_about_as_many_fights_as_the_forecast():
    result = forecast(snapshot(ROOTED), None, 1, seconds=1e-6, with_range=True, effort=COMPILED)
    assert {level["fights"] for level in result["range"]} == {math.ceil(result["fights"] / 6)}


def test_at_the_terminal_a_plan_is_adopted_and_an_experts_fight_is_replayed(tmp_path, monkeypatch):
    def run(words):
        done = CliRunner().invoke(app, words.split(), catch_exceptions=False)
        return json.loads(done.stdout) if "--json" in words else done.stdout

    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.yaml").write_text(json.dumps(ROOTED))
    best = run("simulate a.yaml --fights 20 --tactic squad=expert --json")["seeds"]["best"]
    assert "squad won" in run(f"replay a.yaml {best} best.fight --tactic squad=expert")
    assert "with careless play" in run("simulate a.yaml --fights 20 --range --engine compiled")
    run("new a.yaml a.fight --seed 1")
    adopted = run("plan a.fight --adopt --engine compiled")
    assert "Adopted" in adopted and "earlier plan" not in adopted
    assert run("simulate a.fight --fights 20 --seed 1 --json")["wins"]["squad"] > 15
