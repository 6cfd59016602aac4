"""Until someone hidden does something that can be perceived, the players' fight is the one without them."""

from random import Random

import pytest

from firefight import FirefightError
from firefight.app.commands.offers import offers
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.core.dice import Stream
from firefight.core.triggers.victory import is_over
from firefight.core.viewer import Role, Viewer
from tests.kit import snapshot

KIT = {
    "sins": {"armor": 8, "weapons": ["Blaster Pistol", "Grenade", "Lightsaber"]},
    "sla": {"armor": "HARD", "skills": {"Pistol": 4}, "weapons": ["FEN 603", "Knife"]},
}
SPOTS = [[0, 1], [1, 0], [5, 0], [6, 1], [30, 0]]


def fights(system, random):
    def someone(name, side, at, rank, **more):
        return {
            "name": name,
            "side": side,
            "at": at,
            **KIT[system],
            **({"initiative": rank} if system == "sins" else {}),
            **more,
        }

    seen = [someone("Ash", "a", [0, 0], 9, player=True), someone("Birch", "b", [6, 0], 5)]
    lurker = someone("Lurker", "b", random.choice(SPOTS), random.choice([1, 7]), hidden=True)
    if system == "sins" and random.random() < 0.4:
        seen.append(
            {
                "name": "Bike",
                "template": "Speeder Bike",
                "side": "b",
                "at": [9, 0],
                "initiative": 2,
                "empty": True,
            }
        )
        lurker = {key: value for key, value in lurker.items() if key != "at"} | {
            "aboard": "Bike",
            "station": "pilot",
        }
    return [
        OpenFight.start(snapshot({"system": system, "combatants": cast}), seed=1)
        for cast in (seen, [*seen, lurker])
    ]


def offered(fight):
    now = fight.snapshot()
    player, ash = Role(player=0), now.find("Ash")
    targets = (None, *Viewer(now.fight, player).visible())
    return [offer.as_json() for target in targets for offer in offers(now, player, ash, target)]


def tried(fight, command):
    """As Ash's player, after which the GM passes for everyone else."""
    try:
        said = fight.do(command, player=0).lines
    except FirefightError as error:
        return str(error)
    while (now := fight.snapshot().fight).turn > 0 and not is_over(now):
        fight.do("next")
    return said


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("system", SYSTEMS)
def test_someone_hidden_who_does_nothing_changes_nothing_for_the_players(system, seed, monkeypatch):
    random = Random(seed)
    # The hidden roll dice too, so the two fights stay in step only if every die shows the same.
    monkeypatch.setattr(Stream, "face", lambda self, sides: sides * 3 // 5)
    alone, watched = fights(system, random)
    for _ in range(12):
        choices = offered(alone)
        assert offered(watched) == choices
        command = random.choice(["next", *(choice["command"] for choice in random.sample(choices, 3))])
        said = tried(alone, command)
        if is_over(alone.snapshot().fight) or command.startswith("board"):  # which would find any rider
            return
        heard = tried(watched, command)
        assert heard == said or not isinstance(said, str), command
        assert watched.show(players=True) == alone.show(players=True), command
        told = (
            [line for entry in fight.log(players=True) for line in entry.lines] for fight in (alone, watched)
        )
        assert next(told) == next(told), command
