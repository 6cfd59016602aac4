from operator import attrgetter

import pytest

from firefight.app.campaigning.next_fight import Downtime, continue_from
from firefight.app.fights import OpenFight
from firefight.app.snapshots import snapshot_from
from firefight.core.errors import BadInput, Refused
from firefight.core.state import NOBODY
from firefight.loading.documents import document_from
from tests.campaigns.carrying import go_on
from tests.kit import Scripted, firefight
from tests.sins.kit import encounter, fight_of, gun

KIRA = {
    "name": "Kira",
    "side": "squad",
    "player": True,
    "armor": 3,
    "weapons": [gun(4, uses=3)],
    "medpacs": 2,
}
DOC = {"name": "Doc", "side": "squad", "player": True, "skills": {"treatment": 9}}
THUG = {"name": "Thug", "side": "gang"}
GUARD = {"name": "Guard", "side": "guards", "at": [30, 0]}
SPEEDER = {"name": "Speeder", "side": "squad", "scale": "V", "toughness": 8, "shields": 4}
NEXT = encounter(GUARD)


def won(*commands, party=(KIRA, DOC)):
    fight = fight_of(*party, THUG)
    fight.do_all(*commands, "set thug incapacitated")
    return fight


def test_the_players_side_goes_on_with_its_wounds_and_what_it_has_left():
    last = won("set kira injuries 2", "set kira staggered", "set kira medpacs 1")
    last.do("attack thug", dice=[1])
    fight = go_on(last, NEXT)
    kira = fight.state("Kira")
    assert sorted(fight.order) == ["Doc", "Guard", "Kira"]
    assert (kira.injuries, kira.staggered, kira.medpacs, kira.weapons[0].uses, kira.armor) == (
        2,
        True,
        1,
        2,
        3,
    )
    assert (fight["Kira"].side, fight["Kira"].at, fight["Doc"].at) == ("squad", [0, 0], [0, 3])
    assert fight.notes == "Not in the encounter, so lined up with their side: Kira and Doc."


@pytest.mark.parametrize(
    ("asked", "dice", "left"),
    [
        ({"rest": "3 hours"}, [], 9),
        ({"rest": "8 hours"}, [], 7),
        ({"rest": "8 hours", "care": ["squad"]}, [6], 5),
        ({"rest": "8 hours", "care": ["kira"]}, [5], 7),
        ({"rest": "8 hours", "commands": ["bacta kira"]}, [], 1),
    ],
)
def test_injuries_heal_by_the_games_own_rates(asked, dice, left):
    assert go_on(won("set kira injuries 9"), NEXT, dice, **asked)["Kira"].injuries == left


def test_rest_adds_up_from_fight_to_fight_and_bacta_does_not_come_along():
    second = go_on(won("set kira injuries 2"), NEXT, rest="30 minutes", commands=["bacta kira"])
    assert (second["Kira"].injuries, second["Kira"].badges) == (2, [])
    assert go_on(second, NEXT, rest="2 hours")["Kira"].injuries == 1


def test_the_rest_is_in_the_new_log_under_the_right_names_and_no_old_round_is():
    last = won("set kira injuries 1", "next", "next", "next")
    told = go_on(last, NEXT, rest="4 hours").log(players=True).splitlines()
    assert "Kira heals 1 Injury, and has none left." in told
    assert [line for line in told if line.startswith("Round")] == ["Round 1."]


def test_the_incapacitated_stay_down_for_what_is_left_of_their_half_hour():
    last = won("set kira incapacitated")
    assert go_on(last, NEXT, rest="10 minutes")["Kira"].badges == [
        {"name": "incapacitated", "note": "20 minutes"}
    ]
    assert go_on(last, NEXT, rest="30 minutes")["Kira"].conditions == []


