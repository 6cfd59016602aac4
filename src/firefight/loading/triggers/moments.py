"""The words of an ability's `when`."""

import re
from collections.abc import Collection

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
OF_FRIENDS = [
    f"friend {name}" for name in ("attacked", "hit", "injured", "dropped", "missing", "failed save")
]
DURING_AN_ATTACK = (When.ATTACKING, When.ATTACKED, When.HITTING, When.HIT)
FAILURES = (When.MISSING, When.FAILED_TOUGHNESS, When.FAILED_SAVE, When.FAILED_CHECK)
_BY_ITSELF = (When.ALWAYS, When.USED, When.ENDING, When.MET)
# Other games' words, each with ours for it.
_MEANT = {
    r"passive|permanent|constant": "Did you mean always?",
    r"(start|beginning) of (my |its |the |each )?turn": "Did you mean turn starts?",
    r"end of (my |its |the |each )?turn": "Did you mean turn ends?",
    r"(start of|each|every) (the |each )?round": "Did you mean round starts?",
    r"(start of|beginning of) (the )?(fight|combat)|initiative": "Did you mean fight starts?",
    r"kill(s|ing)?|death|dying|killed": "Did you mean dropping someone, or dropped?",
    r"hits|hit (someone|a target)": "Did you mean hitting? `hit` is for the one who is hit.",
    r"damaged|hurt|wounded": "Did you mean injured?",
    r"reaction": "Say what it reacts to, such as attacked, hit or missed.",
    r"crit(ical)?( hit)?": "There is no moment for that. Try hitting.",
}


def _moment_called(text: str, known: Collection[str]) -> str:
    if text not in known and (advice := next((_MEANT[one] for one in _MEANT if re.fullmatch(one, text)), "")):
        raise BadInput(f"No `when` is called '{text}'. {advice}")
    return pick_name(text, known, "`when`")


def read_moments(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
    """`friend hit` is a friend's moment. With no `when`, one that changes a number always does."""
    known = MOMENTS | dict(vocabulary.moments) | dict.fromkeys(vocabulary.actions, (When.USED,))
    changes_numbers = sheet.add or sheet.ignore or sheet.at_most
    whose = set()
    for text in sheet.when or (["always"] if changes_numbers else []):
        words = fold(text).removeprefix("a ")
        name = _moment_called(re.sub(r"^(friend )?(on |is |i am |it is )?", "", words), known)
        made.moments |= sum(1 << when for when in known[name])
        made.takes = sheet.phases if sheet.given("phases") else int(vocabulary.actions.get(name, 0))
        whose.add(words.startswith("friend "))
    made.of_friends = True in whose
    if len(whose) > 1 or ((len(sheet.when) > 1 or made.of_friends) and any(map(made.listens, _BY_ITSELF))):
        raise BadInput("These cannot share one `when`. Write two abilities.")
