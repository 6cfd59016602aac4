"""Why a turn might be good or bad, in exact odds, cover and range."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from firefight.analysis.task_odds import task_odds
from firefight.app.forecasting.advice.candidates import Planned, Turn
from firefight.app.forecasting.advice.outcomes import Outcome
from firefight.app.forecasting.advice.prospects import Prospects
from firefight.app.games import AnyGame
from firefight.core.copying import copy
from firefight.core.lines import metres
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.core.space import distance, spot_of
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.turn_steps import Prospect, Purpose
from firefight.core.view import Odds

_ENEMIES_WEIGHED, _TWINS_NAMED = 4, 3
_A_CROWD = 30  # in which exact odds are slow, as each path copies the whole fight
_TELLING_TERMS = ("range", "cover", "aim", "prone", "dark", "smoke", "evasive")


class _Threat(NamedTuple):
    who: Combatant
    prospect: Prospect

    @property
    def to_hit(self) -> str:
        return _percent(self.prospect.odds.success)


class Reasons:
    def __init__(self, game: AnyGame, fight: Fight, prospects: Prospects) -> None:
        self._game, self._start, self._prospects = game, fight, prospects
        self._actor = fight.combatants[fight.turn]
        # An enemy fires on the vehicle, and not on those aboard.
        self._carriers = {one.index: who for who in fight.combatants for one in game.carried(fight, who)}
        self._body = self._carriers.get(self._actor.index, self._actor)
        self._cards = {card.who.index: card for card in game.view(fight).cards}
        enemies = [who for who in fight.combatants if who.side != self._actor.side and who.acts]
        weighed = _ENEMIES_WEIGHED if len(fight.combatants) < _A_CROWD else 1
        self._enemies = sorted(enemies, key=lambda who: distance(self._actor, who))[:weighed]
        self._threat = self._worst_threat(fight, self._enemies)

    def of(self, turn: Turn, outcomes: Sequence[Outcome] | None) -> str:
        found = [*self._of_the_attack(turn)]
        for planned in turn.steps:
            if planned.step.purpose in (Purpose.OTHER, Purpose.MOVE):
                found += self._of_a_deed(planned, turn, outcomes)
        found += self._of_the_danger(turn, is_all=not found)
        return " ".join(dict.fromkeys(found))

    def _of_the_attack(self, turn: Turn) -> Iterator[str]:
        if not (turn.attack and (prospect := turn.attack.prospect)):
            return
        step, before = turn.attack.step, turn.attack.before
        target, odds = before.combatants[step.target], prospect.odds
        terms = f" with {listed(found, 'and')}" if (found := _telling_terms(odds)) else ""
        when = f" It takes {prospect.phases} acting phases." if prospect.phases > 1 else ""
        yield f"{_chances(prospect)}, at {self._gap(before, target)}{terms}.{when}"
        plain = self._prospects.of(self._start, self._actor.index, step.target, step.odds_options)
        if plain and _chances(plain) != _chances(prospect):
            yield f"Without the first step it is {_chances(plain)}."
        if any(one.step.purpose == Purpose.AIM for one in turn.steps):
            later = copy(turn.after)
            later.turn = NOBODY  # so that the odds are those of its next turn
            if aimed := self._prospects.of(later, self._actor.index, step.target, step.odds_options):
                yield f"Aiming makes the next shot {_percent(aimed.odds.success)}."
        if twins := [before.combatants[index].name for index in turn.twins][:_TWINS_NAMED]:
            yield f"The odds on {listed(twins, 'and')} are the same."

    def _of_a_deed(self, planned: Planned, turn: Turn, outcomes: Sequence[Outcome] | None) -> Iterator[str]:
        step, before = planned.step, planned.before
        actor = before.combatants[self._actor.index]
        if step.task:
            needed = counted(step.task.successes - step.task.progress, "more success", "more successes")
            chance = task_odds(self._game, before, actor, step.task).success
            yield f"{_percent(chance)} for each check, and it needs {needed}."
        elif step.target != NOBODY and (target := before.combatants[step.target]).side == actor.side:
            yield f"{target.name} {self._plight(target)}, {self._gap(self._start, target)} away."
        elif step.target != NOBODY and spot_of(self._actor) == spot_of(turn.after.combatants[actor.index]):
            yield f"{target.name} is {self._gap(before, target)} away."
        elif step.target != NOBODY and not turn.attack:
            yield f"It ends {self._gap(turn.after, target)} from {target.name}."
        if planned.rolls and outcomes and not (step.task or turn.attack or turn.by_tactic):
            failed = _standing(turn.after, step.target)
            changes = sum(one.chance for one in outcomes if _standing(one.fight, step.target) != failed)
            yield f"{_percent(changes)} that the roll changes anything."

    def _plight(self, who: Combatant) -> str:
        card = self._cards[who.index]
        conditions = [badge.name for badge in card.badges if badge.condition and not badge.harmless]
        harm = [f"{name} {count}" for name, count in card.harm.items() if count]
        return f"is {listed(conditions, 'and')}" if conditions else f"has {listed(harm, 'and') or 'no harm'}"

    def _of_the_danger(self, turn: Turn, is_all: bool) -> Iterator[str]:
        """What does not change is worth saying only if that `is_all` that there is to say."""
        if any(one.step.purpose in (Purpose.LEAVE, Purpose.GIVE_UP) for one in turn.steps):
            friends = sum(who.side == self._actor.side and who.acts for who in self._start.combatants) - 1
            yield f"The side fights on without {self._actor.name}." if friends else "That gives up the fight."
            return
        there = self._game.turn_steps.once_done(turn.after, turn.after.combatants[self._actor.index])
        name = self._body.name
        was, stays = self._threat, spot_of(there.combatants[self._actor.index]) == spot_of(self._actor)
        now = self._worst_threat(there, [was.who] if was and stays else self._enemies)
        if was and now and was.who is now.who:
            if was.to_hit != now.to_hit:
                yield f"{was.who.name}'s chance to hit {name} goes from {was.to_hit} to {now.to_hit}."
            elif is_all:
                yield f"{was.who.name} still has {was.to_hit} to hit {name}."
        elif was and now:
            yield f"The worst threat was {was.who.name} ({was.to_hit} to hit),"
            yield f"and becomes {now.who.name} ({now.to_hit})."
        elif now:
            yield f"It gives {now.who.name} {now.to_hit} to hit {name}."
        elif was:
            yield f"{was.who.name}, who has {was.to_hit} to hit {name}, loses the shot."
        elif self._enemies and is_all:
            nearest = self._carriers.get(self._enemies[0].index, self._enemies[0])
            why_safe = "and is surprised" if nearest.surprised else f"with no attack on {name}"
            yield f"{nearest.name} will be {self._gap(there, nearest)} away, {why_safe}."

    def _gap(self, fight: Fight, other: Combatant) -> str:
        return f"{metres(round(distance(fight.combatants[self._actor.index], other)) or 1)} m"

    def _worst_threat(self, fight: Fight, enemies: Sequence[Combatant]) -> _Threat | None:
        found = ((who, self._prospects.of(fight, who.index, self._body.index)) for who in enemies)
        able = [_Threat(who, prospect) for who, prospect in found if prospect and prospect.harms]
        return max(able, key=lambda one: one.prospect.worth, default=None)


def _standing(fight: Fight, target: int) -> object:
    """What a roll could change of its target, or else of anyone."""
    return repr(fight.combatants if target == NOBODY else fight.combatants[target])


def _telling_terms(odds: Odds) -> list[str]:
    """As the attacker feels them, so that what raises the number to beat is a minus."""
    return [
        f"{-term.value if made.against else term.value:+} {term.label}"
        for made in odds.sums[:2]
        for term in made.terms
        if term.value and not term.sometimes and any(word in term.label.lower() for word in _TELLING_TERMS)
    ]


def _chances(prospect: Prospect) -> str:
    hit, harms, fells = map(_percent, (prospect.odds.success, prospect.harms, prospect.fells))
    chances = {hit: prospect.odds.goal} | ({} if harms == hit else {harms: "to hurt"})
    worst = [f"{fells} to take down"] if prospect.fells >= 0.01 else []
    return listed([*(f"{chance} {words}" for chance, words in chances.items()), *worst], "and")


def _percent(chance: Fraction | int) -> str:
    """Whole, and yet never certain or impossible unless it is."""
    if chance in (0, 1) or 0.01 <= chance <= 0.99:
        return f"{float(chance):.0%}"
    return "under 1%" if chance < 0.01 else "over 99%"