def test_the_dying_are_tended_first_and_may_die():
    last = won("next", "set kira dying")
    saved = go_on(last, NEXT, dice=[11])
    assert saved["Kira"].conditions == ["incapacitated"]
    lost = go_on(last, encounter(KIRA, GUARD), dice=[1, 1])
    assert sorted(lost.order) == ["Doc", "Guard"]
    assert "left out: Kira" in lost.notes
    assert "Kira is Dying. Fort d20 [1 entered]" in lost.log()


def test_a_named_survivor_takes_its_place_from_the_encounter_and_keeps_its_sheet():
    entry = {"name": "kira", "side": "rebels", "at": [5, 6], "cover": "heavy"}
    fight = go_on(won("set kira injuries 2", "set kira prone"), encounter(entry, GUARD))
    kira = fight["kira"]
    assert (kira.at, kira.injuries, kira.player, kira.numbers["Toughness"]) == ([5, 6], 2, True, "+1")
    assert [badge["name"] for badge in kira.badges] == ["heavy cover"]
    assert (kira.side, fight["Doc"].side, kira.weapons[0]["name"]) == ("rebels", "rebels", "Gun")


def test_what_the_encounter_gives_improves_the_sheet_but_refills_nothing():
    last = won("set kira weapon gun uses 1", "set kira medpacs 0")
    better = {**KIRA, "armor": 5, "weapons": [{"name": "Blaster Rifle"}, gun(6, uses=3)]}
    fight = go_on(last, encounter(better, GUARD))
    kira = fight.state("Kira")
    assert (kira.armor, kira.weapons[1].firing.damage, kira.weapons[1].uses, kira.medpacs) == (5, 6, 1, 0)
    assert "For Kira, the last fight overrules the encounter's medpacs." in fight.notes


def test_a_zero_that_the_encounter_gives_counts_like_any_other_number():
    last = won("set kira tactic cautious", party=[KIRA | {"fgt": 4, "fort": 2, "size": "small"}])
    entry = {"name": "Kira", "side": "squad", "armor": 0, "fgt": 0, "size": "medium", "tactic": "sensible"}
    kira = go_on(last, encounter(entry, GUARD)).state("Kira")
    assert (kira.armor, kira.fighting_ability, kira.size_defense, kira.tactic, kira.fort) == (0, 0, 0, 0, 2)


def test_a_species_or_a_scale_alone_changes_none_of_the_numbers():
    last = won(party=[KIRA | {"species": "Wookiee", "str": 3}, SPEEDER | {"speed": 99}])
    entries = [{"name": "Kira", "species": "Wookiee"}, {"name": "Speeder", "scale": "V"}]
    fight = go_on(last, encounter(*entries, GUARD))
    assert (fight.state("Kira").strength, fight.state("Speeder").speed) == (last.state("Kira").strength, 99)


def test_copies_take_what_their_entry_and_their_sides_orders_give():
    last = won(party=[KIRA | {"count": 2}])
    following = encounter({"name": "Kira", "side": "squad", "count": 2, "armor": 0}, GUARD)
    second = go_on(last, following | {"sides": {"squad": {"morale": 50}}}).state("Kira 2")
    assert (second.armor, second.morale, second.medpacs) == (0, 50, 2)


def test_those_whom_the_encounter_does_not_name_stand_at_its_distance(tmp_path):
    won().fight.save_as(last := tmp_path / "last.fight")
    (following := tmp_path / "next.yaml").write_text(
        "system: sins\ndistance: 75m\ncombatants: [{name: Guard}]\n"
    )
    shown = firefight("continue", last, following, tmp_path / "next.fight", "--json").json
    places = {card["name"]: card["at"] for card in shown["combatants"]}
    assert places == {"Guard": [0, 0], "Kira": [-75, 0], "Doc": [-75, 3]}


def test_an_entry_with_no_side_does_not_join_the_enemy():
    fight = go_on(won(), encounter({"name": "Kira", "at": [9, 9]}, {"name": "Guard"}))
    assert [fight[name].side for name in ("Kira", "Doc", "Guard")] == ["squad", "squad", "opponents"]


