"""Credits and gear, which the GM gives and takes, and which no rule reads."""

from firefight.app.games import GameCall
from firefight.core.commands import ROSTER, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.gear import GearItem, add_item, find_item, split_count
from firefight.core.limits import MOST_CREDITS
from firefight.core.names import pick, read_name
from firefight.core.quantities import counted, read_whole
from firefight.core.state import Combatant

FORMS = Forms(ROSTER, gm_only=True)


def _thing(call: GameCall, text: str) -> GearItem:
    count, name = split_count(text)
    return GearItem(name=read_name(name), count=read_whole(count, 1))


SLOTS: dict[str, Slot[GameCall]] = {
    "THING": Slot(_thing),
    "MONEY": Slot(
        lambda call, text: read_whole(text.replace(",", ""), 1, MOST_CREDITS), shape=r"[-+]?[\d,]+"
    ),
}


@FORMS("give GROUP MONEY credits|credit", "Pay someone: give kira 500 credits")
def give_credits(call: GameCall, group: list[Combatant], money: int) -> None:
    for who in group:
        if who.credits + money > MOST_CREDITS:
            raise BadInput(f"Nobody has more than {MOST_CREDITS:,} credits.")
        who.credits += money
        call.table.whisper("{} is given {}, and has {}.", who, counted(money, "credit"), f"{who.credits:,}")


@FORMS("give GROUP gear|item THING", "Hand over anything that changes no number: give kira gear 3 glow rods")
def give_gear(call: GameCall, group: list[Combatant], thing: GearItem) -> None:
    for who in group:
        add_item(who.gear, thing.name, thing.count)
        call.table.whisper("{} is given {}.", who, str(thing))


@FORMS("take MONEY credits|credit from GROUP", "Have someone pay: take 50 credits from kira")
def take_credits(call: GameCall, money: int, group: list[Combatant]) -> None:
    for who in group:
        if who.credits < money:
            raise BadInput(f"{who.name} has only {counted(who.credits, 'credit')}.")
        who.credits -= money
        call.table.whisper("{} gives up {}, and has {}.", who, counted(money, "credit"), f"{who.credits:,}")


@FORMS("take gear|item THING from GROUP", "Use up or lose some gear: take gear 2 glow rods from kira")
def take_gear(call: GameCall, thing: GearItem, group: list[Combatant]) -> None:
    for who in group:
        if not who.gear:
            raise BadInput(f"{who.name} has no gear.")
        named = ((item.name, item) for item in who.gear)
        item = find_item(who.gear, thing.name) or pick(thing.name, named, "piece of gear")
        if item.count < thing.count:
            raise BadInput(f"{who.name} has only {item.count} of {item.name}.")
        add_item(who.gear, item.name, -thing.count)
        call.table.whisper("{} gives up {}.", who, str(GearItem(name=item.name, count=thing.count)))
