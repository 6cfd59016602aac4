import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from firefight.core.errors import BadInput
from firefight.core.lines import Line, phrase
from firefight.core.viewer import PARTY, Viewer
from firefight.posts.events import events, told
from firefight.posts.layout import Block, messages
from firefight.posts.markup import MARKUPS
from firefight.posts.post import count_as_posted, write_post
from tests.kit import Scripted, firefight
from tests.sins.kit import standoff
from tests.sla import kit as sla


def post(fight, format="text", peek=False, **options):
    written = write_post(fight.fight, format, **options)
    if written.bookmark and not peek:
        count_as_posted(fight.fight, written.bookmark)
    return "\n".join(written.messages)


def duel(*others, **target):
    return standoff(*others, attacker={"player": True}, target=target, metres=50)


def three_rounds():
    fight = duel()
    fight.do_all("note first", "next", "next", "note second", "next", "next", "note third")
    return fight


def test_a_post_has_the_round_the_named_modifiers_the_status_and_who_is_up():
    fight = duel(armor=2)
    fight.do("attack Target", dice=[15, 10])
    lines = post(fight).splitlines()
    assert lines[0] == "Round 1"
    assert lines[1].startswith("Attacker shoots Target: d20 [15 entered] -2 range = 13, hit.")
    assert lines[2:] == [
        "",
        "Status in round 1",
        "Attacker (a): at 0,0",
        "Target (b): injuries 1, dazed (1 turn), at 50,0",
        "",
        "Attacker is up (Move).",
    ]


def test_a_post_of_a_game_with_phases_gives_them_and_keeps_an_enemys_hits_back():
    fight = sla.standoff(attacker={"player": True})
    fight.do("next")
    post(fight)
    fight.do_all("note quiet", "next")
    lines = [line for line in post(fight).splitlines() if line]
    assert lines[:6] == [
        "Round 1, phase 2",
        "quiet",
        "Attacker does nothing.",
        "Status in round 1, phase 3",
        "Attacker (a): hits 11, at 0,0",
        "Target (b): at 10,0",
    ]


def test_a_post_starts_where_the_last_ended():
    fight = duel()
    fight.do("note old")
    assert "old" in post(fight)
    fight.do("note new")
    assert post(fight).startswith("Round 1\nnew\n")
    assert not write_post(fight.fight).news


def test_each_format_keeps_its_own_place():
    fight = duel()
    fight.do("note old")
    assert all("old" in post(fight, format) for format in ("text", "discord", "rpol"))
    fight.do("note new")
    assert all("old" not in post(fight, format) for format in ("text", "discord", "rpol"))
    assert "old\nnew" in post(fight, "bbcode")


@pytest.mark.parametrize("kept", ["0 2", '[{"format": "text", "through": 99999999999999999999}]'])
def test_a_place_that_cannot_be_read_starts_the_post_from_the_beginning(kept):
    fight = three_rounds()
    with fight.fight.file.writing():
        fight.fight.file.keep("posted", kept)
    assert "first" in post(fight)


def test_a_round_in_which_the_players_saw_nothing_gets_no_heading():
    fight = duel()
    fight.do_all("next", "next", "secret tiptoes", "next", "next", "note at last", "next", "next")
    assert post(fight).startswith("Round 3\nat last\n\nStatus in round 4\n")


def test_a_note_cannot_pass_for_the_start_of_a_round():
    fight = duel()
    fight.do_all("note Round 7.", "note after")
    assert post(fight, rounds="1").startswith("Round 1\nRound 7.\nafter\n")


def test_an_enemys_initiative_is_left_out_as_it_would_say_nothing():
    two = [{"name": "Kira", "player": True}, {"name": "Guard"}]
    fight = Scripted({"system": "sins", "combatants": two}, dice=[12, 3])
    assert post(fight).startswith("Kira rolls initiative: d20 [12 entered].\n\nStatus in round 1\n")


def test_looking_or_choosing_rounds_does_not_count_as_a_post():
    fight = three_rounds()
    looked = post(fight, peek=True)
    post(fight, rounds="all")
    assert post(fight) == looked


def test_the_last_post_can_be_written_again_even_after_an_empty_one():
    fight = three_rounds()
    post(fight)
    fight.do("note fourth")
    last = post(fight)
    post(fight)
    assert post(fight, again=True) == last


