"""Making a fight ready for its triggers, after it is loaded and after each command. This is not compiled."""

from collections.abc import Iterator

from firefight.core.effects import effect_for
from firefight.core.names import fold
from firefight.core.state import Combatant, Effect, Fight, Tick
from firefight.core.terrain import NOTHING, Kind
from firefight.core.when_if_do import (
    ABOUT_A_DOOR,
    ABOUT_A_FEATURE,
    Among,
    Criterion,
    Fact,
    Instruction,
    key_of,
)


def prepare(fight: Fight) -> None:
    _find_features(fight)
    for task in fight.mission.tasks:
        task.ranks = [who.rank_in(task.skill) for who in fight.combatants]
    for who in fight.combatants:
        _make_room_for_effects(fight, who)


def criteria_in(fight: Fight) -> Iterator[Criterion]:
    for holder in (*fight.mission.goals, *fight.mission.events):
        yield from holder.criteria  # type: ignore[attr-defined]


def instructions_in(fight: Fight) -> Iterator[Instruction]:
    for event in fight.mission.events:
        yield from event.instructions


def _find_features(fight: Fight) -> None:
    """By name, since their numbers change when the map is redrawn."""
    for criterion in criteria_in(fight):
        if criterion.fact in ABOUT_A_FEATURE:
            kind = Kind.DOOR if criterion.fact == Fact.OPENED else Kind.ZONE
            criterion.number = _feature_called(fight, criterion.name, kind)
    for one in instructions_in(fight):
        if one.verb in ABOUT_A_DOOR:
            one.number = _feature_called(fight, one.text, Kind.DOOR)


def _feature_called(fight: Fight, name: str, kind: Kind) -> int:
    layout = fight.map.layout
    alike = (number for number, feature in enumerate(layout.features) if feature.kind == kind)
    return next((number for number in alike if fold(layout.names[number]) == fold(name)), NOTHING)


def _make_room_for_effects(fight: Fight, who: Combatant) -> None:
    """A compiled list cannot grow, so each effect that could be given is there already, with no time left."""
    who.effects = who.live_effects
    for effect in who.effects:
        effect.key = effect.key or (0 if effect.ends_on == Tick.USE else key_of(effect.label))
    for one in instructions_in(fight):
        is_for_others = one.group.among == Among.NAMED and not one.group.first <= who.index <= one.group.last
        if one.gives_an_effect and not (is_for_others or effect_for(who, one.key, one.number, one.condition)):
            who.effects.append(
                Effect(label=one.text, key=one.key, stat=one.number, condition=one.condition, left=0)
            )
