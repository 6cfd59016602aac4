"""Sins of the Empire, as the rest of Firefight sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from firefight.core.commands.settings import by_name
from firefight.core.space import Point
from firefight.core.space.geometry import Movable
from firefight.core.turn_steps import TurnSteps
from firefight.game_interface import Campaign, Characters, Duel, Game, Sheets
from firefight.games.sins import validation
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.actions.listing import FAMILIES
from firefight.games.sins.actions.readied_upkeep import keep_up
from firefight.games.sins.actions.tasks import rounds_of_checks
from firefight.games.sins.commands import argument_slots, checks, editing, initiative, resting
from firefight.games.sins.engine import ENGINE
from firefight.games.sins.rules import equipment, order
from firefight.games.sins.rules.checks import task_check
from firefight.games.sins.rules.crews import carrier
from firefight.games.sins.rules.holds import end_broken_holds
from firefight.games.sins.rules.instructions import RULES, go_out
from firefight.games.sins.rules.movement import put
from firefight.games.sins.rules.turns import next_turn
from firefight.games.sins.state import Combatant, Condition, Fight, Stat, Weapon
from firefight.games.sins.state.turn import Readied
from firefight.games.sins.tactics.matters import MATTERS, WEIGHTS
from firefight.games.sins.views import cards, odds, screen, stalemate_reasons
from firefight.games.sins.views.ability_words import ABILITY_WORDS
from firefight.games.sins.views.area_attacks import area_attacks


class Sins(Game[Fight, Combatant]):
    key = "sins"
    title = "Sins of the Empire"
    folder = Path(__file__).parent
    demo = "docking-bay"
    fight_type = Fight
    engine = replace(ENGINE, sample=lambda: GAME.example("checkpoint"))
    trigger_rules = RULES
    harm_unit = "Injuries"
    matters = MATTERS
    weights = WEIGHTS

    forms = (
        *(form for family in FAMILIES for form in family),
        *initiative.FORMS,
        *resting.FORMS,
        *checks.FORMS,
        *editing.FORMS,
    )
    slots = argument_slots.SLOTS | checks.SLOTS | editing.SLOTS
    settings = editing.SETTINGS
    stats = by_name(Stat) | {"dc": Stat.DAMAGE}
    defenses = (Stat.DODGE, Stat.PARRY, Stat.DEFENSE, Stat.TOUGHNESS, Stat.FORT)
    conditions = by_name(Condition)
    ability_words = ABILITY_WORDS
    reactions = MappingProxyType({"deflect": "deflects", "push saves": "pushes_saves"})

    checks = staticmethod(validation.checks)
    charts = staticmethod(screen.charts)
    view = staticmethod(cards.view)
    timer_words = staticmethod(cards.timer_words)
    odds = staticmethod(odds.odds)
    task_check = staticmethod(task_check)
    rounds_of_checks = staticmethod(rounds_of_checks)
    area_attacks = staticmethod(area_attacks)
    why_stalemate = staticmethod(stalemate_reasons.why_stalemate)

    @property
    def sheets(self) -> Sheets[Fight, Combatant]:
        from firefight.games.sins import sheets

        return sheets

    @property
    def characters(self) -> Characters:
        from firefight.games.sins.views import character

        return character

    @property
    def campaign(self) -> Campaign[Fight, Combatant]:
        from firefight.games.sins import campaign

        return campaign

    @property
    def turn_steps(self) -> TurnSteps:
        from firefight.games.sins.views import turn_steps

        return turn_steps

    def duel(self, fight: Fight, one: Combatant, other: Combatant, first: Combatant | None) -> Duel:
        from firefight.games.sins.views.duel import duel  # it needs NumPy, which play does without

        return duel(fight, one, other, first)

    def set_condition(self, call: SinsCall, who: Combatant, condition: int, on: bool) -> None:
        editing.set_condition(call, who, Condition(condition), on)

    def admit(self, call: SinsCall, who: Combatant) -> None:
        order.join(call.fight, who, call.table)

    def dismiss(self, call: SinsCall, who: Combatant) -> None:
        go_out(call.fight, who, call.table)
        if call.fight.turn == who.index:
            next_turn(call.fight, call.table)

    def place(self, fight: Fight, who: Combatant, x: float, y: float) -> None:
        put(fight, carrier(fight, who), Point(x, y))

    def spots_of(self, who: Combatant) -> Iterable[Movable]:
        return who.weapons

    def conditions_of(self, who: Combatant) -> Mapping[str, int]:
        left_out = ("dying", "dead") if who.vehicle else ("wrecked",)
        return {name: code for name, code in self.conditions.items() if name not in left_out}

    def may_act_out_of_turn(self, who: Combatant) -> bool:
        return who.readied.is_waiting

    def settle(self, call: SinsCall) -> None:
        end_broken_holds(call.fight, call.table)
        keep_up(call.fight, call.table)

    def drop_plans(self, call: SinsCall, who: Combatant) -> None:
        if who.readied.is_waiting and who.abilities:
            who.readied = Readied()
            call.table.line("{} is no longer ready.", who)

    def carried(self, fight: Fight, who: Combatant) -> list[Combatant]:
        return [member for member in fight.combatants if member.aboard == who.index] if who.vehicle else []

    def piloted(self, fight: Fight, who: Combatant) -> list[Combatant]:
        return [vehicle for vehicle in fight.combatants if vehicle.pilot == who.index]

    def arm(self, who: Combatant, weapon: Weapon) -> None:
        equipment.arm(who, weapon)


GAME: Game[Fight, Combatant] = Sins()
