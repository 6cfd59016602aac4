"""What a combatant can wait for, with an action held back until then."""

from dataclasses import field
from enum import IntEnum

from firefight.core.lifetimes import Lifetime, part
from firefight.core.lines import Phrase, joined, phrase
from firefight.core.seldom import Rare
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.triggers.criteria import holds, is_so_of
from firefight.core.when_if_do import Criterion, Fact


class Awaits(IntEnum):
    """Its values are saved in fight files."""

    NOTHING = 0
    WORD = 1  # that only those at the table can judge
    FIELD = 2  # the criterion holds
    SOMEONE = 3  # the criterion comes to hold of one of the watched
    MOVE = 4  # by one of the watched
    ATTACK = 5


@part(Lifetime.TURN)
class Cue:
    awaits: Rare[Awaits] = Awaits.NOTHING
    words: str = ""  # for the watched, what follows their names
    criterion: Criterion = field(default_factory=lambda: Criterion(fact=Fact.ROUND))
    watched: list[int] = field(default_factory=list)  # with none, every enemy
    so_already: list[int] = field(default_factory=list)  # each is `NOBODY` once it has stopped being so


def cue_words(fight: Fight, cue: Cue) -> Phrase:
    if cue.awaits in (Awaits.WORD, Awaits.FIELD):
        return phrase("{}", cue.words)
    names = [phrase("{}", fight.combatants[index]) for index in cue.watched] or [phrase("an enemy")]
    return joined([joined(names, ", ", " or "), phrase("{}", cue.words)], " ")


def start_watching(fight: Fight, who: Combatant, cue: Cue) -> None:
    """Only a change sets a cue off. This is not compiled."""
    if cue.awaits == Awaits.SOMEONE:
        cue.so_already = [other.index for other in fight.combatants if _is_so(fight, who, cue, other)]


def keep_watching(fight: Fight, who: Combatant, cue: Cue) -> None:
    for place, index in enumerate(cue.so_already):
        if index != NOBODY and not _is_so(fight, who, cue, fight.combatants[index]):
            cue.so_already[place] = NOBODY


def is_set_off_by(fight: Fight, who: Combatant, cue: Cue, other: Combatant, deed: Awaits) -> bool:
    """`deed` is what the other is doing just now. A change on the field is put down to whoever waits."""
    if cue.awaits == Awaits.FIELD:
        return other is who and holds(fight, cue.criterion)
    if cue.awaits == Awaits.SOMEONE:
        is_new = not any(index == other.index for index in cue.so_already)
        return is_new and _is_watched(who, cue, other) and _is_so(fight, who, cue, other)
    return cue.awaits == deed and _is_watched(who, cue, other) and is_spotted(fight, other, who.side)


def _is_watched(who: Combatant, cue: Cue, other: Combatant) -> bool:
    if len(cue.watched) == 0:
        return other.side != who.side
    return other is not who and any(index == other.index for index in cue.watched)


def _is_so(fight: Fight, who: Combatant, cue: Cue, other: Combatant) -> bool:
    """Its side must know of it, and to be seen is to be seen by the one who waits."""
    if not other.present or not is_spotted(fight, other, who.side):
        return False
    if cue.criterion.fact == Fact.SEEN:
        return has_line_of_sight(fight, who, other)
    return is_so_of(fight, cue.criterion, other)
