"""Sins' own words in the sentence of an ability."""

from firefight.core.ability import Ability
from firefight.core.ability_sentences import AbilityWords
from firefight.core.names import member_words
from firefight.core.quantities import counted
from firefight.core.terrain import Cover
from firefight.core.when_if_do import Instruction, Verb
from firefight.games.sins.state import Cost, Harm, Save, Stat


def _takes(cost: int) -> str:
    return "In a full round" if cost == Cost.FULL_ROUND else f"As a {Cost(cost).name.title()} action"


def _save(ability: Ability) -> str:
    save = (
        "Will save against fear" if ability.save == Save.FEAR else f"{Save(ability.save).name.title()} save"
    )
    return f"a {save}, DC {ability.dc}"


def _does(one: Instruction) -> str:
    if one.verb == Verb.EFFECT and one.number == Stat.COVER_IGNORED:
        return f"ignores {'heavy' if one.amount >= Cover.HEAVY else 'light'} cover"
    if one.verb == Verb.EFFECT and one.number == Stat.FEAR:
        return f"has {one.amount:+} on Will against fear"
    return {
        Verb.DAMAGE: f"takes Damage {one.amount}",
        Verb.HEAL: f"heals {counted(one.amount, 'Injury', 'Injuries')}",
        Verb.TIRE: "takes a step of fatigue",
    }.get(one.verb, "")


ABILITY_WORDS = AbilityWords(
    takes=_takes,
    price=lambda points: counted(points, "Hero Point"),
    harm=lambda harm: member_words(Harm(harm)).capitalize(),
    save=_save,
    does=_does,
    failing_toughness="fails a Toughness save",
)
