"""Plain dice at the table. They come from the fight's own dice, and go in its log."""

from typing import TYPE_CHECKING

from firefight.app.games import GameCall
from firefight.core.commands import Forms, Slot

if TYPE_CHECKING:
    from firefight.core.dice.notation import Expression


def _read(call: GameCall, text: str) -> "Expression":
    from firefight.core.dice.notation import Expression

    return Expression(text)


FORMS = Forms("Dice")
SLOTS: dict[str, Slot[GameCall]] = {"DICE": Slot(_read, lambda call: ["d20", "2d10", "d%"])}


@FORMS("roll DICE", "Any dice, for all to see: roll 2d10+3 # to hear the door", any_time=True)
def roll(call: GameCall, dice: "Expression", secret: bool = False) -> None:
    who = call.acting_as
    made = dice.roll(call.table.dice, f"{call.viewer.name(who)}'s roll" if who else "the GM's roll")
    write = call.table.whisper if secret else call.table.line
    write("{} rolls in secret:" if secret else "{} rolls:", who or "The GM")
    call.table.say("{} ({})." if made.comment else "{}.", made.working, made.comment)


@FORMS("roll secret|secretly DICE", "Any dice, for the GM alone", gm_only=True)
def roll_in_secret(call: GameCall, dice: "Expression") -> None:
    roll(call, dice, secret=True)


def is_a_plain_roll(words: list[str]) -> bool:
    return any(words[0].lower() in form.verbs for form in FORMS)
