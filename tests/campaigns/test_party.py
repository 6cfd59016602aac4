"""A campaign's party, from fight to fight."""

import pytest

from firefight.app.campaigning.folders import add_files
from firefight.app.campaigning.write_back import Choices
from firefight.app.fights import OpenFight
from firefight.cli.campaign_text import ask_about_the_fallen
from firefight.core.errors import BadInput, Refused, Stale
from firefight.core.viewer import PARTY
from tests.campaigns.kit import CHARACTERS, DOWN, FOES, Played

HURT = {"sins": "set kira injuries 2", "sla": "set kira hits 5"}


def changes(summary):
    return {sheet.name: sheet.changes for sheet in summary.sheets}


def test_a_command_that_tells_nothing_is_still_answered(campaign):
    assert campaign.do("next").lines[0].startswith("Done, with nothing for the journal.")


def test_a_party_that_comes_round_gets_up_and_wins_no_fight(campaign):
    campaign.fight(f"set party {DOWN[campaign.game.key]}")
    campaign.write_back(bring=["party"])
    told = campaign.do("rest 2 days").lines
    assert [line for line in told if "fight" in line] == []
    assert [member["conditions"] for member in campaign.shown()["party"]] == [[], []]


def test_looted_armor_is_put_on_as_worn_as_it_is_and_the_old_suit_is_kept(campaign):
    is_sins = campaign.game.key == "sins"
    suit, old = ("Scout Armor", "Armor (Protection 3)") if is_sins else ("Powercell", "Body Armour")
    foe = campaign.encounter(FOES[campaign.game.key] | {"armor": suit})
    wear = [] if is_sins else ["damage foe for 1 ad 9 in the torso"]
    was = campaign.fight(*wear, "set foe dead", encounter=foe).find("Foe")
    assert f"gains {old}" in changes(campaign.write_back(loot=[("kira", suit)]))["Kira"]
    kira = campaign.fight().find("Kira")
    assert [item.name for item in kira.gear] == [old]
    if is_sins:
        assert (kira.armor_name, kira.armor) == (suit, 3)
    else:
        assert (kira.armor, kira.str_in_armor) == (suit, 10)
        assert [(part.pv, part.id) for part in kira.body] == [(part.pv, part.id) for part in was.body]
        assert any(part.id < part.full_id for part in kira.body)


def test_harm_loot_credits_and_advances_are_written_back_and_can_be_undone(campaign):
    before, hurt = campaign.shown(), HURT[campaign.game.key]
    campaign.fight(hurt, "set kira skill stealth 4", "give doc 100 credits", "set foe dead")
    weapon = FOES[campaign.game.key]["weapons"][0]
    loot = [("kira", weapon), ("doc", "credits"), ("doc", "comlink")]
    preview = campaign.finish(Choices(loot=loot))
    assert campaign.shown()["party"] == before["party"]
    assert campaign.write_back(loot=loot) == preview
    harm = {"sins": "injuries 0 to 2", "sla": "hits 15 to 5"}[campaign.game.key]
    assert [text.lower() for text in changes(preview)["Kira"]] == [
        harm,
        "stealth 0 to 4",
        f"gains {weapon.lower()}",
    ]
    assert changes(preview)["Doc"] == ["credits 0 to 140", "gains Comlink"]
    assert f"Kira: {harm}" in campaign.told(PARTY)

    kira = campaign.fight().find("Kira")
    assert weapon in [one.name for one in kira.weapons]
    assert (kira.injuries if campaign.game.key == "sins" else kira.hits) == int(hurt.split()[-1])
    campaign.do("undo 2")
    assert (campaign.shown()["party"], campaign.shown()["fights"][-1]["outcome"]) == (before["party"], "")
    campaign.do("redo")
    assert (campaign.state("Doc").credits, campaign.shown()["fights"][-1]["outcome"]) == (140, "won")


def test_a_summary_of_a_fight_that_has_moved_on_cannot_be_confirmed(sins):
    sins.fight()
    seen = sins.finish(Choices())
    with OpenFight.open(sins.path) as fight:
        fight.do("set kira dead")
    with pytest.raises(Stale):
        sins.finish(Choices(), seen.version)


