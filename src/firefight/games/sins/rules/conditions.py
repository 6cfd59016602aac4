"""What conditions mean, and putting them on and taking them off."""

from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.state import EXHAUSTED, Combatant, Condition, Fight, Station

FIRST_DEATH_DC = 15


def turn_taker(who: Combatant) -> int:
    """Whose turns count as this combatant's: a vehicle lives by its pilot's."""
    return who.pilot if who.pilot != NOBODY else who.index


def through_next_turn(fight: Fight, who: Combatant) -> int:
    """How many of its turns must end for "until the end of its next turn" to be over."""
    return 2 if fight.turn == turn_taker(who) else 1


def daze(fight: Fight, who: Combatant) -> None:
    who.dazed_turns = max(who.dazed_turns, through_next_turn(fight, who))


def expose(fight: Fight, loser: Combatant, winner: Combatant, table: Table) -> None:
    loser.outmaneuvered_by, loser.outmaneuvered_turns = winner.index, through_next_turn(fight, winner)
    table.say("{} is Vulnerable until the end of {}'s next turn.", loser, winner)


def tire(who: Combatant) -> None:
    who.fatigue = min(EXHAUSTED, who.fatigue + 1)


def lose_aim(who: Combatant) -> None:
    who.aim_at = NOBODY
    who.aim_bonus = who.aim_next = 0


def let_go(fight: Fight, holder: Combatant) -> None:
    if holder.grabbing != NOBODY:
        fight.combatants[holder.grabbing].grabbed_by = NOBODY
        holder.grabbing = NOBODY
        holder.tractor_rank = 0


def break_free(fight: Fight, held: Combatant) -> None:
    if held.grabbed_by != NOBODY:
        let_go(fight, fight.combatants[held.grabbed_by])


def stand_down(fight: Fight, who: Combatant) -> None:
    """Ends whatever takes an effort to keep up."""
    let_go(fight, who)
    lose_aim(who)
    who.evasive = who.braced = False
    who.readied.cue.awaits = Awaits.NOTHING


def drop(fight: Fight, who: Combatant, health: Health) -> None:
    """Takes a combatant out of action. A vehicle that would be Dying is wrecked."""
    if who.health == Health.UP:
        who.down_since = fight.clock
    if health == Health.DYING and who.health != Health.DYING:
        who.death_dc = FIRST_DEATH_DC
    who.health = Health.DEAD if who.vehicle and health == Health.DYING else health
    if who.health == Health.DEAD:
        who.died_at = fight.clock
    who.ever_down = True
    stand_down(fight, who)
    if who.aboard != NOBODY and who.station == Station.PILOT:
        fight.combatants[who.aboard].evasive = False


def time_out(who: Combatant, condition: int) -> None:
    """A timer takes off only what it put on, and leaves any fatigue earned since."""
    if condition == Condition.FATIGUED or condition == Condition.EXHAUSTED:
        who.fatigue = max(0, who.fatigue - (1 if condition == Condition.FATIGUED else EXHAUSTED))
    else:
        lift(who, condition)


def lift(who: Combatant, condition: int) -> None:
    """Takes a condition off. Lifting Dying or Dead leaves a character Incapacitated."""
    who.dazed_turns = 0 if condition == Condition.DAZED else who.dazed_turns
    who.staggered = who.staggered and condition != Condition.STAGGERED
    who.hindered = who.hindered and condition != Condition.HINDERED
    who.immobile = who.immobile and condition != Condition.IMMOBILE
    who.evasive = who.evasive and condition != Condition.EVASIVE
    who.braced = who.braced and condition != Condition.BRACED
    who.fled = who.fled and condition != Condition.FLED
    who.surprised = who.surprised and condition != Condition.SURPRISED
    who.surrendered = who.surrendered and condition != Condition.SURRENDERED
    if condition == Condition.PRONE:
        who.prone, who.tripped_turns = False, 0
    elif condition == Condition.VULNERABLE:
        who.vulnerable, who.outmaneuvered_turns = False, 0
    elif condition == Condition.FATIGUED or condition == Condition.EXHAUSTED:
        who.fatigue = min(who.fatigue, 1 if condition == Condition.EXHAUSTED else 0)
    elif condition == Condition.INCAPACITATED and who.health == Health.DOWN:
        who.health = Health.UP
    elif (condition == Condition.DYING and who.health == Health.DYING) or (
        condition in (Condition.DEAD, Condition.WRECKED) and who.health == Health.DEAD
    ):
        who.health = Health.DOWN
