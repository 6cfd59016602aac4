"""Saying what a GM's command has caused beyond what was typed, by comparing the cards before and after."""

from collections.abc import Iterator
from contextlib import contextmanager

from firefight.app.games import GameCall
from firefight.core.lines import Phrase, Sum
from firefight.core.names import listed
from firefight.core.view import Card


@contextmanager
def telling_consequences(call: GameCall) -> Iterator[None]:
    before = {card.who.index: card for card in call.game.view(call.fight).cards}
    yield
    parts = [part for line in call.table.lines for part in line.parts]
    rolled = {part.who for part in parts if isinstance(part, Sum)}  # the rules have told what came of that
    for card in call.game.view(call.fight).cards:
        who = card.who
        if who.index in before and who.index not in rolled:
            named = (part for part in parts if isinstance(part, Phrase) and who.index in part.involved)
            typed = {str(value).lower() for part in named for value in part.values}
            _tell(call, before[who.index], card, typed)


def _tell(call: GameCall, before: Card, after: Card, told: set[str]) -> None:
    was, now = _conditions(before), _conditions(after)
    for template, listing, names, others in (
        ("{} is now {} too.", "New for {}: {}.", now, was),
        ("{} is no longer {}.", "Over for {}: {}.", was, now),
    ):
        if changed := [name for name in names if name not in others and name not in told]:
            are_adjectives = not any(" " in name for name in changed)  # unlike "left leg useless"
            call.table.line(template if are_adjectives else listing, after.who, listed(changed, "and"))
    old, new = _numbers(before), _numbers(after)
    changes = [
        f"{name} from {old[name]} to {new[name]}"
        for name in new
        if old.get(name, new[name]) != new[name] and name.lower() not in told
    ]
    if changes and after.who.fighting:
        call.table.whisper("That takes {}'s {}.", after.who, listed(changes, "and"))


def _conditions(card: Card) -> list[str]:
    return [badge.name for badge in card.badges if badge.condition]


def _numbers(card: Card) -> dict[str, object]:
    return {**card.harm, **card.vitals, **card.numbers}
