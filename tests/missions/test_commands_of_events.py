"""A command in a `do` does what the same words do at the table."""

import pytest

from firefight.app.games import SYSTEMS, game_for
from firefight.core.dice import Stream
from firefight.loading.triggers.command_forms import FORMS
from firefight.loading.triggers.scope import OF_ABILITIES
from tests.missions.kit import FALLEN, TASK, Mission, event, in_both_games, latecomer

# The last of each is the one compared. Those before it are typed.
SHARED = [
    ["note The lights fail, at once."],
    ["secret They know."],
    ["map set hatch open"],
    ["map set hatch locked"],
    ["map set hatch open", "map set hatch closed"],
    ["fire event Other"],
    ["cancel event Other"],
    ["declare watch the winner"],
    ["declare a draw"],
    ["reveal task Slice"],
    ["reveal goal of cell"],
    ["alert warden"],
    ["hide warden"],
    ["hide watch", "reveal guards"],
    ["remove guards"],
    ["remove ash"],
    ["effect guards Inspired +2 attack for 2 rounds"],
    ["effect ash Inspired +2 attack for 1 round"],
    ["effect cell Gassed"],
    ["effect cell Gassed until the end of the round"],
    ["effect ash Inspired +2 attack", "effect ash Inspired +1 attack for 2 rounds"],
    ["effect ash Inspired +2 attack", "clear ash Inspired"],
    ["set guards prone"],
    ["set birch prone for 1 round"],
    ["set guards prone", "clear guards prone"],
    ["set warden FALLEN"],
    ["set guards surrendered"],
    ["set watch tactic to cautious"],
    ["set watch morale 50"],
    ["side warden with cell"],
    ["place warden at 5,5"],
    ["add 2 guard at 12,8"],
    ["add warden named Captain to cell at 3,3 hidden"],
]
OWN = {
    "sins": [["damage guards rank 6"], ["set ash dazed"], ["set birch dying"], ["add stormtrooper at 5,5"]],
    "sla": [["damage guards for 6 pen 2 ad 1"], ["darkness 3"], ["set ash kneeling"]],
}
ONLY_IN_EVENTS = {"open": (True, False), "close": (False, False), "lock": (False, True)}


def outcome(fight, rounds):
    """What the GM could find of it, now and as its timers run out."""
    found = {}
    for round in rounds:
        fight.go_to_round(round)
        shown, state = fight.show(), fight.fight.snapshot().fight
        cards, door = {card["name"]: card for card in shown.pop("combatants")}, state.map.states[0]
        facts = shown | {"events": shown["events"][1], "door": (door.open, door.locked), "order": list(cards)}
        facts |= {"darkness": getattr(state, "darkness", 0)}
        for who in (who for who in state.combatants if who.name in cards):
            is_alert = who.alerted and who.name == "Warden"  # whoever arrives is, too
            facts |= {f"{who.name}: {key}": value for key, value in cards[who.name].items()}
            facts[who.name] = who.morale, is_alert
        found |= {(round, key): value for key, value in facts.items()}
    return found


@pytest.mark.parametrize(
    ("system", "commands"), [(system, one) for system in SYSTEMS for one in SHARED + OWN[system]], ids=str
)
def test_it_is_the_same_as_at_the_table(system, commands, monkeypatch):
    monkeypatch.setattr(Stream, "face", lambda self, sides: sides * 3 // 5)
    command = commands[-1].replace("FALLEN", FALLEN[system])
    top = {
        "tasks": [TASK | {"secret": True}],
        "goals": {"cell": {"done": "Slice", "reach": "Lift", "secret": True}},
    }
    typed, fired = (
        Mission(system, latecomer("Other"), events=[event([], do), event([], name="Other")], **top)
        for do in ("secret x", command)
    )
    for fight in (typed, fired):
        fight.do_all(*commands[:-1])
    before = outcome(typed, rounds=[1])
    said = typed.do(command)
    heard = fired.do("fire event alarm")
    if command.startswith(("note", "secret")):
        assert heard == f"Event: Alarm.\n{said}"
        assert fired.log(players=True) == typed.log(players=True)
    else:
        rounds = (1, 2, 3) if "round" in command or "dazed" in command else (1,)
        assert outcome(typed, rounds=[1]) != before
        assert outcome(fired, rounds) == outcome(typed, rounds)


@in_both_games
def test_every_command_that_a_do_takes_is_compared(system):
    """But for those that the table does not have, or has as actions."""
    forms = [*FORMS, *game_for(system).sheets.FORMAT.vocabulary.forms]
    others = ("heal", "tire", "smoke", "flux", "interrupt")
    compared = {commands[-1].split()[0] for commands in SHARED + OWN[system]}
    assert {form.verbs[0] for form in forms if form.topic != OF_ABILITIES} - compared <= {
        *ONLY_IN_EVENTS,
        *others,
    }


@in_both_games
@pytest.mark.parametrize("before", ["open", "closed", "locked"])
def test_a_door_works_by_itself_with_nobody_near(system, before):
    fight = Mission(system, events=[event([], f"{verb} Hatch", name=verb) for verb in ONLY_IN_EVENTS])
    for verb, state in ONLY_IN_EVENTS.items():
        fight.do_all(f"map set hatch {before}", f"fire event {verb}")
        assert (fight.door().open, fight.door().locked) == state


def test_an_event_heals_and_tires_in_sins():
    fight = Mission("sins", events=[event([], "heal ash", "tire ash")])
    fight.do_all("set ash injuries 2", "fire event alarm")
    assert (fight["Ash"].injuries, fight["Ash"].conditions) == (1, ["hindered", "fatigued"])


@in_both_games
def test_an_event_lays_smoke_for_a_time(system):
    fight = Mission(system, events=[event([], "smoke 2m at 5,0 for 1 round")])
    fight.do("fire event alarm")
    assert [one["at"] for one in fight.show()["hazards"]] == [[5, 0]]
    fight.go_to_round(3)
    assert fight.show()["hazards"] == []
