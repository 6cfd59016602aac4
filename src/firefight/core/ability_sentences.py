"""An ability read back in plain words. This is not compiled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from firefight.core.ability import NO_LIMIT, Ability, Affects, Per, When
from firefight.core.lines import Phrase, metres
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.core.state import Fight
from firefight.core.triggers.words import criteria_words, group_words
from firefight.core.viewer import Viewer
from firefight.core.when_if_do import (
    ABOUT_THE_FIELD,
    Among,
    Criterion,
    Group,
    Instruction,
    Lasts,
    Shown,
    Verb,
)


@dataclass(frozen=True, slots=True)
class AbilityWords:
    """What only a game can put into words."""

    takes: Callable[[int], str]  # "As a Standard action"
    price: Callable[[int], str]  # "1 Hero Point"
    harm: Callable[[int], str]  # "Staggered"
    save: Callable[[Ability], str]  # "a Fort save against DC 15"
    does: Callable[[Instruction], str]  # "takes Damage 6"; or nothing, where the usual words will do
    failing_toughness: str  # "fails a Toughness save"

    def happens(self, when: When) -> tuple[str, str | None]:
        """What happens to someone, and the words that lead on to whoever else it involves."""
        return (self.failing_toughness, None) if when == When.FAILED_TOUGHNESS else _HAPPENS[when]


REMINDER = "A reminder: it changes no number."
_HAPPENS = {
    When.ATTACKING: ("attacks", ""),
    When.ATTACKED: ("is attacked", "by"),
    When.HITTING: ("hits", ""),
    When.HIT: ("is hit", "by"),
    When.MISSING: ("misses", ""),
    When.MISSED: ("is missed", "by"),
    When.HARMING: ("is about to injure", ""),
    When.HARMED: ("is about to be injured", "by"),
    When.INJURING: ("injures", ""),
    When.INJURED: ("is injured", "by"),
    When.FELLING: ("drops", ""),
    When.FALLING: ("is dropped", "by"),
    When.DEFLECTING: ("deflects a shot", "from"),
    When.BURSTING: ("sets off a blast", None),
    When.FAILED_SAVE: ("fails a save", None),
    When.FAILED_CHECK: ("fails a check", None),
    When.FIGHT_START: ("enters the fight", None),
    When.ROUND_START: ("starts a round", None),
    When.TURN_START: ("starts its turn", None),
    When.TURN_END: ("ends its turn", None),
    When.ENDING: ("is rid of the condition", None),
    When.MET: ("is first seen", "by"),
    When.ALWAYS: ("is about to roll", None),  # for a game's own reaction, which no moment sets off
}
_NEED_AN_OBJECT = (When.HARMING, When.INJURING, When.FELLING)
_WHOM = {
    Affects.EVERYONE: ("everyone", "someone"),
    Affects.ENEMIES: ("each enemy", "an enemy"),
    Affects.FRIENDS: ("each friend", "a friend"),
    Affects.SIDE: ("everyone on its side", "a friend or itself"),
}
_LASTS = {
    Lasts.FOR_GOOD: "",
    Lasts.THIS_ROUND: "until the end of the round",
    Lasts.UNTIL_NEXT_TURN: "until its owner's next turn",
    Lasts.WHILE_KEPT_UP: "while it is kept up",
    Lasts.ONE_USE: "for one roll",
}
_PLAIN_VERBS = {
    Verb.MOVE: "goes straight to the spot",
    Verb.ATTACK: "suffers a free attack",
    Verb.REFLECT: "takes the attack's damage",
    Verb.DISARM: "drops the weapon in hand",
    Verb.HIDE: "is hidden",
    Verb.REVEAL: "is revealed",
    Verb.REMOVE: "leaves the fight",
    Verb.ALERT: "is on the alert",
}
_PERS = {Per.FIGHT: "a fight", Per.ROUND: "a round", Per.DAY: "a day", Per.NEVER: "in all"}


def sentence(ability: Ability, words: AbilityWords) -> str:
    """Such as "When it fails a save, it rerolls. Once a fight." """
    if not ability.moments:
        return _sentences(ability.notes, REMINDER)
    opening = [
        *_occasion(ability, words),
        *([f"if {_criteria(ability.criteria)}"] if ability.criteria else []),
    ]
    main = ", ".join(
        [*opening, _outcome(ability, words) or "it does what its notes say, which changes no number"]
    )
    return _sentences(
        main.replace("the target", "the attacker") if _is_suffered(ability) else main,
        f"All that is multiplied by a level that it chooses, up to {ability.most_level}"
        * (ability.most_level > 0),
        f"It costs {words.price(ability.price)}" * (ability.price > 0),
        "" if ability.uses == NO_LIMIT else f"{_times(ability.uses)} {_PERS[ability.per]}",
        f"Unless it asks, it is held back until {_criteria(ability.worth_it)}" if ability.worth_it else "",
        ability.notes,
    )


def condition_sentence(
    parts: Sequence[Instruction], abilities: Sequence[Ability], words: AbilityWords
) -> str:
    """The first part is the condition itself, and the rest are what it brings."""
    itself, *brought = parts
    counts_as = [one.detail for one in brought if one.verb == Verb.SET]
    changes = [_change(one) for one in brought if one.verb == Verb.EFFECT]
    own = (f"{one.name}: " * one.listens(When.USED) + sentence(one, words) for one in abilities)
    return _sentences(
        f"It counts as {listed(counts_as, 'and')}" if counts_as else "",
        f"It gives {listed(changes, 'and')}" if changes else "",
        *own,
        f"It lasts {_lasting(itself)}" if _lasting(itself) else "",
        "It ends if whoever gave it falls" * itself.sustained,
    )


def _occasion(ability: Ability, words: AbilityWords) -> Iterator[str]:
    if ability.listens(When.USED):
        yield words.takes(ability.takes)
        if ability.reach:
            aim = "at a spot" if ability.aims_at_a_spot else f"on {_WHOM[ability.affects][1]}"
            yield f"{aim} within {metres(ability.reach)} m"
    elif not ability.listens(When.ALWAYS):
        moments = [when for when in When if ability.listens(when)]
        happens = [
            words.happens(when)[0] + " someone" * (when in _NEED_AN_OBJECT)
            for when in moments
            if when != When.FAILED_TOUGHNESS or When.FAILED_SAVE not in moments
        ]
        who = f"a friend within {metres(ability.reach)} m" if ability.of_friends else "it"
        yield f"when {who} {listed(happens)}"


def _outcome(ability: Ability, words: AbilityWords) -> str:
    target = _target(ability)
    level = 1 if ability.most_level else ability.level

    def done(instructions: Sequence[Instruction], whom: str) -> str:
        return _clauses(instructions, whom, level, words)

    roller = "the friend" if ability.of_friends else "it"
    parts = [
        done(ability.adds, target),
        f"{roller} adds {ability.bonus:+} to the roll, if that is enough" * (ability.bonus != 0),
        f"{roller} rerolls" * ability.reroll,
        "" if ability.limit == NO_LIMIT else f"the result is {words.harm(ability.limit)} at worst",
        "it takes the hit instead" * ability.stands_in,
        done(_told(ability.first), target),
    ]
    if not ability.save:
        return "; ".join(filter(None, [*parts, done(_told(ability.instructions), target)]))
    saver, again = (
        (target, "that one" if ability.area else target) if _has_a_target(ability) else ("it", "it")
    )
    branches = {"On a failure": ability.instructions, "On a success": ability.otherwise}
    saving = [f"{name}, {done(_told(then), again)}" for name, then in branches.items() if then]
    return "; ".join(filter(None, [*parts, ". ".join([f"{saver} makes {words.save(ability)}", *saving])]))


def _is_suffered(ability: Ability) -> bool:
    """Its target is whoever attacked."""
    return all(
        _HAPPENS.get(when, ("", ""))[1] in ("by", "from") and when != When.MET
        for when in When
        if ability.listens(when)
    )


def _has_a_target(ability: Ability) -> bool:
    if ability.listens(When.USED):
        return ability.reach + ability.area > 0
    return ability.area > 0 or any(
        ability.listens(when) for when in When if when < When.FIGHT_START or when == When.MET
    )


def _target(ability: Ability) -> str:
    if not ability.area:
        return "the target"
    whom, size = _WHOM[ability.affects][0], metres(ability.area)
    if ability.cone:
        return f"{whom} in a cone {size} m long"
    is_elsewhere = ability.aims_at_a_spot or ability.listens(When.BURSTING)
    return f"{whom} within {size} m" + " of the spot" * is_elsewhere


def _told(instructions: Sequence[Instruction]) -> list[Instruction]:
    """Without the parts of a condition, which its name stands for."""
    return [one for one in instructions if one.shown != Shown.NOT_AT_ALL]


def _clauses(instructions: Sequence[Instruction], target: str, level: int, words: AbilityWords) -> str:
    """One for each run of instructions about the same combatant."""
    clauses = []
    for among, run in groupby(
        instructions, lambda one: one.group.among if one.verb not in ABOUT_THE_FIELD else None
    ):
        done = list(run)
        # A duration that goes for the next as well is said once.
        does = [
            _does(
                replace(one, lasts=Lasts.FOR_GOOD) if _are_one_effect(one, following) else one, level, words
            )
            for one, following in zip_longest(done, done[1:])
        ]
        does = [
            text.removeprefix("has ") if at and does[at - 1].startswith("has ") else text
            for at, text in enumerate(does)
        ]
        who = (
            ""
            if among is None
            else target
            if among == Among.TARGET
            else _plain(group_words(Fight(), Group(among=among), ""))
        )
        clauses.append(f"{who} {listed(does, 'and')}".strip())
    return "; ".join(clauses)


def _are_one_effect(one: Instruction, other: Instruction | None) -> bool:
    return (
        other is not None
        and one.verb == other.verb == Verb.EFFECT
        and (one.key, one.lasts, one.count) == (other.key, other.lasts, other.count)
    )


def _does(one: Instruction, level: int, words: AbilityWords) -> str:
    one = replace(one, amount=one.amount * level) if one.verb == Verb.EFFECT else one
    if its_own := words.does(one):
        return f"{its_own} {_lasting(one)}".strip()
    if one.verb == Verb.SET or (one.verb == Verb.EFFECT and not one.amount):
        is_named = one.verb == Verb.EFFECT and one.shown == Shown.EFFECT
        return f"is {f'under {one.text}' if is_named else one.detail} {_lasting(one)}".strip()
    if one.verb == Verb.EFFECT:
        return f"has {_change(one)} {_lasting(one)}".strip() + " (it stacks)" * one.stacks
    if one.verb == Verb.CLEAR:
        return (
            f"is no longer {one.text}"
            if one.condition or one.shown != Shown.EFFECT
            else f"is rid of {one.text}"
        )
    if one.verb == Verb.KNOCK:
        return (
            f"is thrown {metres(one.metres)} m back"
            if one.metres > 0
            else f"is pulled {metres(-one.metres)} m nearer"
        )
    if one.verb == Verb.SMOKE:
        return f"smoke spreads {metres(one.metres)} m from the spot, for {counted(one.count, 'round')}"
    if one.verb in (Verb.NOTE, Verb.SECRET):
        return f'the {"log" if one.verb == Verb.NOTE else "GM"} is told "{one.text}"'
    return _PLAIN_VERBS.get(one.verb) or f"gets `{one.command}`"


def _change(one: Instruction) -> str:
    return f"{one.amount:+} {one.detail}"


def _lasting(one: Instruction) -> str:
    if one.lasts in _LASTS:
        return _LASTS[one.lasts]
    return f"for {counted(one.count, 'round' if one.lasts == Lasts.ROUNDS else 'phase')}"


def _times(count: int) -> str:
    return {1: "Once", 2: "Twice"}.get(count, f"It works {count} times")


def _criteria(criteria: Sequence[Criterion]) -> str:
    return _plain(criteria_words(Fight(), criteria))


def _plain(words: Phrase) -> str:
    """An ability names no combatant, and so needs no fight."""
    return Viewer(Fight()).words(words)


def _sentences(*texts: str) -> str:
    return " ".join(text[0].upper() + text[1:] + "." * (text[-1] not in ".!?") for text in texts if text)