def test_the_sheets_are_in_the_fight_until_it_is_finished_or_called_off(sins):
    sins.fight("set kira injuries 2")
    for change in (lambda: sins.do("give kira 5 credits"), sins.fight, lambda: sins.take_in(["kira.yaml"])):
        with pytest.raises(Refused, match="Finish that, or call it off"):
            change()
    sins.do("note It rains.")
    sins.call_off()
    assert (sins.state("Kira").injuries, sins.shown()["fights"]) == (0, [])


def test_a_sheet_lasts_through_a_rename_and_an_old_name_still_places_it(campaign):
    identity = campaign.state("Kira").identity
    campaign.fight("rename kira to Ghost", "give ghost 7 credits")
    campaign.write_back()
    campaign.do("rename ghost to Kira Vane")
    placed = {"name": "Kira", "side": "crew", "at": [5, 6], "weapons": [], "credits": 900}
    fight = campaign.fight(encounter=campaign.encounter(placed, FOES[campaign.game.key]))
    kira = fight.find("Kira Vane")
    assert (kira.identity, kira.x, kira.credits, len(kira.weapons)) == (identity, 5, 7, 1)
    assert (len(fight.fight.combatants), fight.find("Doc").side) == (3, kira.side)
    assert "For Kira Vane, the campaign's sheet overrules the encounter's credits." in campaign.notes


def test_those_lying_on_the_field_are_carried_off_unless_nobody_is_up_to_do_it(campaign):
    down = DOWN[campaign.game.key]
    campaign.fight(f"set kira {down}")
    assert [(one.name, one.answer) for one in campaign.finish(Choices()).questions if one.member] == [
        ("Kira", "bring")
    ]
    campaign.call_off()
    campaign.fight(f"set party {down}")
    lost = campaign.finish(Choices())
    assert (lost.outcome, {one.answer for one in lost.questions}, lost.spoils) == ("lost", {"leave"}, [])
    campaign.write_back(dead=["kira"])
    assert [(one["dead"], one["away"]) for one in campaign.shown()["party"]] == [(True, False), (False, True)]
    with pytest.raises(Refused, match="dead or away"):
        campaign.fight()
    campaign.do("back doc")
    named = campaign.encounter({"name": "Kira", "side": "party"}, FOES[campaign.game.key])
    assert sorted(
        who.name for who in campaign.fight(encounter=named).fight.combatants if not who.removed
    ) == ["Doc", "Foe"]


def test_the_terminal_asks_about_each_of_the_fallen_until_it_has_an_answer(sins, monkeypatch):
    sins.fight("set party incapacitated")
    typed = ["what?", "d", ""]
    monkeypatch.setattr("builtins.input", lambda question: typed.pop(0))
    choices = ask_about_the_fallen(sins.finish(Choices()), Choices())
    assert (choices.dead, choices.leave, typed) == (["Kira"], ["Doc"], [])


def test_nobody_tends_one_who_is_left_behind(sins):
    sins.fight("set foe dead", "set kira dying")
    assert "dead" not in changes(sins.finish(Choices(), dice=[20] * 4))["Kira"]
    left = sins.finish(Choices(leave=["kira"]), dice=[1])
    assert (changes(left)["Kira"], "Doc" in "".join(left.aftermath)) == (["dead"], False)


def test_a_prisoner_does_not_take_the_place_of_a_new_enemy_of_its_name(campaign):
    campaign.fight(f"set foe {DOWN[campaign.game.key]}")
    assert changes(campaign.write_back(bring=["foe"]))["Foe"] == ["taken prisoner", "goes to no fight"]
    campaign.do("back foe")
    fight = campaign.fight()
    assert fight.find("Foe").side == fight.find("Kira").side != fight.find("Foe 2").side


def test_what_a_newcomer_loots_is_in_the_summary(sins):
    guest = {"name": "Guest", "side": "party", "player": True}
    sins.fight("set foe dead", encounter=sins.encounter(FOES["sins"] | {"armor": 4}, guest))
    summary = sins.write_back(loot=[("guest", "armor")])
    assert changes(summary)["Guest"] == ["joins the party", "gains Armor (Protection 4)"]


def test_one_who_has_left_the_party_is_left_out_unless_the_name_is_an_enemys(sins):
    sins.do("remove kira")
    for side, names in (("party", ["Foe", "Doc"]), ("gang", ["Kira", "Foe", "Doc"])):
        met = sins.party().into(sins.encounter({"name": "Kira", "side": side}, FOES["sins"]))
        assert [who.name for who in met.fight.combatants if not who.removed] == names


