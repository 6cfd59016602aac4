"""Building a character by answering questions."""

from ruamel.yaml import YAML

STATS = ["7", "9", "", "", "", ""]
NO_BACKGROUND = ["", "", "", ""]  # the usual SCL, and no disadvantages, phobias or advantages
TO_SKILLS = ["Vex", "", "", *NO_BACKGROUND, *STATS]
NO_GEAR = ["", "", "", "", "", ""]
PLAIN = [*TO_SKILLS, "", "media", *NO_GEAR]


def saved(folder, name="vex.yaml"):
    return YAML(typ="safe").load(folder / name)


def test_the_saved_file_passes_the_check(run, tmp_path):
    skills = ["pis 4, auto/support 3", "paramedic 1, hide 2", "hide 0", ""]
    gear = ["", "", "body", "fen 603", "laser", "", "mac", "club", "-club", "", "kick start 2", "", ""]
    done = run(
        "character", "--ask-all", typed=["sla", *TO_SKILLS, *skills, "strike", "blade 1", *gear, "", ""]
    )
    assert done.status == 0 and "Saved vex.yaml" in done.out
    assert saved(tmp_path)["weapons"] == [
        {"name": "FEN 603", "traits": ["laser sight"], "spare_clips": 2},
        {"name": "MAC Knife"},
    ]
    sheet = run("character", "vex.yaml", "--json").json
    assert (sheet["points_left"], sheet["skills"]["Pistol"], sheet["warnings"]) == (253, 5, [])


def test_an_answer_that_breaks_a_rule_is_asked_again(run, tmp_path):
    stats = ["11", "x", "10", "10", "6", "", "", "", ""]
    typed = ["", "Vex", "elf", "", "", *NO_BACKGROUND, *stats, "rifle 8", "", "media"]
    done = run(
        "character",
        "--ask-all",
        "v.yaml",
        "--new",
        "sla",
        "--rule",
        "points=30",
        typed=[*typed, *NO_GEAR, ""],
    )
    for said in ("Name is needed", "'elf'", "maximum of 10", "not a whole number", "20 over", "Rifle 8"):
        assert said in done.err
    file = saved(tmp_path, "v.yaml")
    assert (file["str"], file["dex"], file["rulings"]) == (10, 6, {"points": "30"})


def test_an_ebon_is_asked_for_the_ebb_and_cannot_overspend(run, tmp_path):
    background = ["12", "9a", "debt 2", "", "agora 3", "claustro 1", "", "ambi 1", ""]
    training = ["", "blast 3, protect 5", "", "2", "media"]
    goods = ["", "", "crack", "deathsuit", "ga47", "none", "", "", "", "cellphone"]
    typed = ["Zoe", "ebon", "", *background, *STATS, *training, *goods, "", ""]
    done = run("character", "--ask-all", "--new", "sla", typed=typed)
    for said in ("'12' is not an SCL", "Nobody has both", "1,500c over the budget"):
        assert said in done.err
    assert "750 credits left" in done.out and "laser sight (5c)" in done.out
    sheet = run("character", "zoe.yaml", "--json").json
    assert (sheet["scl"], sheet["armor"], sheet["flux"]) == ("9A", "Medium Deathsuit", 12)
    assert (sheet["points_left"], sheet["phobias"]) == (312 - 10 - 30 - 21 - 10, {"Agoraphobia": 3})


def test_going_back_changes_the_last_answer(run, tmp_path):
    run("character", "--ask-all", "--new", "sla", typed=["Vix", "<", *PLAIN, "", ""])
    assert saved(tmp_path)["name"] == "Vex"


def test_a_change_that_spoils_the_sheet_must_be_mended_before_saving(run, tmp_path):
    changes = ["str", "10", "race", "ebon", "", "str", "9", "package", "kick", "pole"]
    done = run("character", "--ask-all", "--new", "sla", typed=[*PLAIN, *changes, "", ""])
    file = saved(tmp_path)
    assert "over the Ebon maximum" in done.err
    assert (file["race"], file["str"], file["close_combat_skill"]) == ("Ebon", 9, "Pole-arm")


def test_a_file_in_the_way_is_kept_and_the_character_is_not_lost(run, write, tmp_path):
    write("vex.yaml", "precious")
    assert run("character", "vex.yaml", "--new", "sla").status == 2
    run("character", "--ask-all", "--new", "sla", typed=[*PLAIN, "", "", "", "no/such/folder", "", "other"])
    assert (saved(tmp_path), saved(tmp_path, "other.yaml")["name"]) == ("precious", "Vex")


def test_stopping_early_saves_nothing(run, tmp_path):
    done = run("character", "--ask-all", "--new", "sla", typed=["Vex"])
    assert (done.status, list(tmp_path.iterdir())) == (2, []) and "nothing was saved" in done.err


def test_the_groups_content_is_offered_and_named_in_the_file(run, write):
    house = write("house.yaml", "{races: [{name: Neophron}]}")
    run(
        "character", "--ask-all", "--new", "sla", "--content", house, typed=["Vex", "neo", *PLAIN[2:], "", ""]
    )
    assert "Neophron" in run("character", "vex.yaml").out


def test_the_same_questions_build_a_sins_character(run):
    numbers = ["3", "3", "", "", "4", "", "", "", "", "1", "7", ""]
    rest = ["athl 6", "", "improved init 2", "3", "vibro", "7", "gren", "", "", "", "", "", "", "", "", ""]
    run("character", "--ask-all", "t.yaml", "--new", "sins", typed=["Tarrok", "wook", "", *numbers, *rest])
    sheet = run("character", "t.yaml", "--json").json
    assert (sheet["numbers"]["Toughness"], sheet["skills"]) == ("+7", {"athletics": 6})
    assert "Burst 2, 1 left" in run("character", "t.yaml").out
