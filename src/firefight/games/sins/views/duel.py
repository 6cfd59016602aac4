"""Two combatants trade plain attacks until one falls.

Harm does not spoil a plain attack, so how long each lasts under fire can be found separately. Whatever
would tie the two together is set aside, and the notes say so.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate, zip_longest

from firefight.analysis.chains import Chain, Progress, race
from firefight.analysis.odds import chances_of, settled
from firefight.core.ability import NO_LIMIT, Ability, Switch, When
from firefight.core.copying import copy, freeze, thaw
from firefight.core.effects import is_on_a_timer
from firefight.core.errors import BadInput, Refused
from firefight.core.lifetimes import marked
from firefight.core.lines import Phrase, phrase
from firefight.core.space.sight import rulings_for_pair
from firefight.core.state import NOBODY, SURPRISED, UNLIMITED, Health, PointsAtCombatant, Tick
from firefight.core.table import GLANCE, Table
from firefight.core.terrain import Cover
from firefight.core.triggers.preparing import prepare
from firefight.core.turn_order import goes_before
from firefight.core.viewer import Viewer
from firefight.core.when_if_do import Among
from firefight.game_interface import Duel
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, against_the_rules, refusal_values, shot_of
from firefight.games.sins.rules.attack import attack
from firefight.games.sins.rules.conditions import break_free, let_go, lose_aim
from firefight.games.sins.rules.initiative import settle_initiative
from firefight.games.sins.rules.turns import end_turn, start_turn
from firefight.games.sins.state import BARE_HANDS, Combatant, Fight, Push, Readied

_ROUNDS_LISTED = 100


def duel(fight: Fight, one: Combatant, other: Combatant, first: Combatant | None) -> Duel:
    _check(fight, one, other, first)
    leads = float(first is one) if first else _chance_to_lead(fight, one, other)
    fight = copy(fight)
    one, other = fight.combatants[one.index], fight.combatants[other.index]
    notes = [note for who in (one, other) for note in _make_plain(fight, who)]
    mine, theirs = _Attacks(fight, one, other), _Attacks(fight, other, one)
    notes += [*mine.notes, *theirs.notes]
    wins, endless, ends = [0.0, 0.0], 0.0, list[float]()
    for place, (chance, leader, follower) in enumerate([(leads, mine, theirs), (1 - leads, theirs, mine)]):
        if chance:
            result = race(leader.run(leading=True), follower.run(leading=False))
            wins[place] += chance * result.wins[0]
            wins[1 - place] += chance * result.wins[1]
            endless += chance * result.endless
            ends = [old + chance * new for old, new in zip_longest(ends, result.ends, fillvalue=0.0)]
    return Duel((wins[0], wins[1]), endless, leads, list(accumulate(ends[:_ROUNDS_LISTED])), notes)


def _check(fight: Fight, one: Combatant, other: Combatant, first: Combatant | None) -> None:
    if one is other:
        raise BadInput(f"{one.name} cannot duel itself. Name two combatants.")
    if first not in (None, one, other):
        raise BadInput(f"Whoever goes first must be {one.name} or {other.name}.")
    for who in (one, other):
        if not who.fighting:
            raise Refused(f"{who.name} is already out of the fight.")
        crewed = any(member.aboard == who.index and member.present for member in fight.combatants)
        if crewed or who.aboard != NOBODY or not who.acts:
            raise Refused(f"{who.name} does not act alone, and an exact duel has no crews. Try: simulate")
        if who.weapons and who.weapons[0].firing.tow_cable:
            raise Refused(
                f"{who.name}'s first weapon is a tow cable, which makes no plain attack. Try: simulate"
            )


def _chance_to_lead(fight: Fight, one: Combatant, other: Combatant) -> float:
    if fight.round > 0:
        return float(fight.order.index(one.index) < fight.order.index(other.index))

    def play(fresh: Fight, table: Table) -> bool:
        pair = fresh.combatants[one.index], fresh.combatants[other.index]
        for who in pair:
            settle_initiative(who, table)
        return goes_before(*pair)

    return float(chances_of(fight, play).get(True, 0))


def _is_plain(ability: Ability) -> bool:
    """It is never spent, and changes only its owner's numbers, whatever harm the owner has taken."""
    is_free = ability.uses == NO_LIMIT and not (
        ability.price or ability.has_instructions or ability.condition
    )
    is_own = not (ability.of_friends or ability.area or ability.listens(When.ATTACKED))
    return is_free and is_own and all(one.group.among != Among.SELF for one in ability.criteria)


