"""What the laws need to know about SLA."""

from contextlib import contextmanager
from unittest.mock import patch

from hypothesis import strategies as st

from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.state import Do
from firefight.games.sla.tactics import autoplay, policy

WEAPONS = [
    {"name": "FEN 603", "ammo": ["standard 1", "AP 1"], "traits": ["ir sight"]},
    {"name": "BLA 046M", "spare_clips": 0},
    {"name": "FEN 706"},
    {"name": "Grenade", "rounds": 2},
    {"name": "Power Claymore"},
    {"name": "Claws", "skill": "Unarmed Combat", "damage": 2, "range": "close", "traits": ["natural"]},
]
SKILLS = ["Pistol", "Auto/Support", "Throw", "Blade 2-H", "Paramedic", "Blast", "Gymnastics"]

combatants = st.fixed_dictionaries(
    {
        "race": st.sampled_from(["Ebon", "Stormer", "Wraith Raider"]),
        "str": st.integers(5, 9),
        "dex": st.sampled_from([9, 2, 5, 10]),
        "armor": st.sampled_from(["Padquil Flak", "Body Armour", "HARD"]),
        "wounds": st.integers(0, 2),
        "cover": st.integers(0, 3),
        "posture": st.sampled_from(["standing", "running", "kneeling", "prone"]),
        "skills": st.fixed_dictionaries(dict.fromkeys(SKILLS, st.sampled_from([4, 0, 7]))),
        "drugs": st.lists(st.sampled_from(["Kick Start", "Rush"]), max_size=2, unique=True),
        "weapons": st.lists(st.sampled_from(WEAPONS), max_size=3, unique_by=str),
    }
)

top_level = st.fixed_dictionaries(
    {
        "darkness": st.integers(0, 5),
        "rulings": st.fixed_dictionaries(
            {},
            optional={
                "aim_limits": st.just("prose"),
                "sprint_harder_to_hit": st.just(True),
                "bleed_every": st.just(1),
            },
        ),
    }
)


@contextmanager
def checking_the_tactic():
    """Inside this, an order that the tactic thinks of and then has to take back fails the test."""

    def checked(fight, who, order):
        assert why_not(fight, who, order) is None, order

    def decide(fight, who):
        policy.decide(fight, who)
        if who.order.kind != Do.NOTHING:
            checked(fight, who, who.order)

    with patch.object(policy, "why_not", checked), patch.object(autoplay, "decide", decide):
        yield
