"""Sins' own words in a `when`, an `if` or a `do`."""

from firefight.core.commands import Forms
from firefight.core.settings import by_name
from firefight.core.when_if_do import Group, Instruction, Verb
from firefight.games.sins.state import ROUND_SECONDS, Condition, Quality, Stat
from firefight.loading.triggers.scope import Vocabulary

_FORMS = Forms("Sins")


@_FORMS("damage|hurt GROUP rank NUMBER", "A Toughness save against that Damage")
def _damage(group: Group, number: int) -> Instruction:
    return Instruction(verb=Verb.DAMAGE, group=group, amount=number)


VOCABULARY = Vocabulary(
    stats=by_name(Stat) | {"dc": Stat.DAMAGE},
    conditions=by_name(Condition),
    never_set=(Condition.GRABBED,),
    qualities=by_name(Quality),
    forms=_FORMS,
    round_seconds=ROUND_SECONDS,
)
