"""Random fights of any game, played by random commands. A game joins by adding a module like `sins.py`."""

from importlib import import_module
from random import Random

from hypothesis import strategies as st

from firefight.app.commands.offers import offers
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.fights import OpenFight
from firefight.core.commands.grammar import Clauses, Keyword
from firefight.core.errors import FirefightError
from firefight.core.viewer import GM, Viewer
from tests.kit import snapshot
from tests.laws.missions import with_a_mission
from tests.terrain.kit import any_map

NAMES = ["Ash", "Birch", "Cedar", "Damson", "Elm"]
TACTICS = ["sensible", "sensible", "trade", "aggressive", "cautious"]
# For slots that suggest nothing by themselves.
FILLERS = ["2", "1", "+2", "-3 smoke", "3,4", "0,5 9,5", "3m", "5 minutes", "Ash", "on", "x"]
_TOO_LONG = ("auto all", "auto fight")


def about(system):
    return import_module(f"tests.laws.{system}")


@st.composite
def encounters(draw, system):
    people = [
        {
            "name": name,
            "side": "ab"[place % 2],
            "player": place == 0,
            "at": draw(st.lists(st.sampled_from([0, 1, 2, 6, 15]), min_size=2, max_size=2)),
            "tactic": draw(st.sampled_from(TACTICS)),
            "morale": draw(st.sampled_from([0, 0, 50])),
            **draw(about(system).combatants),
        }
        for place, name in enumerate(NAMES[: draw(st.integers(2, len(NAMES)))])
    ]
    terrain = draw(st.none() | st.integers(0, 999).map(lambda seed: {"map": any_map(Random(seed))})) or {}
    encounter = {"system": system, "combatants": people, **terrain, **draw(about(system).top_level)}
    seed = draw(st.none() | st.integers(0, 999))
    return encounter if seed is None else with_a_mission(encounter, Random(seed))


def start(data, system):
    return OpenFight.start(snapshot(data.draw(encounters(system))), seed=data.draw(st.integers(0, 999)))


def choices(fight, random):
    """What the table offers whoever is up, at a random target or at none."""
    now = fight.snapshot()
    turn, viewer = now.fight.turn, Viewer(now.fight)
    if turn < 0:
        return []
    found = offers(now, GM, now.fight.combatants[turn], random.choice([None, *viewer.visible()]))
    return [offer.as_json() for offer in found]


def commands_on_offer(fight, random):
    """Those of `choices`, without the odds that would be most of a law's time."""
    now = fight.snapshot()
    turn, viewer = now.fight.turn, Viewer(now.fight)
    if turn < 0:
        return []
    actor, target = now.fight.combatants[turn], random.choice([None, *viewer.visible()])
    return [viewer.words(choice.command) for choice in now.game.engine.choices(now.fight, actor, target)]


def any_command(fight, random):
    kind = random.random()
    offered = commands_on_offer(fight, random) if kind < 0.35 else []
    if offered:
        return random.choice(offered)
    if kind < 0.55:
        return random.choice(["auto", "auto", "next"])
    return any_form(fight.trial_call(), random)


def any_form(call, random):
    prefix = random.choice(["", "", "force ", f"{random.choice(NAMES)}: ", f"force {random.choice(NAMES)}: "])
    command = " ".join(_words(call, random.choice(forms_of(call.game)).items, random))
    return "auto" if command in _TOO_LONG else prefix + command


def play(fight, random, commands):
    """Yields each command with the error that it raised, if any, once it has been tried."""
    for _ in range(commands):
        command = any_command(fight, random)
        try:
            yield command, None if fight.do(command).saved else "asked"
        except FirefightError as error:
            yield command, error


def _words(call, items, random):
    for item in items:
        if isinstance(item, Keyword):
            yield random.choice(item.spellings)
        elif isinstance(item, Clauses):
            for option in item.options:
                if random.random() < 0.4:
                    yield from _words(call, option, random)
        else:
            yield _filled(call, item, random)


def _filled(call, name, random):
    slot = slots_of(call.game)[name]
    try:
        options = list(slot.suggest(call))
    except (FirefightError, KeyError):
        options = []
    for text in [*random.sample(options, min(1, len(options))), *random.sample(FILLERS, len(FILLERS))]:
        try:
            if slot.takes(text):
                call.found[name] = slot.read(call, text)
                return text
        except (FirefightError, KeyError):
            continue
    return "x"
