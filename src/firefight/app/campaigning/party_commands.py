"""Commands between fights: any of the table's, and a few that only a campaign has."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from firefight.app.campaigning import downtime
from firefight.app.campaigning.downtime_log import without_rounds
from firefight.app.campaigning.loot import spoils_of
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.supplies import supplies_of
from firefight.app.campaigning.survivors import blank_fight
from firefight.app.commands.completion import completions
from firefight.app.commands.dry_run import call_on
from firefight.app.games import GameCall
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.names import listed, pick_name
from firefight.core.state import Combatant, Health


def _resupply(party: Party, call: GameCall, who: Combatant) -> None:
    stock, bought = party.about(who).stock, []
    for supply in supplies_of(party.game, who):
        if supply.left < stock[supply.name]:
            bought.append(f"{supply.name} {supply.left} to {stock[supply.name]}")
            setattr(supply.holder, supply.field, stock[supply.name])
    call.table.line("{} is resupplied." if bought else "{} is short of nothing.", who)
    if bought:
        call.table.aside(who, "Now: {}.", listed(bought, "and"))


def _away(party: Party, call: GameCall, who: Combatant) -> None:
    party.about(who).away = True
    call.table.line("{} is away, and goes to no fight.", who)


def _back(party: Party, call: GameCall, who: Combatant) -> None:
    party.about(who).away = False
    call.table.line("{} is back with the party.", who)


_OWN: dict[str, tuple[Callable[[Party, GameCall, Combatant], None], str]] = {
    "resupply": (_resupply, "Ammunition, grenades and medicine go back to the most that each has had"),
    "away": (_away, "Sits out the fights, and still rests"),
    "back": (_back, "Goes to the fights again"),
}


_HANDING = {
    "hand": "hand THING from NAME to NAME\n    Pass on a weapon, armor or gear, even from the dead",
    "discard": "discard THING from NAME\n    Sell or lose a weapon, armor or gear",
}


def run(party: Party, call: GameCall, words: Sequence[str]) -> None:
    game, fight, verb = party.game, party.fight, words[0].lower()
    if verb in _OWN:
        _run_own(party, call, verb, " ".join(words[1:]))
        return
    if verb in _HANDING:
        _hand_on(party, call, verb, " ".join(words[1:]))
        return
    own_help = {name: f"{name} GROUP\n    {text}" for name, (_, text) in _OWN.items()} | _HANDING
    if verb == "help" and " ".join(words[1:]) in own_help:
        call.answer = [own_help[words[1]]]
        return
    started, rulings = game.view(fight).elapsed, game.sheets.rulings_in_force(fight.rulings)
    down = [who for who in party.members if who.health != Health.UP]
    downtime.run(call, words)
    for who in (who for who in down if who.health == Health.UP):
        with suppress(Refused):  # whoever has come round gets up, if it can
            game.set_condition(call_on(party.snapshot), who, game.conditions["prone"], False)
    if list(words) == ["help"] and call.answer:
        call.answer.insert(0, f"Between fights: {', '.join(own_help)}")
    if len(fight.sides) > 1:
        raise BadInput("Between fights there is only the party. Other sides belong in an encounter.")
    call.table.lines[:] = without_rounds(call.table.lines)
    party.record.clock += round(game.view(fight).elapsed - started)
    if ruled := game.sheets.rulings_in_force(fight.rulings).items() - rulings.items():
        party.record.rulings |= {key: str(value) for key, value in ruled}
        party.read_content()


def complete(party: Party, typed: str) -> list[tuple[str, int]]:
    """As `completions` gives them. The campaign's own commands take what `remove` does."""
    verb, space, rest = typed.partition(" ")
    own = [] if space else [(name, len(verb)) for name in (*_OWN, *_HANDING) if name.startswith(verb.lower())]
    return own + completions(
        call_on(party.copy().snapshot), f"remove {rest}" if space and verb in _OWN else typed
    )


def _run_own(party: Party, call: GameCall, verb: str, group: str) -> None:
    if not group:
        raise BadInput(f"Say who: {verb} NAME, or {verb} party")
    living = [who for who in downtime.named(call, [group]) if who.health != Health.DEAD]
    if not living:
        call.refuse("`{}` does nothing for the dead.", verb)
    for who in living:
        _OWN[verb][0](party, call, who)


def _hand_on(party: Party, call: GameCall, verb: str, text: str) -> None:
    said = re.fullmatch(r"(.+) from (.+)" + r" to (.+)" * (verb == "hand"), text, re.IGNORECASE)
    if not said:
        raise BadInput(f"That is not how `{verb}` goes. Try: {_HANDING[verb].splitlines()[0]}")
    owner = call.find(said[2])
    held = list(spoils_of(party.game, [owner]))
    name = pick_name(said[1], (one.name for one in held), f"thing of {owner.name}'s")
    spoil = next(one for one in held if one.name == name)
    taker = call.find(said[3]) if verb == "hand" else copy(blank_fight(party.game).combatants[0])
    if taker is owner:
        raise BadInput(f"{owner.name} has that already.")
    spoil.hand_to(call, taker)
    if verb == "hand":
        call.table.line("{} has {} from {}.", taker, name, owner)
    else:
        call.table.line("{} parts with {}.", owner, name)
    # As after a fight, so that hands and skills fit the weapons that each now has.
    party.take_in(party.snapshot, [owner, taker] if verb == "hand" else [owner])
