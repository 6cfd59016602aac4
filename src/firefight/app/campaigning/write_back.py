"""From the end of a fight to the party's sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from firefight.analysis.tally import party_side_of
from firefight.app.campaigning import downtime
from firefight.app.campaigning.carried_entries import entries_of
from firefight.app.campaigning.loot import Spoil, spoils_of
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.survivors import ORDERS
from firefight.app.commands.dry_run import call_on
from firefight.app.games import GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.dice import Dice
from firefight.core.errors import BadInput
from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.names import pick_name
from firefight.core.state import Combatant, Fight, Health
from firefight.core.triggers.victory import winner


@dataclass(frozen=True, slots=True)
class Choices:
    """The GM's answers. A name may be of one combatant, of all its copies or of a side."""

    bring: Sequence[str] = ()
    leave: Sequence[str] = ()
    dead: Sequence[str] = ()
    loot: Sequence[tuple[str, str]] = ()  # who takes what
    loot_by_key: Sequence[tuple[str, str]] = ()  # the same, with a `Spoil.key` for its name


@dataclass(frozen=True, slots=True)
class WrittenBack:
    call: GameCall  # on the fight as its aftermath left it
    seconds: int  # that it took, with that aftermath
    now: dict[int, Combatant]  # the new sheets, by index in the fight
    going: list[Combatant]  # those who leave the field with the party
    bearers: list[Combatant]  # those of them who can be given loot: no prisoner, nor one who has died since
    answers: dict[int, str]  # the GM's own, by index in the fight
    spoils: list[Spoil]
    takers: dict[Spoil, Combatant]


def taker_and_thing(text: str) -> tuple[str, str]:
    name, equals, thing = text.partition("=")
    if not equals:
        raise BadInput(f"Loot is given as NAME=THING, and '{text}' has no equals sign.")
    return name.strip(), thing.strip()


def outcome_of(fight: Fight) -> str:
    words = {UNDECIDED: "broken off", DRAW: "drawn", party_side_of(fight): "won"}
    return words.get(winner(fight), "lost")


def lies_on_the_field(who: Combatant) -> bool:
    return who.present and who.has_fallen and who.health != Health.DEAD


def write_back(party: Party, ended: Snapshot, choices: Choices, dice: Dice) -> WrittenBack:
    """It changes the party, and not the fight."""
    ended = replace(ended, fight=copy(ended.fight))
    call, game = call_on(ended, dice), ended.game
    members = {who: member for who in ended.fight.combatants if (member := party.member_for(who))}
    answers = _answers(call, choices)
    going = _going(call, party, list(members), answers)
    for who in (who for who, answer in answers.items() if answer == "dead"):
        game.set_condition(call, who, game.conditions["dead"], True)
    lost = [who for who in call.everyone() if who.player and who.health == Health.DEAD]
    left = [who for who in members if who not in going and not who.removed]
    fallen = [who for who in call.everyone() if who.present and not who.fighting and who not in going]
    fallen = [who for who in fallen if who not in left or who.health == Health.DEAD]
    ours = {who.side for who in (*members, *downtime.with_the_players(ended.fight))}
    free = [who for who in going if who.side in ours] or going  # the rest are their prisoners
    can_loot = any(who.fighting for who in free)
    named = [(call.find(name), thing) for name, thing in choices.loot]

    downtime.wind_up(call, going, left)
    bearers = [who for who in free if who.health != Health.DEAD]
    stripped = sorted({*fallen, *going}.difference(bearers), key=lambda who: who.index)
    spoils = list(spoils_of(game, stripped)) if can_loot else []
    takers = _takers(spoils, bearers, named, choices.loot_by_key)
    downtime.end_timed_effects(call, list({*going, *members}))
    seconds = round(game.view(ended.fight).elapsed)
    for spoil, taker in takers.items():
        spoil.hand_to(call, taker)
    for who, member in members.items():
        for order in ORDERS:
            setattr(who, order, getattr(member, order))
    # A player who died in a first fight is remembered, or the next encounter to name it would bring it back.
    arrivals = [who for who in ended.fight.combatants if who in members or who in going or who in lost]
    now = party.take_in(ended, arrivals)
    for who in arrivals:
        party.about(now[who.index]).away = who not in bearers and who.health != Health.DEAD
    known = party.record.library.get("combatants", {})
    party.record.library["combatants"] = (
        entries_of(ended.library, (who for who in going if who not in members)) | known
    )
    by_index = {who.index: answer for who, answer in answers.items()}
    return WrittenBack(call, seconds, now, going, bearers, by_index, spoils, takers)


def _answers(call: GameCall, choices: Choices) -> dict[Combatant, str]:
    answers: dict[Combatant, str] = {}
    for answer in ("bring", "leave", "dead"):
        for who in downtime.named(call, getattr(choices, answer)):
            if answers.setdefault(who, answer) != answer:
                raise BadInput(
                    f"There are two answers for {who.name}: {answers[who]} and {answer}. Keep one."
                )
    return answers


def _going(
    call: GameCall, party: Party, members: list[Combatant], answers: dict[Combatant, str]
) -> list[Combatant]:
    """Unless the GM says otherwise: members and players, but not the fallen if nobody is up to carry them."""
    friends = downtime.with_the_players(call.fight) or members
    usual = [*members, *(who for who in friends if who.player or not party.members)]
    standing = [who for who in call.everyone() if who.fighting]
    if standing and not any(who in friends or who in usual for who in standing):
        usual = [who for who in usual if not lies_on_the_field(who)]
    there = (
        who for who in call.fight.combatants if downtime.is_there(who) or (who.awaited and who in members)
    )
    living = (who for who in there if who.health != Health.DEAD)
    return [who for who in living if (answers[who] == "bring" if who in answers else who in usual)]


def _takers(
    spoils: list[Spoil],
    bearers: list[Combatant],
    by_name: Sequence[tuple[Combatant, str]],
    by_key: Sequence[tuple[str, str]],
) -> dict[Spoil, Combatant]:
    """A choice by key lapses if another answer has taken the thing or its taker away."""
    takers = {spoil: who for spoil in spoils for who in bearers if (who.name, spoil.key) in by_key}
    for taker, wanted in by_name:
        free = [spoil for spoil in spoils if spoil not in takers]
        if taker not in bearers:
            raise BadInput(f"{taker.name} does not leave the field alive and free, and so can take nothing.")
        found = pick_name(wanted, (spoil.name for spoil in free), "thing on the field")
        takers[next(spoil for spoil in free if spoil.name == found)] = taker
    return takers
