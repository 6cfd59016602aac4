"""The whole turns that are worth playing out for whoever is up, the likeliest to be good first.

A turn is planned as if every roll in it failed, so that each step has something to follow.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, filterfalse, islice
from typing import NamedTuple, TypeVar

from firefight.app.forecasting.advice.prospects import Prospects
from firefight.app.games import AnyGame
from firefight.core.copying import copy, freeze
from firefight.core.dice import Stream
from firefight.core.names import split_number
from firefight.core.space import distance
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Combatant, Fight, Health
from firefight.core.table import SilentTable
from firefight.core.triggers.victory import is_over
from firefight.core.turn_steps import Prospect, Purpose, Step
from firefight.core.viewer import Viewer

_TURNS_FOR_A_TARGET = 7  # so that a short list spends its places on few targets
_ENEMIES_APPROACHED, _FRIENDS_HELPED, _ATTACKS_AFTER_A_STEP = 2, 3, 2
_ATTACKS_LOOKED_AT = 8  # to tell whether a turn passes one up

T = TypeVar("T")


class Planned(NamedTuple):
    step: Step
    before: Fight
    rolls: bool
    prospect: Prospect | None  # of an attack


@dataclass(eq=False)
class Turn:
    steps: tuple[Planned, ...]
    after: Fight
    by_tactic: bool = False
    twins: dict[int, None] = field(default_factory=dict)  # who would do as well as its attack's target

    @property
    def attack(self) -> Planned | None:
        return next((one for one in self.steps if one.prospect), None)

    @property
    def idea(self) -> str:
        """What stands for its main step."""
        others = (one for one in self.steps if one.step.purpose == Purpose.OTHER)
        main = self.attack or next(chain(others, self.steps), None)
        return repr(main and main.step.words)


class _Failing(Stream):
    """Low, and short of a fumble."""

    def face(self, sides: int) -> int:
        self.drawn += 1
        return min(2, sides)


def candidates(game: AnyGame, fight: Fight, prospects: Prospects, most: int, may_give_up: bool) -> list[Turn]:
    """The tactic's own is the first, and no two come to the same."""
    planner = _Planner(game, fight, prospects, most)
    found = [planner.by_tactic()]
    seen = {planner.wording(found[0])}
    for turn in planner.turns(may_give_up):
        likenesses = {planner.wording(turn), planner.result(turn)}
        if not likenesses & seen:
            found.append(turn)
        seen |= likenesses
        if len(found) == most:
            break
    for turn in found:
        turn.twins = planner.twins.get(turn.attack.step.target, {}) if turn.attack else {}
    return found


