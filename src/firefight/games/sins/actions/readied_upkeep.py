"""Keeping a readied action pointing at things that exist, since compiled rules do not check their bounds."""

from collections.abc import Sized
from contextlib import suppress

from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.cues import Awaits
from firefight.core.validation import points_at
from firefight.core.when_if_do import ABOUT_A_FEATURE, Fact
from firefight.games.sins.actions.kinds import against_the_rules
from firefight.games.sins.actions.performing import READIABLE, readied_action
from firefight.games.sins.rules.crews import weapon_count
from firefight.games.sins.state import BARE_HANDS, Combatant, Fight, Readied

_UNNUMBERED = (Fact.ROUND, Fact.SEEN, Fact.FALLEN)


def keep_up(fight: Fight, table: Table) -> None:
    """After each command, since the GM can take away what an action needs."""
    for who in fight.combatants:
        if who.readied.is_waiting and not (_finds_its_features(fight, who.readied) and is_sound(fight, who)):
            who.readied.cue.awaits = Awaits.NOTHING
            table.whisper("{}'s readied action lapses, since something that it names is gone.", who)


def _finds_its_features(fight: Fight, held: Readied) -> bool:
    """By name, since their numbers change when the map is redrawn."""
    names, criterion = fight.map.layout.names, held.cue.criterion
    try:
        if held.feature != NOTHING:
            held.feature = names.index(held.feature_name)
        if criterion.fact in ABOUT_A_FEATURE:
            criterion.number = names.index(criterion.name)
    except ValueError:
        return False
    return True


def is_sound(fight: Fight, who: Combatant) -> bool:
    held, cue, features = who.readied, who.readied.cue, fight.map.layout.features
    asked: Sized = features if cue.criterion.fact in ABOUT_A_FEATURE else fight.mission.tasks
    is_numbered = cue.criterion.fact in (*ABOUT_A_FEATURE, Fact.DONE)
    in_bounds = (
        held.kind in READIABLE
        and (points_at(cue.criterion.number, asked) if is_numbered else cue.criterion.fact in _UNNUMBERED)
        and all(NOBODY <= index < len(fight.combatants) for index in (*cue.watched, *cue.so_already))
        and BARE_HANDS <= held.weapon < weapon_count(fight, who)
        and NOTHING <= held.feature < len(features)
        and held.option >= 0
    )
    if in_bounds:
        # What `option` numbers depends on the kind, whose check looks it up.
        with suppress(IndexError, ValueError):
            against_the_rules(fight, who, readied_action(who, held.target))
            return True
    return False
