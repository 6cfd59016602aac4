"""SLA Industries, as the rest of Firefight sees it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from firefight.core.carrying import go_to
from firefight.core.commands.settings import by_name
from firefight.core.lines import Phrase
from firefight.core.space.geometry import Movable, Point
from firefight.core.state import NOBODY, UNLIMITED, Effect
from firefight.core.triggers.victory import is_over
from firefight.core.turn_steps import TurnSteps
from firefight.game_interface import Campaign, Characters, Game, Sheets
from firefight.games.sla import validation
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.actions.listing import FAMILIES
from firefight.games.sla.actions.tasks import rounds_of_checks
from firefight.games.sla.clock import run_on, take_roll_call
from firefight.games.sla.commands import argument_slots, checks, editing, ordering, resting, timing
from firefight.games.sla.engine import ENGINE
from firefight.games.sla.rules.derived import work_out, work_out_ranks
from firefight.games.sla.rules.gear import SPARE_CLIPS
from firefight.games.sla.rules.harm import leave_the_fight, make_peace
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.rules.orders import interrupt
from firefight.games.sla.rules.rolls import task_check
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Condition, Do, Fight, Stat, Weapon
from firefight.games.sla.tactics.matters import MATTERS, WEIGHTS
from firefight.games.sla.views import cards, odds, screen, stalemate_reasons
from firefight.games.sla.views.ability_words import ABILITY_WORDS
from firefight.games.sla.views.area_attacks import area_attacks


class Sla(Game[Fight, Combatant]):
    key = "sla"
    title = "SLA Industries"
    folder = Path(__file__).parent
    demo = "tenement"
    fight_type = Fight
    engine = replace(ENGINE, sample=lambda: GAME.example("downtown"))
    trigger_rules = RULES
    harm_unit = "hits"
    matters = MATTERS
    weights = WEIGHTS

    forms = (
        *timing.FORMS,
        *(ordering.giving_its_plan(form) for family in FAMILIES for form in family),
        *ordering.FORMS,
        *resting.FORMS,
        *checks.FORMS,
        *editing.FORMS,
    )
    slots = argument_slots.SLOTS | checks.SLOTS | editing.SLOTS
    settings = editing.SETTINGS
    stats = by_name(Stat)
    conditions = by_name(Condition)
    ability_words = ABILITY_WORDS

    checks = staticmethod(validation.checks)
    charts = staticmethod(screen.charts)
    view = staticmethod(cards.view)
    odds = staticmethod(odds.odds)
    task_check = staticmethod(task_check)
    rounds_of_checks = staticmethod(rounds_of_checks)
    area_attacks = staticmethod(area_attacks)
    why_stalemate = staticmethod(stalemate_reasons.why_stalemate)

    @property
    def sheets(self) -> Sheets[Fight, Combatant]:
        from firefight.games.sla import sheets

        return sheets

    @property
    def characters(self) -> Characters:
        from firefight.games.sla.views import character

        return character

    @property
    def campaign(self) -> Campaign[Fight, Combatant]:
        from firefight.games.sla import campaign

        return campaign

    @property
    def turn_steps(self) -> TurnSteps:
        from firefight.games.sla.views import turn_steps

        return turn_steps

    def set_condition(self, call: SlaCall, who: Combatant, condition: int, on: bool) -> None:
        editing.set_condition(call, who, Condition(condition), on)

    def settle(self, call: SlaCall) -> None:
        editing.settle(call.fight, call.table)

    def auto(self, call: SlaCall) -> None:
        ordering.play_by_tactic(call)

    def timer_words(self, fight: Fight, effect: Effect) -> Phrase | None:
        return cards.timer_words(effect)

    def admit(self, call: SlaCall, who: Combatant) -> None:
        """Nothing of the phase has been resolved yet, so a newcomer can act in it."""
        work_out(who, call.fight.tables.body)
        call.fight.order.append(who.index)
        take_roll_call(call.fight)

    def dismiss(self, call: SlaCall, who: Combatant) -> None:
        """If it was the last to declare in this phase, the clock runs on, as it would after `next`."""
        fight, was_up = call.fight, call.fight.turn == who.index
        leave_the_fight(fight, who, call.table)
        take_roll_call(fight)
        if was_up and fight.turn == NOBODY and not is_over(fight):
            run_on(fight, call.table)

    def drop_plans(self, call: SlaCall, who: Combatant) -> None:
        if Do.USE in (who.order.kind, who.calculated.kind):
            interrupt(who)
            call.table.line("{} is interrupted.", who)

    def make_peace(self, call: SlaCall, who: Combatant) -> None:
        make_peace(call.fight, who, call.table)
        take_roll_call(call.fight)

    def place(self, fight: Fight, who: Combatant, x: float, y: float) -> None:
        go_to(fight, who, Point(x, y))

    def spots_of(self, who: Combatant) -> Iterable[Movable]:
        return *who.weapons, *who.primed, who.course, who.order, who.calculated

    def arm(self, who: Combatant, weapon: Weapon) -> None:
        who.in_hand = who.in_hand if who.in_hand < len(who.weapons) else EMPTY_HANDS
        for ammo in weapon.ammo if weapon.clip != UNLIMITED else ():
            ammo.clips = SPARE_CLIPS if ammo.clips == UNLIMITED else ammo.clips
        who.weapons.append(weapon)
        work_out_ranks(who)


GAME: Game[Fight, Combatant] = Sla()