def test_posting_is_not_a_step_and_makes_no_view_stale():
    fight = three_rounds()
    before = fight.fight.head()
    post(fight)
    assert fight.fight.head() == before


def test_undoing_what_was_posted_makes_a_correction_that_does_not_repeat_it():
    fight = duel()
    fight.do_all("note stands", "note slip")
    post(fight)
    fight.do_all("undo", "note mended")
    corrected = post(fight)
    assert corrected.startswith("Correction\n")
    assert "Play resumes after: stands\n\nRound 1\nmended" in corrected
    assert "slip" not in corrected
    assert "Correction" not in post(fight)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["note a"], ["undo", "redo"]),
        (["note a", "secret b"], ["undo"]),
        (["note a"], ["note b", "undo"]),
    ],
)
def test_an_undo_that_changes_nothing_the_players_read_is_not_news(before, after):
    fight = duel()
    fight.do_all(*before)
    post(fight)
    fight.do_all(*after)
    assert not write_post(fight.fight).news


def test_what_is_redone_after_a_correction_is_posted_again():
    fight = duel()
    fight.do("note back")
    post(fight)
    fight.do("undo")
    post(fight)
    fight.do("redo")
    assert post(fight).startswith("Round 1\nback")


@pytest.mark.parametrize(
    ("rounds", "notes"),
    [("2", "second"), ("1-2", "first second"), ("2-", "second third"), ("all", "first second third")],
)
def test_a_range_holds_those_rounds_alone(rounds, notes):
    lines = post(three_rounds(), rounds=rounds).splitlines()
    assert [line for line in lines if line in ("first", "second", "third")] == notes.split()


def test_a_range_cuts_into_a_command_that_ran_for_many_rounds():
    fight = duel(speed=0)  # or the unarmed target would leave
    fight.fight.do("auto all", dice=[1] * 8)
    headings = [line for line in post(fight, rounds="2-3").splitlines() if line.startswith("Round")]
    assert headings == ["Round 2", "Round 3"]


@pytest.mark.parametrize("rounds", ["0", "4", "3-2", "two", "", "1,2"])
def test_rounds_that_there_are_not_are_refused(rounds):
    with pytest.raises(BadInput):
        post(three_rounds(), rounds=rounds)


@pytest.mark.parametrize("format", MARKUPS)
def test_no_secret_reaches_a_post(format):
    sniper = {"name": "Sniper", "side": "lurkers", "hidden": True, "at": [77, 0]}
    fight = duel(sniper, name="Inquisitor", alias="Robed Figure", armor=13)
    fight.do("attack Inquisitor", dice=[15, 10])
    fight.do_all("secret ambush", "next", "next")
    assert fight.turn == "Sniper"
    written = post(fight, format)
    assert "Robed Figure" in written
    assert "Over to the GM." in written
    for secret in ("Sniper", "lurkers", "77", "Inquisitor", "ambush", "armor"):
        assert secret not in written


def test_discord_messages_are_cut_between_events():
    fight = duel()
    notes = [f"Event {number} {'x' * 300}" for number in range(20)]
    fight.do_all(*(f"note {note}" for note in notes))
    written = write_post(fight.fight, "discord").messages
    assert len(written) == 4
    assert all(len(message) <= 2000 for message in written)
    assert [line for message in written for line in message.splitlines() if "Event" in line] == notes


def test_rpol_messages_fit_its_limit():
    written = messages([Block("item", "x" * 500)] * 150, MARKUPS["rpol"], MARKUPS["rpol"].limit)
    assert [len(message) <= 51_200 for message in written] == [True, True]


def test_a_heading_stays_with_its_first_line():
    blocks = [Block("item", "a" * 150), Block("heading", "Round 2"), Block("item", "b" * 150)]
    assert messages(blocks, MARKUPS["text"], 200) == ["a" * 150, "Round 2\n" + "b" * 150]


@pytest.mark.parametrize("letter", ["*", "\N{SKULL}", "@"])
def test_an_event_too_long_for_a_message_is_cut_without_breaking_an_escape(letter):
    written = messages([Block("bold", letter * 500)], MARKUPS["discord"], 200)
    assert all(len(message.encode("utf-16-le")) <= 400 for message in written)
    inside = "".join(line[2:-2] for message in written for line in message.splitlines())
    assert inside == MARKUPS["discord"].escape(letter * 500)


