"""Random abilities, from each game's own vocabulary. Most that the reader refuses are simply drawn again."""

from firefight.app.games import game_for
from firefight.core.errors import BadInput
from firefight.loading.triggers.moments import MOMENTS
from tests.kit import snapshot
from tests.terrain.kit import any_map

GUNS = {"sins": ["Blaster Rifle", "Lightsaber", "Grenade"], "sla": ["FEN 603", "MAC Knife", "FEN AR"]}
DAMAGE = {"sins": "damage {} rank 4", "sla": "damage {} for 4 pen 3"}
POINTS = {"sins": {"hero_points": 2}, "sla": {"flux": 6, "drugs": ["Rush 2"]}}
TIMES = [
    "",
    "for 2 rounds",
    "until my next turn",
    "until the end of the round",
    "while kept up",
    "until used",
]


def _command(system, words, random):
    who = random.choice(["self", "target", "target", "nearest enemy", "friend"])
    stat, condition = random.choice(list(words.stats)), random.choice([*words.conditions, "Hexed", "Hexed"])
    return random.choice(
        [
            DAMAGE[system].format(who),
            f"set {who} {condition} {random.choice(TIMES)}",
            f"clear {who} {condition}",
            f"effect {who} Mark {random.choice(['+2', '-3'])} {stat} {random.choice(TIMES)} stacking",
            *(f"push {who} 3m", f"pull {who} 4m", f"attack {who}", f"heal {who}", f"reflect at {who}"),
            *("move self there", "smoke 3m for 2 rounds", f"disarm {who}", "inject Rush"),
        ]
    )


def _ability(system, name, random):
    words = game_for(system).sheets.FORMAT.vocabulary
    when = random.choice([*MOMENTS, *words.moments, *list(words.actions) * 2, "friend hit", "friend injured"])
    asked = random.choice([*words.conditions, *words.qualities, "Hexed", "a birch", "under my Mark"])
    of_attack = random.choice(
        [{"weapon": random.choice(GUNS[system])}, {"called shot": random.choice(list(words.parts))}]
    )
    does = [
        {"do": [_command(system, words, random) for _ in range(random.randint(1, 2))]},
        {"do": _command(system, words, random), "save": f"{random.choice(list(words.saves))} 14"},
        {"add": {random.choice(list(words.stats)): random.choice([-2, 3])}},
        random.choice(
            [{"reroll": True}, {"take the hit": True}, {"at most": random.choice(list(words.harms))}]
        ),
    ]
    maybe = [
        {
            "if": random.choice(
                [{"target": asked}, {"self": f"not {asked}"}, {"within": 8}, {"round": 2}, of_attack]
            )
        },
        {"uses": 2, "per": random.choice(["fight", "round"])},
        {"cost": 1},
        random.choice([{"area": 5}, {"cone": 9}]),
    ]
    made = {"name": name, "when": when, **random.choice(does)}
    made |= {"range": 12} if "friend" in when or (when in words.actions and random.random() < 0.7) else {}
    return made | {key: value for more in maybe if random.random() < 0.25 for key, value in more.items()}


def any_ability(system, name, random):
    while True:
        ability = _ability(system, name, random)
        gun = {"name": GUNS[system][0], "abilities": [ability]}
        people = [{"name": "A", "side": "a", "weapons": [gun]}, {"name": "B", "side": "b"}]
        try:
            snapshot({"system": system, "content": {"conditions": [{"name": "Hexed"}]}, "combatants": people})
        except BadInput:
            continue
        return ability


def any_encounter(system, random):
    hexed = {"name": "Hexed", "add": {"attack": -1}, "abilities": [any_ability(system, "Hex", random)]}
    people = [
        {
            "name": name,
            "side": "ab"[place % 2],
            "at": [random.choice([0, 2, 6, 11]), random.choice([0, 1, 6])],
            "weapons": [
                {"name": random.choice(GUNS[system]), "abilities": [any_ability(system, "Rune", random)]}
            ],
            "abilities": [any_ability(system, f"Knack {letter}", random) for letter in "AB"],
            **POINTS[system],
        }
        for place, name in enumerate(["Ash", "Birch", "Cedar", "Damson"])
    ]
    terrain = {"map": any_map(random)} if random.random() < 0.25 else {}
    return {"system": system, "content": {"conditions": [hexed]}, "combatants": people, **terrain}
