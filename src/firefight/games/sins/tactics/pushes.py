"""When a tactic Pushes an attack. A Push on a save is a reaction, which `rules.damage` sees to."""

from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Push
from firefight.games.sins.state.briefing import Pushing
from firefight.games.sins.tactics import presets


def push_for(shot: Shot) -> Push:
    """A first Push costs a shooter only speed. Unless told, a hero keeps it to finish someone."""
    actor = shot.attacker
    if not actor.has_a_push_to_spare:
        return Push.NONE
    if (shot.weapon.close or actor.vehicle) and actor.briefing.pushing == Pushing.USUAL:
        return Push.NONE  # these need their speed
    pushing = presets.pushing(actor)
    if pushing == Pushing.USUAL:
        return Push.DC if shot.target.injuries > 0 and not actor.minion else Push.NONE
    return Push.DC if pushing == Pushing.DC else Push.ATTACK if pushing == Pushing.ATTACK else Push.NONE