def test_a_dead_members_things_can_be_taken_once(sins):
    sins.fight("set foe dead", "set kira dead")
    with pytest.raises(BadInput, match="No thing on the field"):
        sins.write_back(loot=[("doc", "grenade")] * 2)
    sins.write_back(loot=[("doc", "grenade")])
    assert ([one.uses for one in sins.state("Doc").weapons], sins.state("Kira").weapons) == ([3], [])


@pytest.mark.parametrize(
    ("system", "commands", "minutes"),
    [
        ("sins", ["set kira injuries 3"], 12 * 60),
        ("sins", ["set kira injuries 3", "care party"], 6 * 60),
        ("sins", ["set kira injuries 3", "bacta kira", "wait 30 minutes"], 150),
        ("sins", ["set kira incapacitated"], 30),
        ("sla", ["set kira hits 9"], 6 * 24 * 60),
        ("sla", ["set kira hits 9", "care kira"], 2 * 24 * 60),
    ],
)
def test_the_time_until_everyone_is_fit_is_just_enough(tmp_path, system, commands, minutes):
    with Played.of(tmp_path, system) as campaign:
        campaign.do_all(*commands)
        began = campaign.shown()["seconds"]
        assert campaign.shown()["rest_needed"] == minutes * 60
        campaign.do(f"rest {minutes - 1} minutes")
        assert campaign.shown()["rest_needed"] == 60
        campaign.do("rest 1 minute")
        assert (campaign.shown()["fit"], campaign.shown()["seconds"]) == (
            "Nobody needs rest.",
            began + minutes * 60,
        )


def test_resupply_and_repair_put_back_what_was_used(sla):
    fresh = sla.shown()["party"]
    sla.fight(
        "set kira weapon fen clips 0", "set kira weapon fen rounds 3", "doc: inject kick now", "set kira id 1"
    )
    assert "FEN 603 rounds 20 to 3" in changes(sla.write_back())["Kira"]
    assert "FEN 603 standard clips 0 to 2" in sla.do_all("resupply party", "repair party")
    assert [(one["supplies"], one["gauges"]) for one in sla.shown()["party"]] == [
        (one["supplies"], one["gauges"]) for one in fresh
    ]


def test_a_newcomer_is_resupplied_with_what_it_came_to_its_first_fight_with(sins):
    nix = {"name": "Nix", "side": "party", "player": True, "medpacs": 3}
    sins.fight("set nix medpacs 1", encounter=sins.encounter(nix, FOES["sins"]))
    sins.write_back()
    assert "medpacs 1 to 3" in sins.do_all("resupply nix")


def test_a_player_who_dies_before_joining_stays_dead(sins):
    listed = sins.encounter({"name": "Nix", "side": "party", "player": True}, FOES["sins"])
    sins.fight("set nix dead", encounter=listed)
    assert changes(sins.write_back())["Nix"] == ["dead"]
    assert "left out: Nix" in "".join(sins.party().into(listed).warnings)


def test_a_crew_keeps_its_seats_and_a_hull_is_repaired(sins):
    speeder = {"name": "Speeder", "side": "party", "scale": "V", "toughness": 8}
    seated = {"name": "Kira", "side": "party", "aboard": "Speeder", "station": "pilot"}
    sins.fight("set speeder injuries 2", encounter=sins.encounter(speeder, seated, FOES["sins"]))
    sins.write_back(bring=["speeder"])
    sins.take_in([sins.write("nix", {"name": "Nix"})])
    assert (sins.shown("speeder")["rest_needed"], sins.shown("speeder")["injuries"]) == (0, 2)
    sins.do("repair party")
    fight = sins.fight()
    assert (fight.find("Speeder").injuries, fight.find("Speeder").pilot) == (0, fight.find("Kira").index)


def test_a_change_to_a_characters_file_comes_on_top_of_harm_and_loot(campaign):
    key = campaign.game.key
    weapon = FOES[key]["weapons"][0]
    campaign.do_all(HURT[key], f"give kira {weapon}", "set kira skill stealth 2", "rename kira to Ghost")
    campaign.take_in([campaign.write("kira", CHARACTERS[key][0] | {"str": 10, "credits": 5})])
    ghost = campaign.shown("ghost")
    assert (campaign.state("Ghost").strength, ghost["credits"], ghost["sections"]["Skills"]["Stealth"]) == (
        10,
        5,
        2,
    )
    assert (len(ghost["weapons"]), len(campaign.shown()["party"])) == (2, 2)
    assert ghost["harm"] == {"sins": {"injuries": 2}, "sla": {"wounds": 0, "hits": 8}}[key]