class _Planner:
    def __init__(self, game: AnyGame, fight: Fight, prospects: Prospects, most: int) -> None:
        self._game, self._prospects, self._words = game, prospects, Viewer(fight).words
        self._start, self._actor = Turn((), fight), fight.combatants[fight.turn]
        self._most_targets = max(2, most // _TURNS_FOR_A_TARGET)
        self._offered, self.by_tactic = cache(self._offered_afresh), cache(self._by_tactic)
        self._targets: list[int] = []  # the best from where it stands
        self.twins: dict[int, dict[int, None]] = {}
        near = sorted(fight.combatants, key=lambda who: distance(self._actor, who))
        aboard = {member for who in near for member in game.carried(fight, who)}
        enemies = (who for who in near if who.side != self._actor.side and who.fighting)
        self._enemies = [who.index for who in sorted(enemies, key=aboard.__contains__)]
        hurt = {card.who.index for card in game.view(fight).cards if any(card.harm.values())}
        friends = [who for who in near if who.side == self._actor.side and who.present]
        in_need = (who for who in friends if who.index in hurt or not who.fighting)
        self._patients = [who.index for who in sorted(in_need, key=lambda who: who.fighting)][
            :_FRIENDS_HELPED
        ]

    def _by_tactic(self) -> Turn:
        turn = Turn((), self._start.after)
        for step in self._game.turn_steps.by_tactic(copy(turn.after), SilentTable(_Failing(0))):
            turn = self._then(turn, step)
        turn.by_tactic = True
        return turn

    def turns(self, may_give_up: bool) -> Iterator[Turn]:
        """Each kind of turn has its share of the first places."""
        start = self._start
        attacks = self._attacks(start)
        self._targets = [one.steps[0].step.target for one in attacks[:_ATTACKS_AFTER_A_STEP]]
        moves = [self._then(start, step) for step in self._moves(start)]
        moves_alone = filterfalse(_goes_to_the_dead, moves)
        preparing = [self._then(start, step) for step in self._of(start, Purpose.PREPARE, [NOBODY])]
        deeds = [self._then(start, step) for step in self._deeds(start)]
        leaving = [Purpose.LEAVE, *[Purpose.GIVE_UP] * may_give_up]
        yield from _in_turn(
            _in_turn(*map(self._finished, attacks)),
            self._finished(attacks[0]) if attacks else (),
            chain.from_iterable(islice(self._finished(attack), 1) for attack in attacks),
            self._opened_by(moves, attacks, must_help=False),
            self._opened_by([*preparing, *deeds], attacks, must_help=True),
            _in_turn(*(islice(self._finished(deed), 2) for deed in deeds)),
            filterfalse(self._wastes_an_attack, _in_turn(*map(self._finished, [*moves_alone, start]))),
            (self._then(start, step) for purpose in leaving for step in self._of(start, purpose, [NOBODY])),
        )

    def _wastes_an_attack(self, turn: Turn) -> bool:
        steps = self._of(turn, Purpose.ATTACK, self._targets or self._enemies) if self._goes_on(turn) else ()
        return any(self._can_harm(turn, step) for step in islice(steps, _ATTACKS_LOOKED_AT))

    def _can_harm(self, turn: Turn, step: Step) -> bool:
        """If it could before the turn began, that is taken to hold."""
        was_possible = step.words in (
            one.words for one in self._of(self._start, Purpose.ATTACK, [step.target])
        )
        found = self._prospect(self._start if was_possible else turn, step)
        return bool(found and found.harms)

    def _opened_by(self, openings: list[Turn], attacks: list[Turn], must_help: bool) -> Iterator[Turn]:
        return _in_turn(*(self._following(opening, attacks, must_help) for opening in openings))

    def _following(self, opening: Turn, attacks: list[Turn], must_help: bool) -> Iterator[Turn]:
        """What the opening has made possible or better."""
        if not self._goes_on(opening):
            return
        possible = {self._words(step.words) for step in self._deeds(self._start)}
        fresh = [step for step in self._deeds(opening) if self._words(step.words) not in possible]
        yield from (self._then(opening, step) for step in fresh if not must_help)
        if opening.steps[0].step.purpose == Purpose.MOVE and opening.steps[0].step.target in self._patients:
            return
        plain = {self._words(one.attack.step.words): one.attack.prospect for one in attacks if one.attack}
        for turn in self._attacks(opening, self._targets)[:_ATTACKS_AFTER_A_STEP]:
            step, _, _, prospect = turn.steps[-1]
            before = plain.get(self._words(step.words))
            is_free = opening.steps[0].step.purpose == Purpose.OTHER
            if not must_help or is_free or not before or (prospect and prospect.worth > before.worth):
                yield from islice(self._finished(turn), 1)

    def _attacks(self, turn: Turn, targets: Iterable[int] = ()) -> list[Turn]:
        """Those that can do some harm: the best on each target, and then the second best."""
        by_target: dict[Hashable, list[Turn]] = {}
        within_reach = (one for one in dict.fromkeys(targets) or self._enemies if self._can_attack(turn, one))
        for target in islice(within_reach, 2 * self._most_targets):
            if len(by_target) == self._most_targets:
                break
            steps = self._of(turn, Purpose.ATTACK, [target])
            rated = [(step, found) for step in steps if (found := self._prospect(turn, step)) and found.harms]
            if not rated:
                continue
            rated.sort(key=lambda one: -one[1].worth)
            likeness = self._likeness(turn.after.combatants[target], rated[0][1])
            if likeness not in by_target:
                by_target[likeness] = [self._then(turn, step) for step, _ in rated]
            elif turn is self._start:
                self.twins.setdefault(by_target[likeness][0].steps[-1].step.target, {})[target] = None
        return list(_in_turn(*sorted(by_target.values(), key=lambda turns: -_worth(turns[0]))))

    def _likeness(self, target: Combatant, prospect: Prospect) -> Hashable:
        """Copies of one entry are twins if the odds against them are the same."""
        return split_number(target.name)[0], target.side, *prospect.odds.outcomes.items()

    def _can_attack(self, turn: Turn, target: int) -> bool:
        return any(self._of(turn, Purpose.ATTACK, [target]))

    def _moves(self, turn: Turn) -> Iterator[Step]:
        """Into cover, as the tactic would, toward a friend in need, and toward or away from the enemy."""
        tactics = (one.step for one in self.by_tactic().steps if one.before is self._start.after)
        own = [step for step in tactics if step.purpose == Purpose.MOVE and step.command and not turn.steps]
        to_help = (next(self._of(turn, Purpose.MOVE, [patient]), None) for patient in self._patients)
        return chain(
            self._of(turn, Purpose.MOVE, [NOBODY]),
            own,
            filter(None, to_help),
            self._of(turn, Purpose.MOVE, self._enemies[:_ENEMIES_APPROACHED]),
        )

    def _deeds(self, turn: Turn) -> Iterator[Step]:
        return self._of(turn, Purpose.OTHER, [*self._patients, NOBODY, *self._enemies[:1]])

    def _finished(self, turn: Turn) -> Iterator[Turn]:
        """With each use of what is left of it, or else as it is."""
        attacked = [turn.attack.step.target] if turn.attack else []
        moves = self._of(turn, Purpose.MOVE, [NOBODY, *(attacked or self._enemies[:1])])
        defenses, aims = self._of(turn, Purpose.DEFEND, [NOBODY]), self._of(turn, Purpose.AIM, attacked)
        step = None
        for step in _in_turn(aims, defenses, moves) if self._goes_on(turn) else ():
            longer = self._then(turn, step)
            aim = (
                next(self._of(longer, Purpose.AIM, attacked), None)
                if step.purpose == Purpose.DEFEND
                else None
            )
            yield self._then(longer, aim) if aim else longer
        if step is None or not turn.steps:
            yield turn

    def _goes_on(self, turn: Turn) -> bool:
        fight, index = turn.after, self._actor.index
        return fight.turn == index and fight.combatants[index].fighting and not is_over(fight)

    def _of(self, turn: Turn, purpose: Purpose, targets: Iterable[int]) -> Iterator[Step]:
        steps = (step for target in targets for step in self._offered(turn.after, target))
        follows = self._game.turn_steps.follows
        return (
            step
            for step in steps
            if step.purpose == purpose and all(follows(one.step, step) for one in turn.steps)
        )

    def _command(self, step: Step) -> str:
        return self._words(step.command or step.words)

    def _offered_afresh(self, fight: Fight, target: int) -> list[Step]:
        return list(
            self._game.turn_steps.offered(fight, None if target == NOBODY else fight.combatants[target])
        )

    def _prospect(self, turn: Turn, step: Step) -> Prospect | None:
        if step.purpose != Purpose.ATTACK:
            return None
        return self._prospects.of(turn.after, self._actor.index, step.target, step.odds_options)

    def _then(self, turn: Turn, step: Step) -> Turn:
        after, dice = copy(turn.after), _Failing(0)
        self._game.engine.apply(after, step.action, SilentTable(dice))
        look_around(after)
        return Turn(
            (*turn.steps, Planned(step, turn.after, dice.drawn > 0, self._prospect(turn, step))), after
        )

    def wording(self, turn: Turn) -> Hashable:
        """The same for the same steps in another order, if that leaves their odds alone."""
        return *sorted(self._words(one.step.words) for one in turn.steps), _odds_of(turn)

    def result(self, turn: Turn) -> Hashable:
        """The same for turns that make the same rolls, and leave everything the same when those fail."""
        rolls = [self._command(one.step) for one in turn.steps if one.rolls]
        return freeze(turn.after), *rolls, _odds_of(turn)


def _in_turn(*sources: Iterable[T]) -> Iterator[T]:
    """One from each, round and round, taking no more than is asked for."""
    waiting = deque(map(iter, sources))
    while waiting:
        for item in islice(source := waiting.popleft(), 1):
            yield item
            waiting.append(source)


def _goes_to_the_dead(move: Turn) -> bool:
    target = move.steps[0].step.target
    return target != NOBODY and move.after.combatants[target].health == Health.DEAD


def _odds_of(turn: Turn) -> Hashable:
    return tuple(item for one in turn.steps if one.prospect for item in one.prospect.odds.outcomes.items())


def _worth(turn: Turn) -> float:
    prospect = turn.steps[-1].prospect
    return float(prospect.worth) if prospect else 0.0
