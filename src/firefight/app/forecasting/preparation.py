"""What every forecast starts from: the fight made ready, its seed, and what is said of both."""

from collections.abc import Sequence
from dataclasses import replace

from firefight.analysis.runs import Effort, Runner
from firefight.analysis.tally import party_of, party_side_of
from firefight.app.commands.argument_slots import SLOTS
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.plan_words import plans_in_force
from firefight.app.forecasting.experts import EXPERT, with_plans
from firefight.app.forecasting.result_types import Run, UnusedAbility
from firefight.app.snapshots import Snapshot
from firefight.core.ability import Ability, Per, Switch, When
from firefight.core.commands.settings import by_name
from firefight.core.copying import copy
from firefight.core.dice import checked_seed, fresh_seed
from firefight.core.errors import BadInput
from firefight.core.names import pick
from firefight.core.state import Combatant, Fight, Health, Tactic
from firefight.core.triggers.worth import can_be_valued

MOST_FIGHTS = 1_000_000_000


def made_ready(snapshot: Snapshot, tactics: Sequence[str] = (), effort: Effort | None = None) -> Snapshot:
    """With its tactics given, and a plan found for any whom they make experts."""
    ready = with_tactics(snapshot, tactics)
    return with_plans(ready, effort) if ready.experts != snapshot.experts else ready


def with_tactics(snapshot: Snapshot, tactics: Sequence[str] = ()) -> Snapshot:
    """A copy that has forgotten its past, so that only what happens from here on is counted.

    A tactic is `T` for everyone, or `WHO=T` for a side, the copies of one entry or one combatant.
    """
    ready = replace(snapshot, fight=copy(snapshot.fight))
    fight = ready.fight
    fight.attacks, fight.stalemate, fight.pending = 0, False, {}
    for who in fight.combatants:
        who.harm_done = who.takedowns = 0
        who.ever_down = who.health != Health.UP or (who.ever_down and who.fled)
    call = call_on(ready)
    call.viewer = replace(call.viewer, names_the_awaited=True)
    orders: dict[tuple[Combatant, ...], Tactic | None] = {}
    for text in tactics:
        name, equals, tactic = text.rpartition("=")
        group = SLOTS["GROUP"].read(call, name.strip()) if equals else fight.combatants
        chosen = pick(tactic.strip(), (by_name(Tactic) | {EXPERT: None}).items(), "tactic")
        if orders.setdefault(tuple(group), chosen) != chosen:
            raise BadInput(f"Two tactics are given for {name.strip() or 'everyone'}. Keep one.")
    # The narrowest has the last word.
    given = {who: orders[members] for members in sorted(orders, key=len, reverse=True) for who in members}
    for who, chosen in given.items():
        who.tactic = who.tactic if chosen is None else chosen
    ready.experts |= {who.index for who, chosen in given.items() if chosen is None}
    return ready


def settle_seed(seed: int | None) -> int:
    if seed is None:
        return fresh_seed() % 1_000_000  # short enough to retype: a forecast's dice are no secret
    return checked_seed(seed)


def check_fights(fights: int, least: int = 1) -> None:
    if not least <= fights <= MOST_FIGHTS:
        raise BadInput(f"{fights:,} is no number of fights to play. Use from {least} to {MOST_FIGHTS:,}.")


def heading(snapshot: Snapshot, seed: int, runner: Runner, fights: int) -> Run:
    fight = snapshot.fight
    tactics: dict[str, list[str]] = {}
    for who in fight.combatants:
        if who.takes_part:
            tactic = EXPERT if who.index in snapshot.experts else who.tactic.name.lower()
            tactics.setdefault(tactic, []).append(who.name)
    return {
        "system": snapshot.game.key,
        "title": fight.title,
        "from_round": fight.round_reached,
        "party": {
            "side": fight.sides[party_side_of(fight)],
            "players": any(who.player for who in party_of(fight)),
        },
        "has_goal": fight.mission.has_goals,
        "tactics": tactics,
        "plans": plans_in_force(snapshot.game, fight, snapshot.experts),
        "search_fights": snapshot.search_fights,
        "unused_abilities": _unused_abilities(fight),
        "seed": seed,
        "engine": runner.engine,
        "threads": runner.threads,
        "seconds": runner.seconds,
        "interrupted": runner.stopped,
        "fights": fights,
    }


def _unused_abilities(fight: Fight) -> list[UnusedAbility]:
    """Those that can play no part in a forecast, each with all who have it."""
    found: dict[tuple[str, str], list[str]] = {}
    for who in (who for who in fight.combatants if who.takes_part):
        for ability in (one for one in who.abilities if not one.condition):
            if why := _why_unused(who, ability):
                found.setdefault((ability.name, why), []).append(who.name)
    return [
        {"name": name, "of": list(dict.fromkeys(names)), "why": why} for (name, why), names in found.items()
    ]


def _why_unused(who: Combatant, ability: Ability) -> str:
    if not (ability.moments and (ability.has_instructions or not ability.listens(When.USED))):
        return "it is only a reminder, and changes no number"
    if ability.switch == Switch.OFF:
        return "it is switched off"
    if ability.is_used_up and ability.per != Per.ROUND:
        return "it has no uses left"
    if who.points < ability.price:
        return "its owner cannot pay for it"
    if (
        ability.listens(When.USED) or (ability.most_level and not ability.level)
    ) and who.tactic == Tactic.TRADE:
        return "the tactic `trade` only attacks"
    if ability.listens(When.USED) and not (can_be_valued(who, ability) or ability.worth_it):
        return "the tactics cannot tell when it helps. Give it `hold back unless`"
    return ""
