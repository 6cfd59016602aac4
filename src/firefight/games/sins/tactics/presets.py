"""Each matter as a combatant is to play it: by its briefing, or else by its tactic."""

from typing import NamedTuple

from firefight.core.state import Tactic
from firefight.games.sins.state import Combatant
from firefight.games.sins.state.briefing import FirstAid, Ground, Posture, Pushing, SpareMove, Spending


class Preset(NamedTuple):
    ground: Ground = Ground.USUAL
    posture: Posture = Posture.USUAL
    pushing: Pushing = Pushing.USUAL
    munitions: Spending = Spending.USUAL
    spare_move: SpareMove = SpareMove.USUAL
    first_aid: FirstAid = FirstAid.USUAL


_AGGRESSIVE = Preset(
    Ground.CLOSE, Posture.UPRIGHT, Pushing.DC, Spending.FREELY, SpareMove.AIM, FirstAid.AFTERWARD
)
_CAUTIOUS = Preset(
    Ground.KEEP_OFF, Posture.PRONE, Pushing.NEVER, Spending.USUAL, SpareMove.EVADE, FirstAid.FAR
)
_SENSIBLE = Preset()


def _preset(who: Combatant) -> Preset:
    tactic = who.tactic
    return (
        _AGGRESSIVE if tactic == Tactic.AGGRESSIVE else _CAUTIOUS if tactic == Tactic.CAUTIOUS else _SENSIBLE
    )


def ground(who: Combatant) -> Ground:
    return who.briefing.ground or _preset(who).ground


def posture(who: Combatant) -> Posture:
    return who.briefing.posture or _preset(who).posture


def pushing(who: Combatant) -> Pushing:
    return who.briefing.pushing or _preset(who).pushing


def munitions(who: Combatant) -> Spending:
    return who.briefing.munitions or _preset(who).munitions


def spare_move(who: Combatant) -> SpareMove:
    return who.briefing.spare_move or _preset(who).spare_move


def first_aid(who: Combatant) -> FirstAid:
    return who.briefing.first_aid or _preset(who).first_aid
