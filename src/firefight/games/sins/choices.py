"""What the combatant who is up might do, each with the command that does it or the reason why not."""

from collections.abc import Iterator

from firefight.core.lines import Phrase, phrase
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.view import Choice
from firefight.games.sins import armory
from firefight.games.sins.refusals import refusal
from firefight.games.sins.rules.actions import BARE_HANDS, Action, Do, choosing, doing, doing_to, going
from firefight.games.sins.rules.crews import driven
from firefight.games.sins.rules.legality import against_the_rules, why_not
from firefight.games.sins.rules.movement import ARMS_LENGTH, closing, speed, step_toward
from firefight.games.sins.rules.perform import take
from firefight.games.sins.rules.reasons import No
from firefight.games.sins.rules.shot import Part
from firefight.games.sins.rules.state import Combatant, Fight, Push, Station
from firefight.games.sins.rules.turns import next_turn

Offer = tuple[str, Phrase, Action, dict[str, str] | None]

# What a combatant simply lacks is left out, where what it cannot do just now is explained.
_NOT_WORTH_SAYING = (No.NO_TALENT, No.NO_SIGHT, No.NO_LEGS)


def choices(fight: Fight, actor: Combatant, target: Combatant | None) -> list[Choice]:
    offers = _by_itself(fight, actor) if target is None else _at(fight, actor, target)
    found = []
    for label, command, action, odds_options in offers:
        reason = why_not(fight, actor, action)
        if reason == No.REASON or (reason >= No.DOWN and reason not in _NOT_WORTH_SAYING):
            found.append(Choice(label, command, action, refusal(fight, actor, action, reason), odds_options))
    return found


def apply(fight: Fight, action: Action, table: Table) -> None:
    if action.kind == Do.END_TURN:
        next_turn(fight, table)
    else:
        take(fight, fight.combatants[fight.turn], action, table)


def _at(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    weapons = armory.weapons_of(fight, actor) or {"bare hands": BARE_HANDS}
    for name, number in weapons.items():
        action = armory.attack_on(fight, actor, target, number, None)
        yield name, phrase("attack {} with {}", target, name), action, {"weapon": name}
        for part, called in armory.parts_of(target).items():
            aimed = armory.attack_on(fight, actor, target, number, called)
            if _is_worth_listing(fight, actor, action, aimed):
                command = phrase("attack {} with {} at {}", target, name, part)
                yield f"{name} at {part}", command, aimed, {"weapon": name, "part": part}
    mover = driven(fight, actor)
    gap = closing(mover, target, ARMS_LENGTH, speed(mover))
    for label, way, metres in (("Close in", "toward", gap), ("Back off", "away from", -speed(mover))):
        action = going(Do.MOVE, *step_toward(mover, target.x, target.y, metres))
        yield label, phrase(f"move {way} {{}}", target), action, None
    helps = target.side == actor.side or target.health != Health.UP
    kinds = _HELPING if helps else _HINDERING
    for label, (template, kind) in kinds.items():
        yield label, phrase(template, target), doing_to(kind, target.index), None
    for station in (Station.PILOT, Station.GUNNER, Station.PASSENGER) if helps or not target.acts else ():
        action = doing_to(Do.BOARD, target.index)._replace(option=station)
        yield f"Board as {station.name.lower()}", phrase("board {} as {}", target, station), action, None


def _is_worth_listing(fight: Fight, actor: Combatant, plain: Action, called: Action) -> bool:
    """Every weapon at every part is too much to read. The rest can still be typed."""
    reason = against_the_rules(fight, actor, plain)
    if reason != No.REASON and reason == against_the_rules(fight, actor, called):
        return False
    if called.part != Part.TURRET:
        return True
    target = fight.combatants[called.target]
    return called == armory.attack_on(fight, actor, target, None, (called.part, called.option))


_HINDERING = {
    "Aim": ("aim at {}", Do.AIM),
    "Aim carefully": ("aim at {} carefully", Do.SIGHT),
    "Grapple": ("grapple {}", Do.GRAPPLE),
    "Outmaneuver": ("outmaneuver {}", Do.OUTMANEUVER),
}
_HELPING = {
    "Stabilize": ("stabilize {}", Do.STABILIZE),
    "Medpac": ("medpac {}", Do.MEDPAC),
    "Force heal": ("heal {}", Do.FORCE_HEAL),
    "Revive": ("revive {}", Do.REVIVE),
    "Revivify": ("revivify {}", Do.REVIVIFY),
}
_ALONE = {
    "stand": Do.STAND,
    "escape": Do.ESCAPE,
    "release": Do.RELEASE,
    "recharge": Do.RECHARGE,
    "repair": Do.REPAIR,
    "boost": Do.BOOST,
    "evade": Do.EVADE,
    "drop prone": Do.GO_PRONE,
    "disembark": Do.LEAVE,
    "flee": Do.FLEE,
}


def _by_itself(fight: Fight, actor: Combatant) -> Iterator[Offer]:
    yield "End turn", phrase("next"), doing(Do.END_TURN), None
    for name, number in armory.weapons_of(fight, actor).items():
        yield f"Draw {name}", phrase("draw {}", name), choosing(Do.DRAW, number, 0), None
        for mode, place in armory.modes_of(fight, actor, number).items():
            action = choosing(Do.SWITCH_MODE, number, place)
            yield f"{name}: {mode}", phrase("switch {} to {}", name, mode), action, None
    if actor.in_hand != NOBODY and actor.weapons and actor.weapons[actor.in_hand].needs_brace:
        yield "Brace", phrase("brace"), doing(Do.BRACE), None
    for command, kind in _ALONE.items():
        yield command.capitalize(), phrase(command), doing(kind), None
    for push, label in ((Push.ATTACK, "attack"), (Push.SAVE, "save"), (Push.DC, "DC")):
        yield f"Push {label}", phrase("push {}", push), choosing(Do.PUSH, BARE_HANDS, push), None