def test_the_command_remembers_its_last_post_in_the_file(tmp_path):
    fight = three_rounds()
    fight.fight.save_as(path := tmp_path / "a.fight")
    assert "third" in firefight("post", path, "--format", "bbcode", "--json").json["messages"][0]
    empty = firefight("post", path, "--format", "BBCode")
    assert "third" not in empty.stdout
    assert "--again" in empty.stderr
    assert firefight("post", path, "--format", "html").returncode == 2


def test_a_post_after_the_last_shot_says_so_and_not_who_is_up():
    fight = duel()
    fight.do("set Target dead")
    assert post(fight).splitlines()[-1] == "The fight is over."


def test_a_post_keeps_back_that_a_hidden_side_has_won():
    fight = duel()
    fight.do_all("hide Target", "set Attacker dead")
    assert "fight is over" not in post(fight)


def test_what_one_combatant_does_at_a_stretch_is_one_line_that_names_it_once():
    players = Viewer(duel().fight.snapshot().fight, PARTY)
    attacker, target = players.fight.combatants
    said = [
        ("{} kneels.", attacker),
        ("{} aims at {}.", attacker, target),
        ("{} is Dazed.", attacker),
        ("{} runs.", target),
    ]
    step = SimpleNamespace(id=1, undone=False, round=0, lines=[Line([phrase(*words)]) for words in said])
    assert [block.text for block in told(list(events([step], players)))] == [
        "Attacker kneels. Aims at Target.",
        "Attacker is Dazed.",
        "Target runs.",
    ]


def sla_post(fight, word):
    return [line for line in post(fight).splitlines() if word in line]


def test_a_run_of_many_phases_is_told_where_it_ends():
    fight = sla.standoff(attacker={"player": True, "phases": [1, 2, 3, 4, 5]})
    fight.do_all("attacker: run to 0,30", "next", "next", "next")
    assert fight.log(players=True).count("runs to") > 2
    assert sla_post(fight, "runs to") == [f"Attacker runs to 0,{fight['Attacker'].at[1]:g}."]


def test_a_runner_is_told_of_where_it_is_shot_and_its_wound_shares_the_shots_line():
    fight = sla.standoff(attacker={"player": True, "phases": [1, 2, 3, 4, 5]})
    fight.do_all("target: run to 10,30", "next", "next")
    shot_at = fight["Target"].at[1]
    fight.do("attacker: attack target now", dice=[10, 10])
    fight.do_all("next", "next")
    first, shot, last = [line for line in sla_post(fight, "Target") if "Target (b)" not in line][:3]
    assert first == f"Target runs to 10,{shot_at:g}."
    assert "a hit. Target takes 1 wound" in shot
    assert last == f"Target runs to 10,{fight['Target'].at[1]:g}."


def test_a_note_that_reads_like_a_stride_is_never_left_out():
    fight = sla.standoff(attacker={"player": True})
    fight.do_all("note Attacker runs to 1,1.", "note Attacker runs to 2,2.", "note {} {} to {},{}")
    assert "Attacker runs to 1,1.\nAttacker runs to 2,2.\n{} {} to {},{}" in post(fight)


def test_a_post_counts_up_to_where_it_was_written_and_no_further():
    fight = three_rounds()
    written = write_post(fight.fight)
    fight.do("note meanwhile")
    for _ in range(2):
        count_as_posted(fight.fight, written.bookmark)
    assert post(fight, peek=True).splitlines()[:2] == ["Round 3", "meanwhile"]
    assert "first" in post(fight, again=True)
    with pytest.raises(BadInput, match="no such step"):
        count_as_posted(fight.fight, msgspec.structs.replace(written.bookmark, through=99))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a disk that is always full")
@pytest.mark.parametrize("sink", ["full disk", "closed pipe"])
def test_a_post_that_could_not_be_printed_does_not_count(tmp_path, sink):
    fight = three_rounds()
    fight.fight.save_as(path := tmp_path / "a.fight")
    reading, writing = os.pipe()
    os.close(reading)
    with Path("/dev/full").open("wb") as full, os.fdopen(writing, "wb") as pipe:
        command = [sys.executable, "-m", "firefight", "post", path]
        ended = subprocess.run(command, stdout=full if sink == "full disk" else pipe, stderr=subprocess.PIPE)
    said = b"The post is not complete, and does not count as posted: No space left on device.\n"
    assert (ended.returncode, ended.stderr) == ((2, said) if sink == "full disk" else (1, b""))
    assert "first" in post(fight)
