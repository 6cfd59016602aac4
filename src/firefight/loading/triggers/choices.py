"""The words that each field of an ability takes in a game, for schemas, forms and the manual's test."""

from firefight.loading.base_sheets import Sheet
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet
from firefight.loading.triggers.moments import MOMENTS, OF_FRIENDS
from firefight.loading.triggers.scope import Vocabulary


def words_for(sheet: type[Sheet], vocabulary: Vocabulary) -> dict[str, list[str]]:
    """The reader takes more, such as a save with its DC, or a condition of the group's own."""
    stats, harms = list(vocabulary.stats), list(vocabulary.harms)
    if sheet is IfSheet:
        states = [*vocabulary.conditions, *vocabulary.qualities]
        return {
            "owner": states,
            "target": states,
            "friend": states,
            "result": harms,
            "called_shot": list(vocabulary.parts),
        }
    if sheet is ConditionSheet:
        return {"add": stats, "counts_as": list(vocabulary.conditions)}
    if sheet is not AbilitySheet:
        return {}
    return {
        "when": [*vocabulary.actions, *MOMENTS, *vocabulary.moments, *OF_FRIENDS],
        "add": stats,
        "impose": stats,
        "ignore": list(vocabulary.ignorable),
        "at_most": harms,
        "save": list(vocabulary.saves),
        "cost": [f"1 {vocabulary.currency[0]}"],
    }