def test_an_enemy_of_the_same_name_is_a_new_one_unless_it_is_brought():
    last = won("set thug injuries 3")
    assert go_on(last, encounter(THUG))["Thug"].injuries == 0
    brought = go_on(last, NEXT, bring=["thug"], rest="4 hours")["Thug"]
    assert (brought.injuries, brought.side) == (2, "guards")


def test_one_who_is_left_stays_behind_or_starts_as_the_encounter_has_it():
    last = won("set kira dead")
    fight = go_on(last, encounter(KIRA, GUARD), leave=["kira"])
    assert fight["Kira"].fighting
    assert "Doc" not in go_on(won(), NEXT, leave=["doc"]).order


def test_the_fled_go_on_and_the_removed_do_not():
    fight = go_on(won("set kira fled", "remove doc"), NEXT)
    assert (sorted(fight.order), fight["Kira"].fighting) == (["Guard", "Kira"], True)


def test_holds_aims_and_timers_end_and_a_push_is_paid_for():
    last = fight_of(THUG | {"at": [0, 0]}, KIRA | {"at": [1, 0]}, DOC)
    last.do("grab kira", dice=[20, 20, 1])
    last.do_all("effect kira Cursed -1 attack", "set doc hindered for 3 rounds", "next", "push attack")
    fight = go_on(last, NEXT)
    assert [badge["name"] for badge in fight["Kira"].badges] == ["hindered", "fatigued", "Cursed -1 attack"]
    assert fight["Doc"].badges == []
    assert "broken off" in fight.notes


def test_a_secret_of_the_last_fight_stays_one():
    spy = {"name": "Spy", "side": "squad", "hidden": True, "injuries": 1}
    friend = {"name": "Agent", "side": "squad", "alias": "Stranger", "injuries": 1}
    last = won("hide thug", party=(KIRA, spy, friend))
    last.do("set thug dying")
    fight = go_on(last, NEXT, dice=[1], rest="4 hours")
    seen = fight.log(players=True) + str(fight.show(players=True))
    assert "Stranger heals" in seen
    assert not any(name in seen for name in ("Spy", "Agent", "Thug"))


def crewed(*commands):
    crew = [
        KIRA | {"aboard": "Speeder", "station": "pilot"},
        DOC | {"aboard": "Speeder", "station": "gunner"},
    ]
    return won(*commands, party=(*crew, SPEEDER))


def stations(fight, name):
    return [f"{badge['name']} {badge['note']}" for badge in fight[name].badges]


def test_a_crew_stays_aboard_and_a_hull_does_not_heal():
    last = crewed("set speeder injuries 2", "set speeder shields 1")
    assert go_on(last, NEXT).state("Speeder").shields == 1
    fight = go_on(last, NEXT, rest="2 days")
    assert (fight["Speeder"].injuries, fight.state("Speeder").shields) == (2, 4)
    assert (stations(fight, "Kira"), stations(fight, "Doc")) == (["pilot of Speeder"], ["gunner of Speeder"])
    assert fight.state("Speeder").pilot == fight.state("Kira").index


def test_the_encounter_seats_those_whom_it_names():
    fight = go_on(crewed(), encounter(GUARD, SPEEDER, DOC | {"aboard": "Speeder", "station": "pilot"}))
    assert (stations(fight, "Doc"), stations(fight, "Kira")) == (
        ["pilot of Speeder"],
        ["passenger of Speeder"],
    )


def test_seats_stay_right_when_the_dead_are_left_out_before_them():
    last = won("set kira dead")
    fight = go_on(last, encounter(KIRA | {"aboard": "Speeder"}, SPEEDER, DOC | {"aboard": "Speeder"}, GUARD))
    assert fight.state("Doc").aboard == fight.state("Speeder").index
    assert fight.state("Speeder").pilot == NOBODY  # and not the dead Kira


def test_a_crew_walks_when_its_vehicle_is_left():
    assert stations(go_on(crewed(), NEXT, leave=["speeder"]), "Kira") == []


