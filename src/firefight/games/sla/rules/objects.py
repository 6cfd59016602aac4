"""Locks, and damage to doors and other things on the map. All of it is House."""

from firefight.core.space.doors import break_down, feature_of, state_of
from firefight.core.table import Table
from firefight.games.sla.rules.harm import Impact, past_pv
from firefight.games.sla.state import Combatant, Fight


def object_pv(fight: Fight, number: int) -> int:
    own = feature_of(fight, number).toughness
    return own if own > 0 else fight.tables.house.door_pv


def batter(fight: Fight, by: Combatant, number: int, impact: Impact, rounds: int, table: Table) -> None:
    pv, state = object_pv(fight, number), state_of(fight, number)
    damage = rounds * past_pv(impact, pv)
    state.harm = min(state.harm + damage, fight.tables.house.object_hits)
    table.aside(by, "DMG {}, PEN {} against PV {}: {} damage;", impact.damage, impact.pen, pv, damage)
    if damage > 0 and state.harm == fight.tables.house.object_hits:
        break_down(fight, number)
        table.say("it breaks.")
    else:
        table.say("it is damaged." if damage > 0 else "no effect.")


def lock_target(fight: Fight, door: int) -> int:
    own = feature_of(fight, door).lock
    return own if own > 0 else fight.tables.house.lock_target
