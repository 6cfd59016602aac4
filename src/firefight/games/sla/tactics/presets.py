"""How a combatant settles each matter: as it has been briefed, or else as its tactic would."""

from typing import NamedTuple

from firefight.core.state import Tactic
from firefight.games.sla.state import Combatant
from firefight.games.sla.state.briefing import Aiming, Footing, Ground, Liking


class Preset(NamedTuple):
    ground: Ground = Ground.USUAL
    footing: Footing = Footing.USUAL
    aiming: Aiming = Aiming.USUAL
    parrying: Liking = Liking.USUAL
    first_aid: Liking = Liking.USUAL


_PRESETS = {
    Tactic.SENSIBLE: Preset(),
    Tactic.TRADE: Preset(),
    Tactic.AGGRESSIVE: Preset(Ground.PRESS, Footing.UPRIGHT, Aiming.HASTY, Liking.LEAST, Liking.LEAST),
    Tactic.CAUTIOUS: Preset(Ground.KEEP_AWAY, Footing.SETTLED, Aiming.CAREFUL, Liking.MOST),
}
# What a score is multiplied by. The least liked is still a last resort.
FAVOUR = {Liking.USUAL: 1.0, Liking.LEAST: 0.05, Liking.MOST: 4.0}


def preset_of(who: Combatant) -> Preset:
    told, preset = who.briefing, _PRESETS[who.tactic]
    return Preset(
        told.ground or preset.ground,
        told.footing or preset.footing,
        told.aiming or preset.aiming,
        told.parrying or preset.parrying,
        told.first_aid or preset.first_aid,
    )
