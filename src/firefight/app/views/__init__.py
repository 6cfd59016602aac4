"""The GM's view and the players', as JSON. Only this package and `core.viewer` keep secrets."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from msgspec import to_builtins

from firefight.app.games import AnyGame
from firefight.app.views.json_types import Shown, ShownAbility, ShownCard
from firefight.app.views.mission import show_mission
from firefight.app.views.question import question_for
from firefight.core import when_if_do
from firefight.core.ability import NO_LIMIT, Ability, When
from firefight.core.ability_sentences import sentence
from firefight.core.lines import Phrase
from firefight.core.mission import DRAW
from firefight.core.space import Placed
from firefight.core.state import NOBODY, Combatant, Effect
from firefight.core.triggers.held_abilities import listed_abilities
from firefight.core.triggers.moments import is_in_force
from firefight.core.triggers.victory import winner
from firefight.core.view import Badge, Card, View
from firefight.core.viewer import Viewer

_KINDS = {0: "reminder", 1 << When.ALWAYS: "always", 1 << When.USED: "action"}  # by `Ability.moments`


def show(game: AnyGame, viewer: Viewer, view: View) -> Shown:
    fight = viewer.fight
    seen = view.turn != NOBODY and viewer.sees(view.turn)
    victor = winner(fight)  # a win by a hidden side is a secret, as it is in the log
    over = victor == DRAW or viewer.knows_of_side(victor)
    return {
        "system": game.key,
        "title": fight.title,
        **cast("Shown", view.clock),
        "elapsed": view.elapsed,
        "turn": viewer.name(fight.combatants[view.turn]) if seen else None,
        "actions_left": view.actions_left if seen and viewer.knows(view.turn) else [],
        "question": question_for(viewer),
        "combatants": [_card(game, card, viewer) for card in view.cards if viewer.sees(card.who.index)],
        "hazards": [
            {"name": one.name, "at": _at(one), "radius": one.radius, "note": _heard(one.note, viewer)}
            for one in view.hazards
            if viewer.sees_spot(one)
        ],
        **show_mission(game, viewer),
        "over": over,
        "winner": fight.sides[victor] if over and victor != DRAW else None,
    }


def effect_size(stats: Mapping[str, int], effect: Effect) -> str:
    return f"{effect.amount:+} {next((name for name, stat in stats.items() if stat == effect.stat), 'roll')}"


def _card(game: AnyGame, card: Card, viewer: Viewer) -> ShownCard:
    who, known = card.who, viewer.knows(card.who.index)
    badges = [badge for badge in _badges(game, card, viewer) if _may_show(badge, known, viewer)]
    shown: ShownCard = {
        "name": viewer.name(who),
        "side": viewer.fight.sides[who.side],
        "player": who.player,
        "fighting": who.fighting,
        "conditions": [badge.name for badge in badges if badge.condition],
        "harm": card.harm | (card.vitals if known else {}),
        "badges": [{"name": badge.name, "note": _heard(badge.note, viewer)} for badge in badges],
        "at": _at(who),
    }
    if known:
        shown |= {
            "order": card.order,
            "phases": [None if doing is None else _heard(doing, viewer) for doing in card.phases],
            "numbers": card.numbers,
            "gauges": to_builtins(card.gauges),
            "weapons": to_builtins(card.weapons),
            "abilities": [_ability(game, who, one) for one in listed_abilities(viewer.fight, who)],
            "reach": card.reach,
            "credits": who.credits,
            "gear": list(map(str, who.gear)),
        }
    if viewer.gm:
        shown |= {
            "hidden": who.hidden,
            "alias": who.alias,
            "tactic": who.tactic.name.lower(),
            "notes": who.notes,
        }
    return cast("ShownCard", {**shown, **shown["harm"]})


def _ability(game: AnyGame, who: Combatant, ability: Ability) -> ShownAbility:
    is_limited = ability.uses != NO_LIMIT
    return {
        "name": ability.name,
        "text": sentence(ability, game.ability_words),
        "kind": _KINDS.get(ability.moments, "reaction"),
        "switch": ability.switch.name.lower(),
        "uses": ability.uses if is_limited else None,
        "uses_left": ability.uses_left if is_limited else None,
        "level": ability.level,
        "most_level": ability.most_level,
        "source": "condition" if ability.condition else "gear" if ability.gear else "own",
        "ready": is_in_force(who, ability),
    }


def _badges(game: AnyGame, card: Card, viewer: Viewer) -> list[Badge]:
    """The game's own, then the GM's effects. One that times a condition goes on that condition's badge."""
    who, badges = card.who, list(card.badges)
    for effect in (one for one in who.effects if one.left > 0 and one.shown != when_if_do.Shown.NOT_AT_ALL):
        timer, untimed = game.timer_words(viewer.fight, effect), (effect.label.lower(), None)
        at = next((at for at, badge in enumerate(badges) if (badge.name, badge.note) == untimed), None)
        if effect.condition and at is not None:
            badges[at] = replace(badges[at], note=timer)
            continue
        size = f" {effect_size(game.stats, effect)}" if effect.amount and viewer.knows(who.index) else ""
        note = timer if timer and viewer.may_hear(timer) else None  # it can go by the turn of someone unseen
        if effect.shown == when_if_do.Shown.EFFECT:
            badges.append(Badge(effect.label + size, note, condition=False))
        else:
            harmless = effect.shown == when_if_do.Shown.HARMLESS_CONDITION
            badges.append(Badge(effect.label.lower(), note, harmless=harmless))
    return badges


def _may_show(badge: Badge, known: bool, viewer: Viewer) -> bool:
    """A condition is plain to see. Anything else is withheld whole if it involves someone unseen."""
    return (known or not badge.secret) and (badge.condition or not badge.note or viewer.may_hear(badge.note))


def _at(placed: Placed) -> list[float]:
    return [round(placed.x, 2), round(placed.y, 2)]


def _heard(words: Phrase | None, viewer: Viewer) -> str:
    return viewer.words(words) if words and viewer.may_hear(words) else ""
