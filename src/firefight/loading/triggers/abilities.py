"""Abilities from their sheets, with those of the conditions that they can give."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from firefight.core.ability import NO_LIMIT, Ability, Affects, Switch, When
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_ABILITY_PARTS
from firefight.core.names import fold, pick, pick_name, split_number, suggestion
from firefight.core.quantities import read_whole
from firefight.core.triggers.held_abilities import OwnCondition
from firefight.core.triggers.preparing import instructions_of
from firefight.core.when_if_do import Among, Group, Instruction, Lasts, Shown, Verb, key_of
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.catalogue import Catalogue
from firefight.loading.nodes import Text
from firefight.loading.problems import Place, Problem, Problems, TooManyProblems
from firefight.loading.spelling import lookalike, spelling
from firefight.loading.triggers.ability_checks import check_ability
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet
from firefight.loading.triggers.command_forms import effect, give_condition
from firefight.loading.triggers.command_slots import FOR_GOOD, Duration, read_duration
from firefight.loading.triggers.commands import read_instructions
from firefight.loading.triggers.criteria import read_criteria
from firefight.loading.triggers.moments import DURING_AN_ATTACK, FAILURES, read_moments
from firefight.loading.triggers.scope import Scope, Vocabulary
from firefight.loading.triggers.unknown_names import accept_effects

KINDS: dict[str, type[NamedSheet]] = {"abilities": AbilitySheet, "conditions": ConditionSheet}
_SELF, _TARGET = Group(among=Among.SELF), Group(among=Among.TARGET)
_GROUPS = {
    "self": _SELF,
    "me": _SELF,
    "target": _TARGET,
    "attacker": _TARGET,
    "enemy": _TARGET,
    "friend": Group(among=Among.FRIEND),
    "nearest enemy": Group(among=Among.NEAREST_ENEMY),
}


class AbilityReader:
    """Notes problems and carries on. `conditions` gathers the abilities of each condition that is named."""

    def __init__(self, catalogue: Catalogue, vocabulary: Vocabulary, problems: Problems) -> None:
        self._catalogue, self._problems = catalogue, problems
        self._parts: dict[str, list[Instruction]] = {}
        self.conditions: list[Ability] = []
        self.scope = Scope(
            vocabulary=vocabulary,
            catalogue=catalogue,
            groups=_GROUPS,
            own_condition=self._condition,
            own_conditions=catalogue.names("conditions"),
        )

    def abilities(self, sheets: Iterable[AbilitySheet], gear: int = 0, holder: str = "") -> list[Ability]:
        """With those of the conditions that they can give."""
        return [replace(one, gear=gear) for one in self._own(sheets, holder)] + self.conditions

    def _own(self, sheets: Iterable[AbilitySheet], holder: str) -> list[Ability]:
        """A later one takes the place of an earlier with its name. Any with no name have their holder's."""
        whole: dict[object, AbilitySheet] = {}
        for place, sheet in enumerate(sheets):
            is_named = sheet.name or sheet.template
            if one := self._completed(sheet if is_named else sheet.changed(name=holder)):
                whole[fold(one.name) if is_named else place] = one
        return [self.ability(sheet) for sheet in whole.values()]

    def named(self, text: str) -> list[Ability]:
        """As a command gives it, with part of its name and perhaps a rank."""
        stem, rank = split_number(text)
        entry = self._catalogue.find(text, "abilities")
        name = (
            entry.name if entry else f"{self._catalogue.pick(stem, 'ability', 'abilities').name} {rank or ''}"
        )
        return self.abilities([AbilitySheet().changed(name=name.strip())])

    def condition(self, name: str) -> OwnCondition:
        """By its whole name, which may be one of the game's own."""
        known = {
            spelling(one): one for one in (*self.scope.own_conditions, *self.scope.vocabulary.conditions)
        }
        if spelling(name) not in known:
            near = lookalike(name, known.values())
            fix = f"Did you mean {near.name}?" if near else suggestion(name, known.values())
            raise BadInput(f"No condition is called '{name}'. {fix}")
        return OwnCondition(give_condition(self.scope, _SELF, known[spelling(name)]), self.conditions)

    def conditions_in(self, conditions: Iterable[object]) -> list[OwnCondition]:
        """Those that a combatant starts with, but for any that its game has read already."""
        found = []
        for written in (one for one in conditions if isinstance(one, Text)):
            with self._problems.at(written.place):
                found.append(self.condition(written.text))
        return found

    def _completed(self, sheet: AbilitySheet) -> AbilitySheet | None:
        """Over the catalogue's entry, unless it has a `when` of its own. `Force Boost 3` gives a rank."""
        with self._problems.at(sheet.place("template" if sheet.template else "name")):
            if not (sheet.name or sheet.template):
                raise BadInput("An ability needs a `name`.")
            stem, rank = split_number(sheet.name)
            if (
                rank
                and not self._catalogue.find(sheet.name, "abilities")
                and self._catalogue.find(stem, "abilities")
            ):
                sheet = sheet.changed(name=stem, rank=read_whole(str(rank), 1, 100))
            is_own = sheet.when or (
                sheet.model_fields_set != {"name"} and not self._catalogue.find(sheet.name, "abilities")
            )
            if is_own and not sheet.template:
                return sheet
            if not (sheet.template or self._catalogue.find(sheet.name, "abilities")):
                raise BadInput(
                    f"'{sheet.name}' is not among the catalogue's abilities. To make it your own, give it "
                    f"a `when`. {self._catalogue.offer(sheet.name, 'abilities')}"
                )
            base = self._catalogue.get(AbilitySheet, sheet.template or sheet.name)
            return sheet.over(base).changed(name=sheet.name if sheet.template and sheet.name else base.name)
        return None

    def ability(self, sheet: AbilitySheet) -> Ability:
        scope, problems, faults = self.scope, self._problems, len(self._problems.errors)
        made = Ability(
            name=sheet.name,
            notes=sheet.notes,
            says=sheet.says.rstrip("."),
            has_words=bool(sheet.says),
            criteria=read_criteria(sheet.only_if, scope, _SELF, problems),
            worth_it=read_criteria(sheet.hold_back_unless, scope, _SELF, problems),
            uses=sheet.uses if sheet.given("uses") else NO_LIMIT,
            per=sheet.per,
            reach=sheet.range,
            area=sheet.cone or sheet.area,
            cone=sheet.cone > 0,
            affects=sheet.affects,
            reroll=sheet.reroll,
            stands_in=sheet.take_the_hit,
            instructions=read_instructions(sheet.do, scope, problems),
            otherwise=read_instructions(sheet.otherwise, scope, problems),
            most_level=sheet.up_to,
            level=0 if sheet.up_to else sheet.rank,
            switch=Switch.ASK if sheet.ask else Switch.ON,
        )
        for field, read in (
            ("when", read_moments),
            ("cost", _cost),
            ("save", _save),
            ("at_most", _limit),
            ("add", self._adds),
        ):
            with problems.at(sheet.place(field)):
                read(made, sheet, scope.vocabulary)
        made.needs_a_spot = any(one.verb in (Verb.MOVE, Verb.SMOKE) for one in made.instructions)
        if made.area > 0:
            made.first = [one for one in made.instructions if one.group.among != Among.TARGET]
            made.instructions = [one for one in made.instructions if one.group.among == Among.TARGET]
        problems.ability_parts += 1 + len(list(instructions_of([made])))
        check_total(problems.ability_parts, sheet.place(), problems)
        accept_effects(instructions_of([made]), problems, by_an_ability=True)
        if len(problems.errors) == faults:
            check_ability(made, sheet, scope.vocabulary, problems)
        return made

    def _adds(self, made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
        """For the roll that set it off, or while its `if` holds, or else as an effect with a timer."""
        ignored = [pick(text, vocabulary.ignorable.items(), "thing to ignore") for text in sheet.ignore]
        names = {stat: name for name, stat in reversed(list(vocabulary.stats.items()))}
        own = {**sheet.add, **{names[stat]: amount for stat, amount in ignored}}
        to_others = made.area > 0 or (made.listens(When.USED) and made.reach > 0)
        bearer = _TARGET if to_others else Group(among=Among.FRIEND) if made.of_friends else _SELF
        duration = FOR_GOOD
        with self._problems.at(sheet.place("lasts")):
            duration = self._duration(sheet.lasts, (Lasts.UNTIL_NEXT_TURN, 0))
        given = [
            *self._effects(bearer, sheet.name, own, duration),
            *self._effects(_TARGET, sheet.name, sheet.impose, duration),
        ]
        moments = [when for when in When if made.listens(when)]
        if sheet.lasts or not moments:
            made.instructions += given
        elif all(when in FAILURES for when in moments) and sheet.add:
            made.bonus = sum(one.amount for one in given)
        elif all(when in (When.ALWAYS, *DURING_AN_ATTACK) for when in moments):
            shown = Shown.EFFECT if made.area > 0 else Shown.NOT_AT_ALL
            made.adds = [
                replace(one, key=key_of(f"{sheet.name} for now"), shown=shown, lasts=Lasts.FOR_GOOD)
                for one in given
            ]
        else:
            made.instructions += given
        if made.listens(When.ALWAYS) and made.area > 0 and not sheet.given("affects"):
            made.affects = Affects.FRIENDS

    def _duration(self, text: str, usual: Duration) -> Duration:
        if text and not re.fullmatch(r"(until|while) .+|.*\b(\d+|an?|one) ?[a-z]+", text, re.IGNORECASE):
            raise BadInput(
                f"'{text}' is not a duration. Write it like 3 rounds, or for a whole fight, 1 hour."
            )
        is_bare = text.split()[:1] not in ([], ["for"], ["until"], ["while"])
        return read_duration(self.scope, f"for {text}" if is_bare else text) if text else usual

    def _effects(
        self, group: Group, label: str, amounts: Mapping[str, int], duration: Duration
    ) -> list[Instruction]:
        stats = self.scope.vocabulary.stats
        names = {text: pick_name(text, stats, "number") for text in amounts}
        return [
            effect(group, label, amounts[text], (stats[name], name), duration) for text, name in names.items()
        ]

    def _condition(self, name: str) -> list[Instruction] | None:
        """The first part is the condition itself, and the rest are what it brings, under the same key."""
        if not (entry := self._catalogue.find(name, "conditions")):
            return None
        if entry.name not in self._parts:
            sheet, problems = self._catalogue.sheet(entry, ConditionSheet), self._problems
            key, parts = key_of(entry.name), [effect(_SELF, entry.name)]
            with problems.at(sheet.place("add")):
                parts += self._effects(_SELF, sheet.label or entry.name, sheet.add, FOR_GOOD)
            for text in sheet.counts_as:
                with problems.at(sheet.place("counts_as")):
                    plain = pick_name(text, self.scope.vocabulary.conditions, "condition of the game's")
                    parts += [
                        replace(one, text=entry.name, brought=True)
                        for one in give_condition(self.scope, _SELF, plain)
                    ]
            lasts, count = FOR_GOOD
            with problems.at(sheet.place("lasts")):
                lasts, count = self._duration(sheet.lasts, FOR_GOOD)
            parts = [
                replace(
                    one, key=key, lasts=lasts, count=count, sustained=sheet.sustained, shown=Shown.NOT_AT_ALL
                )
                for one in parts
            ]
            parts[0].shown = Shown.HARMLESS_CONDITION if sheet.harmless else Shown.CONDITION
            parts[0].detail = entry.name
            self._parts[entry.name] = parts  # now, since its own abilities may name it
            made = self._own(sheet.abilities, sheet.label or entry.name)
            self.conditions += [replace(one, condition=key) for one in made]
        return self._parts[entry.name]


def check_total(parts: int, place: Place, problems: Problems) -> None:
    """Each copy of a combatant has its abilities read afresh, so this bounds the wait."""
    if parts > MOST_ABILITY_PARTS:
        message = f"An encounter has at most {MOST_ABILITY_PARTS:,} abilities and commands in them"
        raise TooManyProblems(*problems.errors, Problem(place, f"{message}, counting each copy's."))


def _cost(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
    if sheet.cost:
        amount, _, unit = sheet.cost.partition(" ")
        if unit and fold(unit).removesuffix("s") not in vocabulary.currency:
            raise BadInput(f"'{sheet.cost}' is not a cost. Write it like 1 {vocabulary.currency[0]}.")
        made.price = 1 if amount.lower() in ("a", "one") else read_whole(amount, least=0)


def _save(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
    if sheet.save:
        name, _, dc = sheet.save.rpartition(" ")
        if not dc.isdigit():
            name, dc = sheet.save, "0"
        name = " ".join(word for word in name.split() if word.lower() not in ("dc", "vs"))
        made.save_name = pick_name(name, vocabulary.saves, "save")
        made.save, made.dc = int(vocabulary.saves[made.save_name]), read_whole(dc, least=0)
        if made.dc == 0 and not vocabulary.has_usual_dc:
            raise BadInput(f"Give the DC too, like {made.save_name} 15.")


def _limit(made: Ability, sheet: AbilitySheet, vocabulary: Vocabulary) -> None:
    """It acts before the harm sticks, where anything else about an injury comes after."""
    if sheet.at_most:
        made.limit = int(pick(sheet.at_most, vocabulary.harms.items(), "result"))
        attacks = any(map(made.listens, (When.ATTACKING, When.HITTING, When.INJURING)))
        suffers = any(map(made.listens, (When.ATTACKED, When.HIT, When.INJURED, When.FALLING)))
        if made.moments != 1 << When.ALWAYS and attacks == suffers:
            raise BadInput("`at most` goes with `when: injured`, or with `when: injuring`.")
        made.moments = 1 << (When.HARMED if suffers else When.HARMING)
