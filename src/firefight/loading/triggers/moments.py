"""The words of an ability's `when`."""

from firefight.core.ability import Ability, When
from firefight.core.errors import BadInput
from firefight.core.names import fold, pick_name
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.scope import Vocabulary

MOMENTS: dict[str, tuple[When, ...]] = {
    "always": (When.ALWAYS,),
    "attacking": (When.ATTACKING,),
    "attacked": (When.ATTACKED,),
    "hitting": (When.HITTING,),
    "hit": (When.HIT,),
    "missing": (When.MISSING,),
    "missed": (When.MISSED,),
    "injuring": (When.INJURING,),
    "injured": (When.INJURED,),
    "dropping someone": (When.FELLING,),
    "dropped": (When.FALLING,),
    "bursting": (When.BURSTING,),
    "failed save": (When.FAILED_TOUGHNESS, When.FAILED_SAVE),
    "failed check": (When.FAILED_CHECK,),
    "fight starts": (When.FIGHT_START,),
    "round starts": (When.ROUND_START,),
    "turn starts": (When.TURN_START,),
    "turn ends": (When.TURN_END,),
    "it ends": (When.ENDING,),
    "first seen": (When.MET,),
}
DURING_AN_ATTACK = (When.ATTACKING, When.ATTACKED, When.HITTING, When.HIT)
FAILURES = (When.MISSING, When.FAILED_TOUGHNESS, When.FAILED_SAVE, When.FAILED_CHECK)
_BY_ITSELF = (When.ALWAYS, When.USED, When.ENDING, When.MET)


def read_moments(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
    """`friend hit` is a friend's moment. With no `when`, one that changes a number always does."""
    known = MOMENTS | dict(vocabulary.moments) | dict.fromkeys(vocabulary.actions, (When.USED,))
    changes_numbers = sheet.add or sheet.ignore or sheet.at_most
    whose = set()
    for text in sheet.when or (["always"] if changes_numbers else []):
        words = fold(text).removeprefix("a ")
        name = pick_name(words.removeprefix("friend ").removeprefix("is "), known, "`when`")
        made.moments |= sum(1 << when for when in known[name])
        made.takes = sheet.phases if sheet.given("phases") else int(vocabulary.actions.get(name, 0))
        whose.add(words.startswith("friend "))
    made.of_friends = True in whose
    if len(whose) > 1 or ((len(sheet.when) > 1 or made.of_friends) and any(map(made.listens, _BY_ITSELF))):
        raise BadInput("These cannot share one `when`. Write two abilities.")