def test_with_no_players_the_winners_go_on():
    last = won(party=[KIRA | {"player": False}])
    assert go_on(last, NEXT)["Kira"].side == "squad"
    with pytest.raises(BadInput, match="--bring"):
        go_on(fight_of(GUARD, THUG), NEXT)


def test_what_cannot_be_continued_is_refused():
    with pytest.raises(Refused, match="Nobody survived"):
        go_on(won("set squad dead"), NEXT)
    with pytest.raises(BadInput, match="encounter is SLA"):
        go_on(won(), {"system": "sla", "combatants": [THUG]})
    with pytest.raises(BadInput, match="not a stretch of time"):
        go_on(won(), NEXT, rest="overnight")


def test_the_command_leaves_the_last_fight_as_it_was(tmp_path):
    won("set kira injuries 3").fight.save_as(last := tmp_path / "last.fight")
    before = last.read_bytes()
    asked = ("--rest", "2 hours", "--do", "bacta kira", "--json")
    shown = firefight("continue", last, "checkpoint", tmp_path / "next.fight", *asked).json
    assert [card["injuries"] for card in shown["combatants"] if card["name"] == "Kira"] == [1]
    assert firefight("continue", last, "checkpoint", last, "--force").returncode == 2
    assert last.read_bytes() == before


@pytest.mark.parametrize("nature", [{"species": "Wookiee"}, {"growth": 4}, {"shrinking": 4}], ids=str)
def test_species_and_size_still_add_to_what_the_encounter_gives(nature):
    raised = {"name": "Kira", "side": "squad", "str": 4, "sta": 2, "traits": ["powerful build"]}
    kira = go_on(won(party=[KIRA | nature]), encounter(raised, GUARD)).state("Kira")
    fresh = fight_of(KIRA | nature | raised, THUG).state("Kira")
    for field in ("strength", "stamina", "size_defense", "speed", "traits.powerful_build"):
        assert attrgetter(field)(kira) == attrgetter(field)(fresh), field
    assert [one.name for one in kira.abilities] == [one.name for one in fresh.abilities]
    assert kira.strength != 4


def test_a_species_from_the_last_fights_own_content_still_adds():
    content = {"species": [{"name": "Gamorrean", "str": 2}]}
    last = Scripted(encounter(KIRA | {"species": "Gamorrean"}, THUG) | {"content": content}, dice=[9, 1])
    fight = go_on(last, encounter({"name": "Kira", "side": "squad", "str": 1}, GUARD))
    assert fight.state("Kira").strength == 3


def test_an_empty_list_of_weapons_disarms_and_the_gm_is_told():
    fight = go_on(won(party=[KIRA]), encounter({"name": "Kira", "side": "squad", "weapons": []}, GUARD))
    assert (fight["Kira"].weapons, fight.state("Kira").in_hand) == ([], NOBODY)
    assert fight.notes == "For Kira, the encounter changes the last fight's weapons."


def test_loot_that_the_same_sheet_takes_away_again_is_noted_and_wear_is_not():
    again = encounter(KIRA, GUARD)
    assert go_on(won("set kira weapon gun uses 1", party=[KIRA]), again).notes == ""
    looted = won("give kira blaster rifle", "set kira armor 6", party=[KIRA])
    assert go_on(looted, again).notes == "For Kira, the encounter changes the last fight's armor and weapons."


def test_what_the_gm_does_between_the_fights_wins_over_a_character_file(tmp_path):
    (tmp_path / "tik.yaml").write_text("{system: sins, name: Tik, player: true, str: 1, weapons: [Grenade]}")
    listed = encounter({"file": "tik.yaml", "side": "squad"}, THUG)
    read = snapshot_from(document_from(listed, folder=tmp_path))
    asked = Downtime(commands=["give tik blaster rifle", "set tik str 4"])
    following, notes = continue_from(OpenFight.start(read).snapshot(), read, asked)
    tik = following.snapshot().find("Tik")
    assert ([weapon.name for weapon in tik.weapons], tik.strength) == (["Grenade", "Blaster Rifle"], 4)
    assert not any("Tik" in note for note in notes)


