"""SLA's own words in the sentence of an ability."""

from firefight.core.ability import Ability
from firefight.core.ability_sentences import AbilityWords
from firefight.core.names import member_words
from firefight.core.quantities import counted
from firefight.core.when_if_do import Instruction, Verb
from firefight.games.sla.state import Harm, Part, Stat


def _save(ability: Ability) -> str:
    return f"a {ability.save_name.upper()} roll" + (f", needing {ability.dc}" if ability.dc else "")


def _does(one: Instruction) -> str:
    if one.verb == Verb.EFFECT and one.number == Stat.COVER_IGNORED:
        return f"ignores cover up to level {one.amount}"
    where = f" in the {member_words(Part(one.number))}" if one.verb == Verb.DAMAGE and one.number else ""
    return {
        Verb.DAMAGE: f"takes DMG {one.amount}, PEN {one.pen}, AD {one.ad}{where}",
        Verb.HEAL: f"mends {one.amount} of its wounds, or else of its hits",
        Verb.FLUX: f"{'gets back' if one.amount > 0 else 'loses'} {abs(one.amount)} flux",
        Verb.INTERRUPT: "loses what it was doing",
        Verb.INJECT: f"injects a dose of its {one.text}",
    }.get(one.verb, "")


ABILITY_WORDS = AbilityWords(
    takes=lambda phases: f"In {counted(phases, 'acting phase')}" if phases else "As a free action",
    price=lambda points: f"{points} flux",
    harm=lambda harm: member_words(Harm(harm)),
    save=_save,
    does=_does,
    failing_toughness="fails a roll to stay conscious",
)
