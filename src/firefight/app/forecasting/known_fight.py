"""The fight that a side plans for. The players' has none of the GM's secrets in it."""

from dataclasses import replace

from firefight.analysis.plans.decisions import FORGET, tell
from firefight.analysis.tally import party_of
from firefight.app.commands.combatants import remove
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.redrawing import redraw
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.party_sight import has_a_party
from firefight.core.space.layouts import Placing, placings
from firefight.core.space.sightings import is_tracked, look_around
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import NOTHING, FeatureState
from firefight.core.triggers.preparing import prepare
from firefight.core.triggers.victory import is_over
from firefight.core.viewer import PARTY, Viewer
from firefight.core.when_if_do import ABOUT_A_FEATURE


def is_the_players(fight: Fight, side: int) -> bool:
    return any(who.side == side for who in party_of(fight))


def is_blind(known: Fight, side: int) -> bool:
    """Whether the side knows of no enemy to plan against."""
    return is_over(known) or not any(
        who.side != side and (who.acts or who.awaited) for who in known.combatants
    )


def as_known_to(snapshot: Snapshot, side: int, with_secrets: bool = False) -> Snapshot:
    """A copy, in which everyone keeps their index."""
    known = replace(snapshot, fight=copy(snapshot.fight), experts=frozenset())
    if is_the_players(known.fight, side) and not with_secrets:
        _drop_secrets(known, Viewer(snapshot.fight, PARTY), side)
    return known


def _drop_secrets(known: Snapshot, viewer: Viewer, side: int) -> None:
    """The viewer looks at the real fight."""
    fight, call, party = known.fight, call_on(known), party_of(viewer.fight)
    for who, real in zip(fight.combatants, viewer.fight.combatants, strict=True):
        who.seen = viewer.sees(real.index) or (real in party and not real.awaited)
        if not who.seen and _is_remembered(viewer, real, side):
            who.seen, who.x, who.y = True, who.last_x, who.last_y
        if who.side != side:
            tell(who, FORGET, None)
        who.awaited, who.name = False, who.alias or who.name
    goals = map(Viewer(fight, PARTY).goal, fight.mission.goals)
    fight.mission.goals = [goal for goal in goals if goal and goal.criteria]
    for event in fight.mission.events:
        event.cancelled = True
    remove(call, [who for who in fight.combatants if not (who.seen or who.removed)])
    if has_a_party(fight) and not viewer.knows_the_map:
        redraw(call, _known_features(fight, viewer))
    known.game.settle(call)
    prepare(fight)
    look_around(fight)


def _is_remembered(viewer: Viewer, who: Combatant, side: int) -> bool:
    """It has gone into the fog, and the party has not yet looked where it last was."""
    return viewer.knows_of(who) and not who.awaited and is_tracked(who, side)


def _known_features(fight: Fight, viewer: Viewer) -> list[Placing]:
    """Ground that is unexplored is taken to be open, but for the doors and zones that a goal names."""
    from firefight.app.maps.known_map import known_map  # it needs Shapely, which a fight with no fog does not

    parts = (one for goal in fight.mission.goals for one in goal.criteria if one.fact in ABOUT_A_FEATURE)
    named, real = {one.number for one in parts} - {NOTHING}, placings(fight.map)
    seen = known_map(viewer).features
    states = {one.number: one.state for one in seen}
    wanted = [
        (
            replace(real[number][0], name=fight.map.layout.names[number], secret=False, lock=0),
            states.get(number, FeatureState()),
        )
        for number in sorted(named)
    ]
    names = {feature.name for feature, _ in wanted}
    others = (one for one in seen if one.number not in named and one.feature.name not in names)
    return [*wanted, *((one.feature, replace(one.state)) for one in others)]
