"""A post for the players. Every word of it comes from their view, so it can hold no secret."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from firefight.app.fights import Entry, OpenFight
from firefight.app.wording import clock_words, position, state_words, who_is_up
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs
from firefight.posts.bookmark import move_bookmark, read_bookmark, still_standing
from firefight.posts.layout import SHORTEST_LIMIT, Block, messages
from firefight.posts.markup import markup_named

# The lines with which a game's log marks the time. One command can run through many rounds.
_CLOCK = re.compile(r"Round (?P<round>[0-9]{1,9})(?:, phase \d)?\.")


@dataclass(frozen=True, slots=True)
class Post:
    messages: list[str]  # more than one if the forum's limit cuts it
    news: bool  # False if it holds only the status


def write_post(
    fight: OpenFight,
    format: str = "text",
    *,
    rounds: str | None = None,
    again: bool = False,
    peek: bool = False,
    limit: int | None = None,
) -> Post:
    """What has happened since the last post, which this one then becomes.

    `again` starts where the last post did. `rounds`, such as `2-4`, chooses others and, like `peek`,
    does not count as a post.
    """
    markup = markup_named(format)
    if limit is not None and limit < SHORTEST_LIMIT:
        raise BadInput(f"A message must be allowed at least {SHORTEST_LIMIT} characters.")
    if rounds is not None and again:
        raise BadInput("Ask for some rounds or for the last post again, not both.")
    counts = rounds is None and not peek
    with fight.file.writing() if counts else fight.file.reading():
        shown = fight.show(players=True)
        if rounds is None:
            bookmark = read_bookmark(fight)
            since = bookmark.after if again else bookmark.through
            story = _since(fight, since)
            if counts and story:
                move_bookmark(fight, since)
        else:
            story = _story(fight.log(players=True), _read_rounds(rounds, shown["round"]))
    title = [Block("title", shown["title"])] if shown["title"] else []
    return Post(messages([*title, *story, *_status(shown)], markup, limit or markup.limit), bool(story))


def _since(fight: OpenFight, posted: int) -> list[Block]:
    standing, taken_back = still_standing(fight, posted)
    everything, new = fight.log(players=True), fight.log(players=True, after=standing)
    before = [line for entry in everything[: len(everything) - len(new)] for line in entry.lines]
    story = _story(new, began=next(filter(_CLOCK.fullmatch, reversed(before)), ""))
    if not taken_back:
        return story
    # What was undone is not quoted: it may have been undone because it gave something away.
    resumes = f"Play resumes after: {before[-1]}" if before else "Play starts again."
    correction = [Block("heading", "Correction"), Block("item", "The GM took back part of what was posted.")]
    return [*correction, Block("item", resumes), *story]


def _story(entries: Iterable[Entry], rounds: range | None = None, began: str = "") -> list[Block]:
    """`began` is the last line before these to mark the time. Only it knows the phase."""
    blocks: list[Block] = []
    for entry in entries:
        now = entry.round
        for line in entry.lines:
            clock = _CLOCK.fullmatch(line)
            now = int(clock["round"]) if clock else now
            if rounds is not None and max(now, 1) not in rounds:
                continue
            if not blocks and now and not clock:
                opening = began if began.startswith(f"Round {now},") else f"Round {now}"
                blocks.append(Block("heading", opening.removesuffix(".")))
            blocks.append(Block("heading", line.removesuffix(".")) if clock else Block("item", line))
    return blocks


def _read_rounds(text: str, now: int) -> range:
    if text.strip().lower() == "all":
        return range(1, now + 1)
    found = re.fullmatch(r"([0-9]{1,9})(?: ?(-|to|\.\.) ?([0-9]{1,9})?)?", plain_signs(text))
    if not found:
        raise BadInput(f"'{text}' is not a range of rounds. Write it like 3, 2-4, 2- or all.")
    first = int(found[1])
    last = int(found[3]) if found[3] else now if found[2] else first
    if not 1 <= first <= now:
        raise BadInput(f"There is no round {first}: the fight has run from round 1 to round {now}.")
    if last < first:
        raise BadInput(f"Give the earlier round first: {last}-{first}.")
    return range(first, last + 1)


def _status(shown: dict[str, Any]) -> Iterator[Block]:
    yield Block("heading", f"Status in {clock_words(shown).lower()}")
    for card in shown["combatants"]:
        harm = [f"{name} {count}" for name, count in card["harm"].items() if count]
        facts = [*harm, *state_words(card), f"at {position(card)}"]
        yield Block("item", f"{card['name']} ({card['side']}): {', '.join(facts)}")
    yield Block("bold", f"{who_is_up(shown)}." if shown["turn"] else "Over to the GM.")
