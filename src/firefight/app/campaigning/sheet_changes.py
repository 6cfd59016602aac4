"""What is on a member's sheet, and how two of them differ, in words."""

from collections import Counter
from dataclasses import dataclass, is_dataclass
from typing import Any, Self

from firefight.app.campaigning.sheet_merging import are_named
from firefight.app.campaigning.supplies import daily_uses, supplies_of
from firefight.app.games import AnyGame
from firefight.core.commands.settings import shown
from firefight.core.gear import GearItem
from firefight.core.lifetimes import Lifetime, file_fields
from firefight.core.state import Combatant, Health
from firefight.core.triggers.held_abilities import is_own
from firefight.core.view import Card, View
from firefight.core.when_if_do import Shown

_NOT_AS_VALUES = ("portrait", "abilities", "armor_abilities", "armor_key")


@dataclass(frozen=True, slots=True)
class Harm:
    """All that rest might mend."""

    counts: dict[str, int]
    conditions: list[str]

    @classmethod
    def on(cls, card: Card) -> Self:
        gauges = {f"{gauge.part} {gauge.name}".strip(): gauge.left for gauge in card.gauges}
        conditions = [badge.name for badge in card.badges if badge.condition and not badge.harmless]
        own = (one.label.lower() for one in card.who.live_effects if one.shown == Shown.CONDITION)
        conditions = list(dict.fromkeys([*conditions, *own]))
        return cls(card.harm | card.vitals | gauges | daily_uses(card.who), conditions)


@dataclass(frozen=True, slots=True)
class SheetFacts:
    dead: bool
    harm: Harm
    values: dict[str, object]
    things: Counter[str]

    @classmethod
    def of(cls, game: AnyGame, view: View, who: Combatant) -> Self:
        """What a file could state, by lifetime, so that a new field of a sheet needs no word here."""
        in_a_file = game.sheets.FORMAT.combatant.model_fields.keys()
        facts = cls(who.health == Health.DEAD, Harm.on(view.card_of(who)), {}, Counter())
        for lifetime in (Lifetime.SHEET, Lifetime.WEAR):
            for name, keys in file_fields(type(who), lifetime).items():
                value = getattr(who, name)
                is_a_condition = lifetime == Lifetime.WEAR and isinstance(value, bool)
                if in_a_file & set(keys) and not is_a_condition and name not in _NOT_AS_VALUES:
                    facts._note(name, value)
        facts.values.update({one.name: one.left for one in supplies_of(game, who)})
        facts.values.update(game.campaign.gear_figures(who))
        facts.things.update(one.name for one in who.abilities if is_own(one))
        facts.things.update(
            one.label for one in who.live_effects if one.shown == Shown.EFFECT and not one.condition
        )
        return facts

    def _note(self, name: str, value: Any) -> None:
        if isinstance(value, dict) or is_dataclass(value):
            for key, inner in (value if isinstance(value, dict) else vars(value)).items():
                self._note(key, inner)
        elif are_named(value):
            for thing in value:
                self.things[thing.name] += thing.count if isinstance(thing, GearItem) else 1
        else:
            self.values[name.replace("_", " ")] = value


def changes(old: SheetFacts, new: SheetFacts) -> list[str]:
    if new.dead and not old.dead:
        return [name for name in new.harm.conditions if name in ("dead", "wrecked")]
    gained, lost = new.things - old.things, old.things - new.things
    before, after = old.harm.counts | old.values, new.harm.counts | new.values
    # The rounds in a gun come and go with it.
    whole = tuple(name for name in (*gained, *lost) if not (old.things[name] and new.things[name]))
    values = {name: (_shown(before.get(name)), _shown(after.get(name))) for name in before | after}
    return [
        *(f"now {name}" for name in new.harm.conditions if name not in old.harm.conditions),
        *(f"no longer {name}" for name in old.harm.conditions if name not in new.harm.conditions),
        *(
            f"was called {was}" if name == "name" else f"{name} {was} to {now}"
            for name, (was, now) in values.items()
            if was != now and not (name.startswith(whole) and (name in before) != (name in after))
        ),
        *(f"gains {_several(name, count)}" for name, count in gained.items()),
        *(f"loses {_several(name, count)}" for name, count in lost.items()),
    ]


def _shown(value: object) -> str:
    return str(shown(0 if value is None else value))


def _several(name: str, count: int) -> str:
    return name if count == 1 else f"{count} {name}"
