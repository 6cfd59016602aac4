"""The time between two fights. It is played out on a copy of the first, by the game's own commands."""

from collections.abc import Sequence
from dataclasses import dataclass

from firefight.app.commands import dispatch
from firefight.app.commands.argument_slots import SLOTS
from firefight.app.games import GameCall
from firefight.core.errors import BadInput
from firefight.core.state import Combatant, Health, Tick
from firefight.core.victory import DRAW, is_over, winner


@dataclass(frozen=True, slots=True)
class Downtime:
    """What the GM asks for. A name may be of one combatant, of all its copies or of a side."""

    rest: str | None = None
    care: Sequence[str] = ()
    commands: Sequence[str] = ()  # table commands, run before the care and the rest
    bring: Sequence[str] = ()
    leave: Sequence[str] = ()


def play_out(call: GameCall, downtime: Downtime) -> list[Combatant]:
    """Gives the party: those who go on to the next fight, and those who would if they were not dead."""
    game, fight = call.game, call.fight
    party = _party(call, downtime)
    for who in party:
        who.fled = False
    game.engine.aftermath(fight, DRAW, call.table)  # as after a draw: a beaten party still tends its own
    for who in call.everyone():
        if who in party:
            game.campaign.wind_down(call, who)
        else:
            who.removed, who.effects = True, []
            game.dismiss(call, who)
    there = len(fight.combatants)
    for command in downtime.commands:
        _run(call, command)
    party += fight.combatants[there:]  # whoever the GM has just added
    for patient in _named(call, downtime.care):
        if patient.health != Health.DEAD:
            game.campaign.care_for(call, patient)
    if downtime.rest is not None:
        call.forced = not is_over(fight)  # an enemy who has been brought rests too
        _run(call, f"rest {downtime.rest}")
    for who in party:
        _end_timed_effects(call, who)
    return [who for who in party if not who.removed]


def _party(call: GameCall, downtime: Downtime) -> list[Combatant]:
    sides = {who.side for who in call.fight.combatants if who.player} or {winner(call.fight)}
    brought, left = _named(call, downtime.bring), _named(call, downtime.leave)
    party = [who for who in call.everyone() if (who.side in sides or who in brought) and who not in left]
    if not party:
        raise BadInput("Nobody would go on from the last fight. Name a side or a combatant with --bring.")
    return party


def _named(call: GameCall, names: Sequence[str]) -> list[Combatant]:
    return list({who: 0 for name in names for who in SLOTS["GROUP"].read(call, name)})


def _run(call: GameCall, command: str) -> None:
    call.acting_as = None
    dispatch.run(call, command)
    call.forced = False


def _end_timed_effects(call: GameCall, who: Combatant) -> None:
    timed = [effect for effect in who.effects if effect.ends_on != Tick.NEVER]
    who.effects = [effect for effect in who.effects if effect not in timed]
    for effect in timed:
        if effect.condition and effect.left > 0 and who.health != Health.DEAD:
            call.game.set_condition(call, who, effect.condition, False)
