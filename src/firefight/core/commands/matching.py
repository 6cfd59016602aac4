"""Finding the form that some words are in, and what each of its slots holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from firefight.core.commands import Form, Slot
from firefight.core.commands.grammar import Reading, limited, readings
from firefight.core.errors import BadInput


def readings_of(
    forms: Iterable[Form], slots: Mapping[str, Slot[Any]], words: Sequence[str]
) -> Iterator[tuple[Form, Reading]]:
    fits = limited(cache(lambda slot, text: slots[slot].takes(text)))
    for form in forms:
        if words[0].lower() in form.verbs:
            yield from ((form, reading) for reading in readings(form.items, words, fits))


def understand(
    speaker: Any, forms: Iterable[Form], slots: Mapping[str, Slot[Any]], words: Sequence[str]
) -> tuple[Form, dict[str, Any]] | None:
    """The first split of the words in which every slot makes sense, trying those with most keywords first.

    Failing that, the error comes from the split that got furthest, and then from the pickiest slot. It is
    None if there is no split at all. The slots are given the speaker, with those read so far as its `found`.
    """
    failures = []
    tried: dict[tuple[tuple[str, str], ...], Any] = {}
    for form, reading in sorted(readings_of(forms, slots, words), key=lambda found: _preference(found[1])):
        speaker.found = {}
        for place, (slot, text) in enumerate(reading.slots):
            so_far = reading.slots[: place + 1]
            if so_far not in tried:
                try:
                    tried[so_far] = slots[slot].read(speaker, text)
                except BadInput as error:
                    tried[so_far] = error
            if isinstance(tried[so_far], BadInput):
                failures.append(((place + len(reading.keywords), bool(slots[slot].shape)), tried[so_far]))
                break
            speaker.found[slot] = tried[so_far]
        else:
            # A slot wins over a keyword of its name, as in `[zone] ZONE`.
            flags = {flag: True for flag in form.flags if flag in reading.keywords[1:]}
            return form, flags | {slot.lower(): value for slot, value in speaker.found.items()}
    if failures:
        raise max(failures, key=lambda failure: failure[0])[1]
    return None


def _preference(reading: Reading) -> tuple[int, int]:
    """The longest name wins across forms too, or its last word could be taken for what follows it."""
    return -len(reading.keywords), -len(reading.slots[0][1]) if reading.slots else 0
