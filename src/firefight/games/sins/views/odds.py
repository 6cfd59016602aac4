"""Sets a Sins attack up for the odds walker."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from firefight.analysis.ability_odds import ability_asked, odds_of_using
from firefight.analysis.odds import walk
from firefight.core.chances import percent
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.lines import Phrase, phrase
from firefight.core.names import pick
from firefight.core.space import distance
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.abilities import run_abilities
from firefight.core.view import Odds
from firefight.core.viewer import Viewer
from firefight.games.sins.actions import naming
from firefight.games.sins.actions.abilities import USE, aim_of
from firefight.games.sins.actions.attacks import attack_on
from firefight.games.sins.actions.kinds import Action, against_the_rules, refusal_values, shot_of
from firefight.games.sins.rules.attack import attack
from firefight.games.sins.rules.instructions import RULES
from firefight.games.sins.rules.shot import Shot, gate_is_open, strongest_rank
from firefight.games.sins.rules.targeting import ALREADY_FIRED, NOT_BRACED, NOT_VULNERABLE
from firefight.games.sins.state import Combatant, Fight, Harm, Part

_OPTIONS = ("weapon", "mode", "part")


def odds(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Odds:
    for option in options.keys() - _OPTIONS:
        raise BadInput(f"A Sins attack has no --{option}. It takes --weapon, --mode and --part.")
    fight = copy(fight)
    fight.round = max(1, fight.round)
    attacker, target = fight.combatants[attacker.index], fight.combatants[target.index]
    if (number := ability_asked(attacker, options, naming.weapons_of(fight, attacker))) is not None:
        return _odds_of_using(fight, attacker, Action(USE, target.index, option=number))
    action = _attack_asked(fight, attacker, target, options)
    notes = _clear_the_way(fight, attacker, action)
    if fight.turn != attacker.index and not (attacker.delaying or attacker.interrupted):
        attacker.aim_bonus = attacker.aim_next  # as it will be when its turn comes
    shot = shot_of(fight, attacker, action)
    if attacker.vehicle and not attacker.own_crew:
        notes.append("This is the sheet's attack bonus. Someone aboard fires with Gunnery instead.")
    # A crew in a wreck would only multiply the paths.
    for who in fight.combatants:
        who.aboard = NOBODY if who.aboard == shot.target.index and who is not attacker else who.aboard

    def play(fresh: Fight, table: Table) -> tuple[Harm, bool]:
        made = shot_of(fresh, fresh.combatants[attacker.index], action)
        harm = attack(fresh, made, table)
        if fresh.triggers.waiting:
            run_abilities(fresh, RULES, table)
            harm = max(harm, _harm_between(shot.target, made.target))
        return harm, made.target.health == Health.DEAD

    walked, chances = walk(fight, play, shot.target.index), defaultdict[Harm, Fraction](Fraction)
    for (harm, _), chance in walked.chances.items():
        chances[harm] += chance
    found = Odds(
        _title(shot), {harm.name.lower(): chances[harm] for harm in sorted(chances)}, walked.sums, notes
    )
    _name_the_worst(found, shot.target, walked.chances.get((Harm.DYING, True), Fraction(0)))
    mode = shot.weapon.firing
    if mode.tow_cable:
        found.goal, found.failures = "to trip", ("no_effect", "vulnerable")
    elif not gate_is_open(fight, shot, strongest_rank(shot)):
        found.outcomes = {"no_effect": Fraction(1)}  # a Burst that lands wide is no different
        found.goal, found.failures = "to harm", ("no_effect",)
        notes.append("Scale stops this attack: there is no roll.")
    elif mode.tractor:
        found.goal, found.failures = "to hold", ("miss", "no_effect")
    elif mode.burst > 0:
        found.goal = "in the blast"
    return found


def _harm_between(was: Combatant, now: Combatant) -> Harm:
    """`MISS` for none."""
    if now.health > was.health:
        return Harm.INCAPACITATED if now.health == Health.DOWN else Harm.DYING
    if now.staggered > was.staggered:
        return Harm.STAGGERED
    return (
        Harm.DAZED
        if now.dazed_turns > was.dazed_turns
        else Harm.INJURED
        if now.injuries > was.injuries
        else Harm.MISS
    )


def _odds_of_using(fight: Fight, actor: Combatant, action: Action) -> Odds:
    if refusal := against_the_rules(fight, actor, action):
        raise Refused(Viewer(fight).words(refusal.words(refusal_values(fight, actor, action))))

    def harm(was: Combatant, now: Combatant) -> tuple[int, str]:
        found = _harm_between(was, now)
        return found, "" if found == Harm.MISS else found.name.lower()

    aim = aim_of(fight, actor, action)._replace(target=action.target)
    return odds_of_using(fight, RULES, action.option, aim, harm)


def _name_the_worst(found: Odds, target: Combatant, dead: Fraction) -> None:
    if dead and dead == found.outcomes.get("dying"):
        found.words["dying"] = "wrecked" if target.vehicle else "dead"
    elif dead:
        found.words["dying"] = "dying or dead"
        found.notes.append(f"Two blows can land, so the chance that it kills at once is {percent(dead)}.")


def _title(shot: Shot) -> Phrase:
    attacker, target, metres = shot.attacker, shot.target, distance(shot.attacker, shot.target)
    if shot.part == Part.BODY:
        return phrase("{} attacks {} with {} at {} m", attacker, target, shot.weapon, metres)
    part = target.weapons[shot.turret] if shot.part == Part.TURRET else shot.part
    return phrase("{} attacks {}'s {} with {} at {} m", attacker, target, part, shot.weapon, metres)


def _attack_asked(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Action:
    weapon = naming.find_weapon(fight, attacker, options["weapon"]) if "weapon" in options else None
    called = naming.find_part(target, options["part"]) if "part" in options else None
    action = attack_on(fight, attacker, target, weapon, called)
    if "mode" in options:
        modes = naming.modes_of(fight, attacker, action.weapon)
        shot_of(fight, attacker, action).weapon.mode = pick(options["mode"], modes.items(), "fire mode")
    return action


def _clear_the_way(fight: Fight, attacker: Combatant, action: Action) -> list[str]:
    """Refuses an attack that cannot be made, and supposes away what would only delay it."""
    notes: list[str] = []
    shot = shot_of(fight, attacker, action)
    while refusal := against_the_rules(fight, attacker, action):
        text = Viewer(fight).words(refusal.words(refusal_values(fight, attacker, action)))
        if refusal is ALREADY_FIRED:
            shot.weapon.fired_in_round = 0
        elif refusal is NOT_BRACED:
            attacker.braced = True
        elif refusal is NOT_VULNERABLE:
            shot.target.vulnerable = True
        else:
            raise Refused(text)
        notes.append(f"Not just now: {text}")
    return notes
