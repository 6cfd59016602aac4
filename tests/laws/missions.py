"""A random mission for a random encounter, by a seed."""

from tests.terrain.kit import any_point

_ANYWHERE = [
    "effect {who} Gassed -2 attack for 2 rounds",
    "effect {side} Marked until the end of the round",
    "clear {who} Gassed",
    "set {who} prone for 1 round",
    "set {who} surrendered",
    "set {side} tactic cautious",
    "set {side} morale 50",
    "alert {side}",
    "hide {who}",
    "reveal {who}",
    "remove {who}",
    "side {who} with {side}",
    "place {who} at 3,3",
    "fire event {event}",
    "cancel event {event}",
    "reveal task Job",
    "declare {side}",
    "add {who} at 9,9",
]
_ON_A_MAP = ["open Door 1", "lock Door 2", "close Door 1"]
_IN_A_GAME = {"sins": ["damage {who} rank 4"], "sla": ["damage {who} for 5 pen 3", "darkness 2"]}
_SKILLS = {"sins": "treatment", "sla": "Paramedic"}
_EVENTS = ["Alarm", "Collapse"]


def with_a_mission(encounter, random):
    system, people, has_map = encounter["system"], encounter["combatants"], "map" in encounter
    zone = "smoke" if has_map and "smoke" in encounter["map"]["zones"][0] else "zone"

    def filled(text):
        who, side, event = random.choice(people)["name"], random.choice("ab"), random.choice(_EVENTS)
        return text.format(who=who, side=side, event=event)

    def conditions():
        parts = [{field: random.randint(1, 5)} for field in ("round", "survive", "by")]
        parts += [{field: filled("{who}")} for field in ("down", "falls", "protect", "capture", "seen")]
        parts += [{"done": "Job"}, {"after": filled("{event}")}, {"before": filled("{event}")}]
        if has_map:
            parts += [{"reach": zone}, {"entered": zone}, {"hold": zone, "rounds": 2}]
            parts += [{"opened": "Door 1"}, {"bring_to": zone, "who": filled("{who}")}]
        options = (random.sample(parts, random.randint(1, 2)) for _ in range(random.randint(1, 2)))
        return [{field: value for part in option for field, value in part.items()} for option in options]

    def event(name):
        do = [filled(one) for one in random.sample(_ANYWHERE + _IN_A_GAME[system] + _ON_A_MAP * has_map, 3)]
        repeats = random.random() < 0.3 and not any(one.startswith("add") for one in do)
        timing = {"delay": random.choice([0, 0, 1]), **({"every": 2} if repeats else {})}
        return {"name": name, "when": conditions(), "do": do, **timing}

    late = [one | {"arrives": random.choice([1, 2, 3, *_EVENTS])} for one in people[2:]]
    task = {"name": "Job", "at": list(any_point(random, 8)), "skill": _SKILLS[system], "successes": 2}
    return encounter | {
        "combatants": people[:2] + late,
        "tasks": [task | {"secret": random.random() < 0.3}],
        "goals": {side: conditions() for side in random.sample("ab", random.randint(0, 2))},
        "events": [event(name) for name in _EVENTS],
        "surprised": random.choice([[], [], ["b"]]),
    }