def test_the_players_do_not_follow_an_ally_over_to_the_enemy():
    fight = go_on(won(party=[KIRA, GUARD | {"side": "squad"}]), encounter(GUARD, THUG | {"side": "guards"}))
    assert [fight[name].side for name in ("Kira", "Guard", "Thug")] == ["squad", "guards", "guards"]
    assert "Guard goes over to guards" in fight.notes


def test_the_players_do_not_follow_their_allys_namesake_when_it_is_the_only_enemy():
    fight = go_on(won(party=[KIRA, GUARD | {"side": "squad"}]), NEXT)
    assert (fight["Kira"].side, fight["Guard"].side) == ("squad", "guards")


def test_the_players_go_with_their_vehicle_to_a_side_with_a_new_name():
    fight = go_on(crewed(), encounter(SPEEDER | {"side": "rebels"}, GUARD))
    assert [fight[name].side for name in ("Kira", "Doc", "Speeder")] == ["rebels"] * 3


def test_a_crew_is_hidden_with_its_vehicle():
    fight = go_on(crewed(), encounter(SPEEDER | {"hidden": True}, GUARD))
    assert [card["name"] for card in fight.show(players=True)["combatants"]] == ["Guard"]


def test_a_rest_among_the_party_does_not_give_a_new_alias_away():
    last = won(party=[KIRA, {"name": "Agent", "side": "squad", "injuries": 1}])
    fight = go_on(
        last, encounter({"name": "Agent", "side": "guards", "alias": "Mask"}, GUARD), rest="4 hours"
    )
    assert "Agent heals" in fight.log()
    assert "heals" not in fight.log(players=True)


def test_one_who_is_added_between_the_fights_goes_on():
    assert go_on(won(), NEXT, commands=["add stormtrooper to squad"])["Stormtrooper"].side == "squad"


def test_only_a_newcomer_is_warned_of_for_having_no_side():
    notes = go_on(won(), encounter({"name": "kira"}, {"name": "Shakira"}, GUARD)).notes.splitlines()
    assert [note.partition(":")[0] for note in notes if "no `side`" in note] == ["the data, Shakira"]


def test_an_encounter_with_one_side_is_warned_of_only_if_the_survivors_join_that_side():
    assert "nobody to fight" not in go_on(won(), NEXT).notes
    assert "nobody to fight" in go_on(won(), encounter({"name": "Pal", "side": "squad"})).notes


def test_care_with_no_rest_is_pointed_out():
    assert "without --rest" in go_on(won("set kira injuries 1"), NEXT, care=["kira"]).notes


def test_the_players_read_how_one_of_their_own_died_between_the_fights_and_nothing_of_an_enemy():
    last = won("next", "set kira dying")
    last.do("set thug dying")
    fight = go_on(last, NEXT, dice=[1, 1, 1])
    assert "Kira is Dying. Fort d20 [1 entered]" in fight.log(players=True)
    assert ("Thug" in fight.log(), "Thug" in fight.log(players=True)) == (True, False)


@pytest.mark.parametrize(
    ("entries", "armor", "weapons"),
    [
        ([], 3, ["Gun"]),
        ([{"name": "Kira", "at": [0, 0]}], 3, ["Gun"]),
        ([{"name": "Kira", "side": "squad", "Armor": 5}], 5, ["Gun"]),
        ([{"name": "Kira", "side": "squad", "template": "Speeder Bike", "weapons": []}], 0, []),
    ],
)
def test_a_copy_of_a_survivor_is_fresh_from_its_old_entry_under_the_new(entries, armor, weapons):
    fight = go_on(won("set kira injuries 2"), encounter(GUARD, *entries))
    fight.do("add kira named Twin initiative 1")
    twin = fight.state("Twin")
    assert (twin.armor, [weapon.name for weapon in twin.weapons]) == (armor, weapons)
    assert (twin.injuries, fight["Twin"].side) == (0, "squad")
