"""SLA's own words in a `when`, an `if` or a `do`."""

from firefight.core.commands import Forms
from firefight.core.quantities import read_whole
from firefight.core.settings import by_name
from firefight.core.when_if_do import Group, Instruction, Verb
from firefight.games.sla.state import MOST_DARKNESS, PHASE_SECONDS, PHASES, Condition, Quality, Stat
from firefight.loading.triggers.scope import Vocabulary

_FORMS = Forms("SLA")


@_FORMS("damage|hurt GROUP for NUMBER [pen PEN] [ad AD]", "In the torso, against armor")
def _damage(group: Group, number: int, pen: int = 0, ad: int = 0) -> Instruction:
    return Instruction(verb=Verb.DAMAGE, group=group, amount=number, pen=pen, ad=ad)


@_FORMS("darkness NUMBER", "From 0 to 5")
def _darkness(number: int) -> Instruction:
    return Instruction(verb=Verb.DARKNESS, amount=read_whole(str(number), 0, MOST_DARKNESS))


VOCABULARY = Vocabulary(
    stats=by_name(Stat),
    conditions=by_name(Condition),
    qualities=by_name(Quality),
    forms=_FORMS,
    round_seconds=PHASES * PHASE_SECONDS,
    has_phases=True,
)
