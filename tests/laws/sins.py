"""What the laws need to know about Sins."""

from contextlib import contextmanager
from unittest.mock import patch

from hypothesis import strategies as st

from firefight.games.sins import engine
from firefight.games.sins.actions.kinds import why_not
from firefight.games.sins.tactics import routine

TALENTS = [
    "deflect",
    "rage",
    "quick draw",
    "force boost 2",
    "force healing",
    "dedicated healer",
    "improved grab",
]
WEAPONS = [
    "Blaster Pistol",
    "Blaster Rifle",
    "Lightsaber",
    "Grenade",
    "Heavy Repeating Blaster",
    "Rocket Launcher",
    "Proton Cannon",
]
VEHICLES = [
    "Speeder Bike",
    "Airspeeder",
    "AT-ST",
    "AT-AT",
    "X-wing",
    "Y-wing",
    "TIE Fighter",
    "Imperial Star Destroyer",
]

characters = st.fixed_dictionaries(
    {
        "agi": st.integers(-1, 4),
        "armor": st.integers(0, 6),
        "size": st.sampled_from(["small", "medium", "large"]),
        "cover": st.sampled_from(["none", "light", "total"]),
        "medpacs": st.integers(0, 2),
        "hero_points": st.integers(0, 1),
        "skills": st.fixed_dictionaries({"treatment": st.integers(0, 10), "pilot": st.integers(0, 10)}),
        "traits": st.lists(st.sampled_from(TALENTS), max_size=3, unique=True),
        "conditions": st.lists(st.sampled_from(["dazed", "staggered", "prone", "dying"]), max_size=1),
        "weapons": st.lists(st.sampled_from(WEAPONS), max_size=2, unique=True).map(
            lambda names: [{"name": name, "attack": 5, "uses": 3} for name in names]
        ),
    }
)
vehicles = st.fixed_dictionaries(
    {"template": st.sampled_from(VEHICLES), "empty": st.sampled_from([False, False, True])}
)
combatants = st.one_of(characters, characters, vehicles)

top_level = st.fixed_dictionaries(
    {
        "rulings": st.fixed_dictionaries(
            {},
            optional={
                "damage_model": st.just("mm3e"),
                "scale_table": st.just("printed"),
                "shields": st.just("first_hit"),
                "natural_twenty_as": st.just(20),
            },
        )
    }
)


@contextmanager
def checking_the_tactic():
    """Inside this, a move by the tactic that the table would refuse fails the test."""
    take = engine.take

    def checked(fight, actor, action, table):
        assert fight.turn == actor.index
        assert why_not(fight, actor, action) is None, action
        take(fight, actor, action, table)

    with patch.object(engine, "take", checked), patch.object(routine, "take", checked):
        yield
