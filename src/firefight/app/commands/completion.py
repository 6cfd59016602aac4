"""What could come next in a command being typed."""

from contextlib import suppress

from firefight.app.commands.dispatch import take_prefixes
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.games import GameCall
from firefight.core.commands.grammar import Keyword, expected, limited
from firefight.core.errors import FirefightError
from firefight.core.limits import MOST_COMMAND_WORDS
from firefight.core.names import fold

_MOST_READ = 400


def completions(call: GameCall, typed: str) -> list[tuple[str, int]]:
    """Each text that could go at the end, with how many typed characters it replaces."""
    *words, last = typed.split(" ")
    words = [word for word in words if word]
    if len(words) > MOST_COMMAND_WORDS:
        return []
    found: dict[tuple[str, int], None] = {}
    with suppress(FirefightError):
        if words and call.viewer.gm:
            # `next` stands in for a verb still to come, so that a prefix alone is known for one.
            alone = take_prefixes(call, [*words, "next"]) == ["next"]
            words = [] if alone else take_prefixes(call, words)
        found = dict.fromkeys(_candidates(call, [*words, last]))
    return list(found)


def _candidates(call: GameCall, words: list[str]) -> list[tuple[str, int]]:
    slots, found = slots_of(call.game), []

    def filled(slot: str, text: str) -> bool:
        if not slots[slot].takes(text):
            return False
        try:
            call.found[slot] = None if slots[slot].slow else slots[slot].read(call, text)
        except FirefightError:
            return False
        return True

    filled_within_reason = limited(filled, _MOST_READ)
    for form in forms_of(call.game):
        if call.viewer.gm or not form.gm_only:
            for item, taken in expected(form.items, words, filled_within_reason):
                start = " ".join(words[-taken:])
                options = item.spellings[:1] if isinstance(item, Keyword) else slots[item].suggest(call)
                found += [(option, len(start)) for option in options if _continues(start, option)]
    return found


def _continues(start: str, option: str) -> bool:
    return fold(f"{option}.").startswith(fold(f"{start}.")[:-1])
