"""What the rules can have against an action. Each is a constant, declared beside the check that gives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter

from firefight.core.lines import Phrase, metres, phrase

_NOISE, _ROUNDED_AWAY = 1e-9, 0.05  # of a metre


@dataclass(frozen=True, slots=True, eq=False)
class Refusal:
    """Its texts have named gaps, such as `{target}`, which the game fills in. No refusal at all is None."""

    reason: str
    instead: str = ""  # a command that would work
    senseless: bool = False  # so not even the GM can overrule it, and it gets no button
    unlisted: bool = False  # the combatant simply lacks the means, so it gets no button either
    name: str = ""  # in a few words, for the log of a standing order that lapses

    def words(self, values: Mapping[str, object]) -> Phrase:
        if isinstance(length := values.get("metres"), float) and _NOISE < length % 1 < _ROUNDED_AWAY:
            values = {**values, "metres": f"just over {metres(length)}"}  # or it may read as the limit
        return filled(f"{self.reason} Try: {self.instead}" if self.instead else self.reason, values)


HAS_SURRENDERED = Refusal(
    "{who} has surrendered.", "clear {who} surrendered", senseless=True, name="surrendered"
)
IS_SURPRISED = Refusal(
    "{who} is surprised, and can do nothing yet.", "next; or clear {who} surprised", name="surprised"
)


def filled(text: str, values: Mapping[str, object]) -> Phrase:
    names = [name for _, name, _, _ in Formatter().parse(text) if name]
    found = (
        value() if callable(value := values[name]) else value for name in names
    )  # a costly one is put off
    return phrase(text.format_map(dict.fromkeys(names, "{}")), *found)


def is_worth_a_button(refusal: Refusal | None) -> bool:
    """What cannot be done just now is shown, with the reason."""
    return refusal is None or not (refusal.senseless or refusal.unlisted)