def test_content_and_rulings_apply_to_every_fight_under_the_encounters_own(sins):
    house = {"weapons": [{"name": "Bowcaster", "damage": 7}], "rulings": {"crit_injury": False}}
    sins.take_in([sins.write("house", house)])
    sins.do_all("give kira bowcaster", "rule damage_model mm3e")
    fight = sins.fight("give foe bowcaster", encounter=sins.encounter(rulings={"crit_injury": True}))
    assert (fight.fight.rulings.mm3e, fight.fight.rulings.crit_injury) == (True, True)
    sins.call_off()
    assert not sins.party().into(sins.encounter()).fight.rulings.crit_injury
    sins.drop("house.yaml")
    assert sins.party().into(sins.encounter()).fight.rulings.crit_injury


def test_a_bad_file_among_several_takes_none_in(sins):
    with pytest.raises(BadInput, match="Nonesuch"):
        sins.take_in(
            [sins.write("a", {"name": "A"}), sins.write("b", {"name": "B", "weapons": ["Nonesuch"]})]
        )
    assert len(sins.shown()["party"]) == 2


def test_the_players_read_no_secret_and_nothing_undone(sins):
    spy = {"name": "Spy", "side": "party", "hidden": True, "injuries": 1}
    sins.fight("set foe dying", encounter=sins.encounter(spy, FOES["sins"]))
    sins.write_back(bring=["spy"])
    sins.do_all("rest 8 hours", "secret Doc is the mole.", "note Oops.", "undo")
    assert [word for word in ("Spy", "mole", "Oops") if word in sins.told()] == ["Spy", "mole"]
    assert [word for word in ("Spy", "mole", "Oops", "Foe") if word in sins.told(PARTY)] == []


def test_a_goal_still_means_the_same_enemy_when_a_dead_member_is_left_out_before_it(campaign):
    campaign.do("set kira dead")
    foe = FOES[campaign.game.key]
    listed = [{"name": "Kira", "side": "party", "player": True}, foe | {"name": "Boss"}, foe]
    campaign.fight("set boss dead", encounter=campaign.encounter(*listed, goals={"party": {"down": "Boss"}}))
    assert campaign.write_back().outcome == "won"
    assert [one["dead"] for one in campaign.shown()["party"]] == [True, False]


def test_one_who_never_arrived_goes_on_and_one_who_surrendered_is_asked_about(campaign):
    late = {"name": "Kira", "side": "party", "arrives": 9}
    campaign.fight("set doc surrendered", encounter=campaign.encounter(late, FOES[campaign.game.key]))
    asked = campaign.write_back().questions
    assert [(one.name, one.state, one.answer) for one in asked if one.member] == [
        ("Doc", "surrendered", "leave")
    ]
    assert [who.name for who in campaign.party().going] == ["Kira"]


@pytest.mark.parametrize("order", ["inject kick start into kira", "use patch on kira", "heal kira"])
def test_an_order_between_fights_is_carried_out(tmp_path, order):
    patch = {"name": "Patch", "when": "action", "range": 2, "affects": "friends", "do": "heal target for 2"}
    kira, doc = CHARACTERS["sla"]
    with Played.of(tmp_path, "sla", [kira, doc | {"flux": 3, "abilities": [patch]}]) as campaign:
        campaign.do("set kira hits 3")
        said = campaign.do_all(f"doc: {order}")
        assert f"hits 3 to {campaign.state('kira').hits}" in said
        assert "will" not in said


def test_first_aid_between_fights_takes_its_time_and_an_endless_order_is_refused(sla):
    sla.do_all("set doc skill paramedic 20", "set kira wounds 1")
    assert "a wound is stopped" in sla.do_all("doc: treat kira")
    assert sla.state("kira").wounds == 0 < sla.party().record.clock
    with pytest.raises(Refused, match="needs a fight"):
        sla.do("kira: overwatch 5,5")


def test_one_who_dies_after_the_last_shot_is_looted_and_takes_nothing(sins):
    sins.fight("set foe dead", "set kira dying", "set doc skill treatment -30", "set kira fort -30")
    summary = sins.finish(Choices())
    assert (changes(summary)["Kira"], summary.going) == (["dead"], ["Doc"])
    with pytest.raises(BadInput, match="Kira does not leave the field alive"):
        sins.finish(Choices(loot=[("kira", "blaster rifle")]))
    assert "gains Grenade" in changes(sins.write_back(loot=[("doc", "grenade")]))["Doc"]


