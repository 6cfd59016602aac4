"""One-off modifiers as they are typed, such as `+2 flank +1d4 bless`. Each part counts, or is refused."""

import difflib
import re
from dataclasses import dataclass

from firefight.app.games import GameCall
from firefight.core.commands import Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_DICE
from firefight.core.names import read_name
from firefight.core.quantities import plain_signs, read_whole
from firefight.core.state import Combatant, Effect, Tick

_AMOUNT = r"([+-]) ?(?:(\d*)d(\d+)|(\d+))(?![\d.])"
A_TIME = r"(\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten) (round|turn|phase|minute|hour)s?\b"
# What would mean something anywhere else in the command, and so must not pass for part of a label.
_NOT_A_LABEL = {
    r"[+-] ?\d|(^| )(\d*d|plus |minus )\d|^\d": "Give each a space and a sign, like +2 flank -1d4 curse.",
    r"(^| )((dc|vs|against) ?\d+|vs)$": "Only a check or a save takes a DC, and only one.",
    rf"(^| )(for \d|{A_TIME}|until |till )": (
        "A modifier here is for one roll. To make it last, try: mod NAME -2 smoke for 3 rounds"
    ),
    r"(^| )(with|using) ": "If that is a weapon, check its name, and put it before the modifiers.",
}


@dataclass(frozen=True, slots=True)
class Modifier:
    label: str
    stat: int
    amount: int  # or how many dice, with its sign
    sides: int = 0

    def effect(self, call: GameCall, bearer: Combatant) -> Effect:
        """Any dice are rolled now, so that the odds and the tactics know what it comes to."""
        amount, table = self.amount, call.table
        if self.sides:
            table.line("{} rolls for {}:", bearer, self.label)
            rolled = table.total(table.roll_sum(abs(amount), self.sides, self.label, bearer), bearer)
            amount = rolled if amount > 0 else -rolled
            table.say(".")
        return Effect(label=self.label, stat=self.stat, amount=amount, ends_on=Tick.USE)


def _read(call: GameCall, text: str) -> list[Modifier]:
    _, *pieces = re.split(rf"(?:^mod |^|,? and |,? mod |, ?| ){_AMOUNT}", plain_signs(text), flags=re.I)
    if not pieces:
        raise BadInput(f"'{text}' is not a modifier. Write it like +2 high ground.")
    found = []
    for sign, count, sides, number, label in zip(*[iter(pieces)] * 5, strict=True):
        amount = read_whole(count or "1", 1, MOST_DICE) if sides else read_whole(number)
        name, stat = _label_and_stat(call, label.strip(" ,"))
        found.append(
            Modifier(
                name, stat, -amount if sign == "-" else amount, read_whole(sides, 1, 100) if sides else 0
            )
        )
    return found


def _label_and_stat(call: GameCall, words: str) -> tuple[str, int]:
    """`high ground` is on the next roll; `damage` and `hot load on damage` name another number."""
    for pattern, fix in _NOT_A_LABEL.items():
        if re.search(pattern, words, re.IGNORECASE):
            raise BadInput(f"'{words}' cannot be a modifier's label. {fix}")
    stats = call.game.stats
    if words.lower() in stats:
        return "GM", stats[words.lower()]
    if found := re.fullmatch(r"(?:(.+) )?(?:on|to) (.+)", words, re.IGNORECASE):
        if found[2].lower() in stats:
            return read_name(found[1] or "GM"), stats[found[2].lower()]
        for near in difflib.get_close_matches(found[2].lower(), stats, n=1, cutoff=0.8):
            raise BadInput(f"No number is called '{found[2]}'. Did you mean {near}?")
    return read_name(words or "GM"), 0


SLOTS: dict[str, Slot[GameCall]] = {"MODIFIER": Slot(_read, shape=r"(mod )?[+-] ?d?\d.*")}
