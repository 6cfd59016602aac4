"""Fields of an ability that would do nothing where they stand."""

from collections.abc import Iterator

from firefight.core.ability import NO_LIMIT, Ability, When
from firefight.core.names import listed, member_words
from firefight.core.when_if_do import ABOUT_THE_ATTACK, Among, Fact, Verb
from firefight.loading.problems import Problems
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.moments import FAILURES
from firefight.loading.triggers.scope import Vocabulary

_WITH_NO_TARGET = (When.FIGHT_START, When.ROUND_START, When.TURN_START, When.TURN_END, When.ENDING)
_WITH_DAMAGE = (When.HIT, When.MISSED, When.DEFLECTING)
_OF_AN_ATTACK = tuple(when for when in When if When.ATTACKING <= when <= When.BURSTING)
# What `Situation.amount` is at each moment, by the field that asks for it.
_MEASURED = {
    "failed_by": (FAILURES, "`failed by` goes with `when: missing`, `failed save` or `failed check`."),
    "damage": ((When.HITTING, *_WITH_DAMAGE), "`damage` goes with `when: hitting`, `hit` or `missed`."),
    "result": (
        (When.HARMING, When.HARMED, When.INJURING, When.INJURED, When.FELLING, When.FALLING),
        "`result` goes with `when: injuring` or `injured`.",
    ),
}


def check_ability(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary, problems: Problems) -> None:
    if problems.errors and not (made.has_instructions or made.adds):
        return  # what it does may be in a field that could not be read
    for is_wrong, field, message in (
        *_faults(made, sheet),
        *_unanswered(made),
        *vocabulary.faults(made),
    ):
        if is_wrong:
            problems.add(sheet.place(field), message)
            return
    for is_idle, field, message in _unread(made, vocabulary):
        if is_idle:
            problems.warn(sheet.place(field), f"This changes nothing. {message}")


def _unanswered(made: Ability) -> Iterator[tuple[object, str, str]]:
    """An `if` must ask what its moment knows."""
    for field, criteria in (("only_if", made.criteria), ("hold_back_unless", made.worth_it)):
        for one in criteria:
            if one.fact in ABOUT_THE_ATTACK:
                message = "There is no attack here. Give it `when: attacking` or `when: attacked`."
                yield not any(map(made.listens, _OF_AN_ATTACK)), field, message
            elif one.fact == Fact.AT_LEAST:
                moments, message = _MEASURED.get(one.name, _MEASURED["result"])
                yield not any(map(made.listens, moments)), field, message


def _unread(made: Ability, vocabulary: Vocabulary) -> Iterator[tuple[object, str, str]]:
    """A number that is changed for one attack must be one that the attack has yet to read."""
    moments = list(filter(made.listens, vocabulary.read_after))
    for one in made.adds if moments and not made.area else ():
        is_imposed = one.group.among == Among.TARGET
        # The moments come in pairs, so `^ 1` is the same one for the other combatant.
        read = {stat: 0 for when in moments for stat in vocabulary.read_after[When(when ^ is_imposed)]}
        is_theirs = any(one.number in vocabulary.read_after[When(when ^ 1)] for when in moments)
        fix = (
            "For the other one's, use `impose`."
            if is_theirs and not is_imposed
            else "To outlast it, give `lasts`."
        )
        names = listed([member_words(stat) for stat in read])
        yield (
            one.number not in read,
            "impose" if is_imposed else "add",
            f"By then only {names} can change the attack. {fix}",
        )


def _faults(made: Ability, sheet: AbilitySheet) -> Iterator[tuple[object, str, str]]:
    moments = {when for when in When if made.listens(when)}
    commands = [*made.first, *made.instructions, *made.otherwise]
    verbs, facts = {one.verb for one in commands}, {one.fact for one in made.criteria}
    groups = {one.group.among for one in commands} | {one.group.among for one in made.criteria}
    at_once = made.adds or made.bonus or made.reroll or made.stands_in or made.limit != NO_LIMIT
    is_used, is_always = When.USED in moments, When.ALWAYS in moments
    needs_a_when = "This needs a `when`, such as `when: hitting`, or an action to use it."
    yield (commands or at_once) and not moments, "", needs_a_when
    yield commands and is_always, "lasts" if sheet.lasts else "do", needs_a_when
    yield (
        is_always and (sheet.given("uses") or made.price),
        "uses",
        "What is always on is never spent. Give it a `when`.",
    )
    yield (
        moments and not (commands or at_once or (is_used and made.notes)),
        "when",
        "This says when, but does nothing. Give it `add` or `do`; or for a reminder, only `notes`.",
    )
    yield (
        made.reroll and not moments <= set(FAILURES),
        "reroll",
        "A reroll goes with `when: failed save`, `failed check` or `missing`.",
    )
    yield (
        made.stands_in and not (made.of_friends and moments == {When.HIT}),
        "take_the_hit",
        "This goes with `when: friend hit`.",
    )
    yield made.of_friends and not made.reach, "when", "Say how near the friend must be, like `range: 2`."
    yield (
        made.reach and not (is_used or made.of_friends),
        "range",
        "`range` is for an ability that is used on someone. Did you mean `if: {within: ...}`, or `area`?",
    )
    yield sheet.area and sheet.cone, "cone", "It has an `area` or a `cone`. Keep one."
    yield (
        sheet.ask and (is_always or is_used),
        "ask",
        "Nothing sets this off, so there is no moment at which to ask.",
    )
    yield made.cone and not is_used, "cone", "A cone must be aimed, so its `when` is an action."
    yield (
        made.otherwise and not made.save,
        "otherwise",
        "This is for someone who saves, so it needs a `save`.",
    )
    yield made.save and not commands, "save", "A save needs a `do`, for whoever fails it."
    yield sheet.given("per") and not sheet.given("uses"), "per", "Say how many `uses` too."
    yield sheet.given("phases") and not is_used, "phases", "Only an ability that is used takes time."
    yield made.most_level and not made.adds, "up_to", "`up to` multiplies an `add` on an attack."
    alone = (is_used and not made.reach) or is_always or bool(moments & set(_WITH_NO_TARGET))
    yield (
        alone and not made.area and (Among.TARGET in groups or Fact.WITHIN in facts),
        "do" if commands else "only_if",
        "There is no target here. Say `self`, or give it a `range`, an `area` or another `when`.",
    )
    yield (
        Among.FRIEND in groups and not made.of_friends,
        "when",
        "`friend` needs a `when` such as `friend hit`.",
    )
    yield Verb.MOVE in verbs and not (is_used and made.reach), "do", "`move` needs an action and a `range`."
    yield (
        Verb.REFLECT in verbs and not moments <= set(_WITH_DAMAGE),
        "do",
        "`reflect` goes with `when: hit`, `missed` or `deflecting`.",
    )