@pytest.mark.parametrize("ending", ["set foe surrendered", "declare party"])
def test_a_prisoner_can_be_disarmed_and_does_not_fight_for_its_captors(campaign, ending):
    weapon = FOES[campaign.game.key]["weapons"][0]
    campaign.fight(ending)
    summary = campaign.write_back(bring=["foe"], loot=[("doc", weapon)])
    assert summary.going == ["Kira", "Doc"]
    assert f"gains {weapon}" in changes(summary)["Doc"]
    assert weapon not in [one.name for one in campaign.state("foe").weapons]
    met = campaign.fight(encounter=campaign.encounter({"name": "Other", "side": "gang"}))
    assert sorted(who.name for who in met.fight.combatants if not who.removed) == ["Doc", "Kira", "Other"]


def test_a_weapon_is_handed_on_even_from_the_dead_or_else_discarded(campaign):
    weapon = campaign.state("kira").weapons[0].name

    def holders():
        return [one["name"] for one in campaign.shown()["party"] if weapon in str(one["weapons"])]

    campaign.do_all("set kira dead", f"hand {weapon} from kira to doc")
    assert holders() == ["Doc"]
    assert campaign.do_all(f"discard {weapon} from doc") == f"Doc parts with {weapon}."
    assert holders() == []
    with pytest.raises(BadInput, match="hand THING from NAME to NAME"):
        campaign.do("hand doc a gun")


def test_a_daily_talent_that_is_spent_is_in_the_summary_and_needs_rest(tmp_path):
    prayer = {"name": "Prayer", "when": "swift action", "add": {"will": 1}, "uses": 2, "per": "day"}
    with Played.of(tmp_path, "sins", [{"name": "Kira", "abilities": [prayer]}]) as campaign:
        campaign.fight("kira: use prayer", "set foe dead")
        assert changes(campaign.write_back())["Kira"] == ["Prayer uses 2 to 1"]
        assert campaign.shown("kira")["rest_needed"] == 8 * 3600


def test_a_task_can_ask_for_a_skill_that_only_a_members_sheet_has(campaign):
    campaign.do("set kira skill juggling 8")
    show = campaign.encounter(tasks=[{"name": "Show", "skill": "juggling"}])
    campaign.fight(encounter=show)
    with OpenFight.open(campaign.path) as fight:
        said = fight.do("kira: work on show" + " now" * (campaign.game.key == "sla")).lines
    assert "+8 Juggling" in " ".join(said)


def test_files_that_cannot_be_added_leave_the_folder_as_it_was(sins, tmp_path):
    before = {path.name: path.read_bytes() for path in sins.folder.glob("*.yaml")}
    paths = [tmp_path / "tik.yaml", tmp_path / "kira.yaml"]
    for path in paths:
        path.write_text(f"{{system: sins, name: {path.stem}, weapons: [Spoon]}}")
    with pytest.raises(BadInput, match="Spoon"):
        add_files(sins, paths, overwrite=True)
    assert {path.name: path.read_bytes() for path in sins.folder.glob("*.yaml")} == before


def test_a_goal_that_names_a_member_who_sits_out_is_warned_of(campaign):
    people = [FOES[campaign.game.key], {"name": "Kira", "side": "party"}]
    hunt = campaign.encounter(*people, goals={"gang": {"down": "Kira"}, "party": {"survive": 3}})
    assert not [note for note in campaign.party().into(hunt).warnings if "goal" in note]
    campaign.do("away kira")
    (note,) = (note for note in campaign.party().into(hunt).warnings if "goal" in note)
    assert "The goal of gang names Kira, who will not be there." in note


def test_the_summary_lists_what_the_gm_set_on_armor_and_weapons(campaign):
    commands, listed = {
        "sins": (["set kira weapon grenade damage 1"], ["Grenade damage 6 to 1"]),
        "sla": (
            ["set kira head pv 0", "set kira weapon fen scope on"],
            ["head PV 5 to 0", "FEN 603 scope off to on"],
        ),
    }[campaign.game.key]
    campaign.fight(*commands)
    assert changes(campaign.write_back())["Kira"] == listed
