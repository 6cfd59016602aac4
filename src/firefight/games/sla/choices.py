"""What a combatant might be told to do, each with the command that does it or the reason why not."""

from collections.abc import Iterator
from dataclasses import replace

from firefight.core.lines import Phrase, phrase
from firefight.core.table import Table
from firefight.core.view import Choice
from firefight.games.sla import armory
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.legality import No, why_not
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.phases import run_on
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Order, Part, Posture
from firefight.games.sla.wording import PACES, refusal

Offer = tuple[str, Phrase, Order, dict[str, str] | None]

_ALONE = {
    "wait": (Do.WAIT, 1),
    "stand": (Do.POSTURE, Posture.STANDING),
    "kneel": (Do.POSTURE, Posture.KNEELING),
    "prone": (Do.POSTURE, Posture.PRONE),
    "dive": (Do.DIVE, 0),
    "duck": (Do.TAKE_COVER, 1),
    "stance": (Do.STANCE, 0),
    "brace": (Do.BRACE, 0),
    "holster": (Do.PUT_AWAY, 0),
    "flee": (Do.FLEE, 0),
}


def choices(fight: Fight, actor: Combatant, target: Combatant | None) -> list[Choice]:
    found = [Choice("Next", phrase("next"), None)] if target is None and fight.turn == actor.index else []
    for label, command, order, odds_options in (
        _by_itself(actor) if target is None else _at(fight, actor, target)
    ):
        reason = why_not(fight, actor, order)
        # What makes no sense is left out, where what cannot be done just now is explained.
        if reason == No.REASON or (reason >= No.TARGET_DEAD and reason != No.NO_EBB):
            found.append(Choice(label, command, order, refusal(fight, actor, order, reason), odds_options))
    return found


def apply(fight: Fight, order: Order | None, table: Table) -> None:
    if order is None:
        run_on(fight, table)
    else:
        fight.combatants[fight.turn].order = replace(order)


def _at(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    for name, item in (armory.weapons_of(actor) or {"bare hands": EMPTY_HANDS}).items():
        yield from _with_weapon(fight, actor, target, name, item)
    for level in range(1, len(fight.tables.blast) + 1):
        order = Order(kind=Do.BLAST, target=target.index, option=level)
        if actor.full_flux or actor.flux:
            yield (
                f"Blast {level}",
                phrase("blast {} level {}", target, level),
                order,
                {"weapon": f"Blast {level}"},
            )
    if target.side == actor.side or not target.fighting:
        yield (
            "First aid",
            phrase("treat {}", target),
            Order(kind=Do.FIRST_AID, target=target.index, closes=True),
            None,
        )
        if actor.full_flux or actor.flux:
            order = Order(
                kind=Do.HEAL, target=target.index, option=fight.tables.fan.healing_flux, closes=True
            )
            yield "Heal", phrase("heal {} for {} flux", target, order.option), order, None
    for verb in PACES.values() if target is not actor and target.present else ():
        yield f"{verb.capitalize()} to", phrase(f"{verb} to {{}}", target), Order(), None


def _with_weapon(fight: Fight, actor: Combatant, target: Combatant, name: str, item: int) -> Iterator[Offer]:
    weapon, options = weapon_of(actor, item), {"weapon": name}
    held = actor.aims if actor.bearing == target.index else 0
    if weapon.kind == Kind.GUN:
        options |= {"aims": str(min(max(1, held), aim_limit(fight, actor))), "rof": str(weapon.rof)}

    def attack(label: str, words: str, order: Order, **changes: str) -> Offer:
        return name + label, phrase("attack {} with {}" + words, target, name), order, options | changes

    plain = armory.attack_on(actor, target, item)
    yield attack("", "", plain)
    if weapon.kind == Kind.MELEE and not in_reach(fight, actor, target):
        command, order = phrase("charge {} with {}", target, name), replace(plain, closes=True)
        yield f"Charge with {name}", command, order, options | {"charge": "yes"}
    elif weapon.kind != Kind.GRENADE:
        yield attack(" at the head", " in the head", replace(plain, part=Part.HEAD), location="head")
    if weapon.kind == Kind.GUN:
        if held == 0:
            yield attack(", wild", " wild", replace(plain, aims=0), aims="0")
        if (most := max(weapon.rofs)) > weapon.rof:
            yield attack(f" at ROF {most}", f" rof {most}", replace(plain, option=most), rof=str(most))
        command = phrase("aim at {} with {}", target, name)
        yield f"Aim {name}", command, Order(kind=Do.AIM, target=target.index, item=item, aims=held + 1), None


def _by_itself(actor: Combatant) -> Iterator[Offer]:
    for name, item in armory.weapons_of(actor).items():
        weapon = actor.weapons[item]
        yield f"Draw {name}", phrase("draw {}", name), Order(kind=Do.DRAW, item=item), None
        if weapon.kind == Kind.GRENADE:
            yield f"Prime {name}", phrase("prime {}", name), Order(kind=Do.PRIME, item=item), None
        if weapon.kind == Kind.GUN:
            yield (
                f"Reload {name}",
                phrase("reload {}", name),
                Order(kind=Do.RELOAD, item=item, option=weapon.loaded),
                None,
            )
            for rof in weapon.rofs:
                order = Order(kind=Do.FIRE_MODE, item=item, option=rof)
                yield f"{name}: ROF {rof}", phrase("rof {} on {}", rof, name), order, None
    for name, item in armory.numbered(drug.name for drug in actor.drugs).items():
        yield (
            f"Inject {name}",
            phrase("inject {}", name),
            Order(kind=Do.INJECT, target=actor.index, item=item),
            None,
        )
    for command, (kind, option) in _ALONE.items():
        if kind != Do.TAKE_COVER or actor.cover == 0:
            yield command.capitalize(), phrase(command), Order(kind=kind, option=option), None