def _make_plain(fight: Fight, who: Combatant) -> Iterator[Phrase]:
    lasting = [effect for effect in who.live_effects if effect.ends_on != Tick.USE and not effect.kept_up]
    left_out = {
        **{one.name: True for one in who.abilities if one.moments and not (_is_plain(one) or one.condition)},
        "Push": who.pushes_saves == Switch.ON or who.push != Push.NONE,
        "aim": who.aim_at != NOBODY,
        "ambush": who.in_ambush,
        "readied action": who.readied.is_waiting,
        "hold": who.grabbing != NOBODY,
        "one-off modifier": any(effect.ends_on == Tick.USE for effect in who.live_effects),
    }
    yield from (phrase("{}'s {} is left out.", who, name) for name, has in left_out.items() if has)
    who.pushes_saves, who.push, who.effects = Switch.OFF, Push.NONE, lasting
    who.abilities = list(filter(_is_plain, who.abilities))
    for mode in (mode for weapon in who.weapons for mode in weapon.modes):
        mode.abilities = []
    who.readied = Readied()
    lose_aim(who)
    let_go(fight, who)
    if who.grabbed_by != NOBODY:
        yield phrase("{} is taken to have broken free.", who)
        break_free(fight, who)
    if who.cover == Cover.TOTAL:
        yield phrase("{} leans out to attack, so its cover counts as heavy.", who)
        who.cover = Cover.HEAVY
    if who.evasive:
        yield phrase("{} does not keep evading.", who)
    who.delaying, who.interrupted, who.in_hand = False, False, 0
    for weapon in who.weapons[:1]:
        weapon.dropped, weapon.fired_in_round = False, 0
        if weapon.needs_brace and not who.braced and not who.vehicle:
            yield phrase("{} is taken to be braced.", who)
            who.braced = True


class _Attacks:
    """One combatant's attacks on the other, a round at a time. In its own fight the attacker is number 0."""

    def __init__(self, fight: Fight, attacker: Combatant, target: Combatant) -> None:
        self.notes: list[Phrase] = []
        self._action = Action(ATTACK, 1, 0 if attacker.weapons else BARE_HANDS)
        self._fight = _alone(fight, attacker, target)
        self._chain = Chain(self._round)
        self._most = self._how_many(fight, attacker, self._action._replace(target=target.index))
        shot_of(self._fight, self._fight.combatants[0], self._action).weapon.uses = UNLIMITED

    def run(self, leading: bool) -> Iterator[Progress]:
        fight = copy(self._fight)
        _on_to_the_attack(fight, wait=not leading)
        return self._chain.run(freeze(fight), self._most)

    def _how_many(self, fight: Fight, attacker: Combatant, action: Action) -> int | None:
        weapon = shot_of(fight, attacker, action).weapon
        roused = copy(self._fight)
        roused.combatants[0].surprised = False
        if refusal := against_the_rules(roused, roused.combatants[0], self._action):
            words = refusal.words(refusal_values(fight, attacker, action))
            self.notes.append(phrase("{} cannot attack. {}", attacker, Viewer(fight).words(words)))
            return 0
        if weapon.uses == UNLIMITED:
            return None
        self.notes.append(phrase("{} stops attacking once the {} is used up.", attacker, weapon))
        return weapon.uses + attacker.surprised

    def _round(self, state: bytes) -> Mapping[bytes | None, float]:
        if self._most == 0:
            return {state: 1.0}
        following: defaultdict[bytes | None, Fraction] = defaultdict(Fraction)
        for struck, chance in chances_of(thaw(state, Fight), self._strike).items():
            if struck is not None:
                fight = thaw(struck, Fight)
                end_turn(fight, fight.combatants[0], GLANCE)
                for who in fight.combatants:
                    who.surprised = who.surprised and is_on_a_timer(who, SURPRISED)
                _on_to_the_attack(fight, wait=True)
                struck = freeze(fight)
            following[struck] += chance
        return {state: float(chance) for state, chance in following.items()}

    def _strike(self, fight: Fight, table: Table) -> bytes | None:
        attacker, target = fight.combatants
        if not attacker.surprised:
            attack(fight, shot_of(fight, attacker, self._action), table)
        if attacker.hit_in_round:
            raise Refused(
                f"{attacker.name} could be caught in its own Burst, so no exact duel. Try: simulate"
            )
        return settled(fight) if target.health == Health.UP else None


def _alone(fight: Fight, attacker: Combatant, target: Combatant) -> Fight:
    """A fight of the two. A timer that ran on a third combatant's turns runs on the opponent's."""
    pair = copy(
        Fight(combatants=[attacker, target], rulings=fight.rulings, map=fight.map, order=[0, 1], round=1)
    )
    pair.map.rulings = rulings_for_pair(fight, attacker, target)
    for index, who in enumerate(pair.combatants):
        places = {who.index: index, NOBODY: NOBODY}
        for link in marked(Combatant, PointsAtCombatant):
            setattr(who, link, places.get(getattr(who, link), 1 - index))
        for effect in who.effects:
            effect.whose, effect.giver = places.get(effect.whose, 1 - index), NOBODY
        who.index = who.side = index
        who.weapons = who.weapons[:1]
    prepare(pair)
    return pair


def _on_to_the_attack(fight: Fight, wait: bool) -> None:
    """Forgets what only counts or dates things, so that rounds which leave the two alike are one state."""
    attacker, target = fight.combatants
    if wait:
        fight.turn = target.index
        start_turn(fight, target, GLANCE)
        end_turn(fight, target, GLANCE)
    fight.turn, fight.attacks = attacker.index, 0
    start_turn(fight, attacker, GLANCE)
    attacker.harm_done = 0
    target.standards = target.moves = target.actions_taken = 0
    for who in fight.combatants:
        who.had_turn_in_round = who.hit_in_round = 0
        for weapon in (*who.weapons, who.hands):
            weapon.fired_in_round = 0
