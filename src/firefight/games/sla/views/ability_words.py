"""SLA's own words in the sentence of an ability."""

from firefight.core.ability import Ability
from firefight.core.quantities import counted
from firefight.core.triggers.sentences import AbilityWords
from firefight.core.when_if_do import Instruction, Verb


def _save(ability: Ability) -> str:
    return f"a {ability.save_name.upper()} roll" + (f", needing {ability.dc}" if ability.dc else "")


def _does(one: Instruction) -> str:
    return {
        Verb.DAMAGE: f"takes DMG {one.amount}, PEN {one.pen}, AD {one.ad}",
        Verb.HEAL: f"heals {counted(one.amount, 'hit')}",
    }.get(one.verb, "")


ABILITY_WORDS = AbilityWords(
    takes=lambda phases: f"In {counted(phases, 'phase')}",
    price=lambda points: f"{points} flux",
    harm=lambda hits: counted(hits, "hit"),
    save=_save,
    does=_does,
)
