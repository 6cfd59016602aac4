"""The end of a fight, and the time after it. Both are played out by the game's own rules and commands."""

from collections.abc import Collection, Iterable, Sequence

from firefight.app.commands import dispatch
from firefight.app.commands.argument_slots import SLOTS
from firefight.app.commands.questions import check_nothing_waits
from firefight.app.games import GameCall
from firefight.core.mission import DRAW
from firefight.core.state import Combatant, Fight, Health, Tick
from firefight.core.triggers.victory import conclude, winner


def with_the_players(fight: Fight) -> list[Combatant]:
    """Everyone on a player's side or, where there are no players, the winners."""
    sides = {who.side for who in fight.combatants if who.player} or {winner(fight)}
    return [who for who in fight.combatants if who.side in sides and is_there(who)]


def is_there(who: Combatant) -> bool:
    """A player who had yet to arrive is not lost with the reinforcements."""
    return not who.removed or (who.awaited and who.player)


def named(call: GameCall, names: Iterable[str]) -> list[Combatant]:
    """A name may be of one combatant, of all its copies or of a side."""
    return list({who: 0 for name in names for who in SLOTS["GROUP"].read(call, name)})


def wind_up(call: GameCall, party: Collection[Combatant], left: Collection[Combatant] = ()) -> None:
    """Sees the last saves and grenades through, and keeps only these. Those `left` get no help."""
    check_nothing_waits(call)
    conclude(call.fight)
    for who in party:
        who.fled = who.surrendered = who.removed = who.awaited = False
    if left:
        call.fight.sides.append("left behind")
    for who in left:
        who.side = len(call.fight.sides) - 1
    call.game.engine.aftermath(call.fight, DRAW, call.table)  # as after a draw: the beaten tend their own too
    for who in call.everyone():
        for effect in who.effects:
            effect.left = 0 if effect.kept_up and not effect.condition else effect.left
    call.game.engine.settle(call.fight, call.table)  # so a Rage is paid for before any rest
    for who in call.everyone():
        if who in party or who in left:
            call.game.campaign.wind_down(call, who)
        else:
            who.removed, who.effects = True, []
            call.game.dismiss(call, who)


def run(call: GameCall, command: dispatch.Command) -> None:
    """One of several commands on the same call."""
    call.acting_as, call.between_fights = None, True
    dispatch.run(call, command)
    call.forced = False


def end_timed_effects(call: GameCall, party: Sequence[Combatant]) -> None:
    for who in party:
        timed = [effect for effect in who.effects if effect.ends_on != Tick.NEVER]
        who.effects = [effect for effect in who.effects if effect not in timed]
        for effect in timed:
            if effect.condition and effect.left > 0 and who.health != Health.DEAD:
                call.game.set_condition(call, who, effect.condition, False)
    call.game.engine.settle(call.fight, call.table)  # for what comes as a condition ends
