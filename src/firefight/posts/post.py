"""A post for the players. Every word of it comes from their view, so it can hold no secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from firefight.app.fights import OpenFight
from firefight.app.games import AnyGame
from firefight.app.saved_states import read_state
from firefight.app.views.json_types import Shown
from firefight.app.views.mission_text import mission_lines
from firefight.app.views.text import clock_words, status_line, who_is_up
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs
from firefight.core.viewer import PARTY, Viewer
from firefight.posts.events import Event, events, told
from firefight.posts.layout import SHORTEST_LIMIT, Block, messages
from firefight.posts.markup import MARKUPS, format_named
from firefight.storage.fight_file import FightFile
from firefight.storage.records import Bookmark

CORRECTION = (Block("heading", "Correction"), Block("item", "The GM took back part of what was posted."))


@dataclass(frozen=True, slots=True)
class Post:
    messages: list[str]  # more than one if the forum's limit cuts it
    news: bool  # False if it holds only the status
    bookmark: Bookmark | None  # where the next post starts once this one has been delivered


def write_post(
    fight: OpenFight,
    format: str = "text",
    *,
    rounds: str | None = None,
    again: bool = False,
    limit: int | None = None,
) -> Post:
    """What has happened since the last post in this format. Nothing counts until `count_as_posted`.

    `again` starts where the last post did. `rounds`, such as `2-4`, chooses others, and never counts.
    """
    format, file = format_named(format), fight.file
    if limit is not None and limit < SHORTEST_LIMIT:
        raise BadInput(f"A message must be allowed at least {SHORTEST_LIMIT} characters.")
    if rounds is not None and again:
        raise BadInput("Ask for some rounds or for the last post again, not both.")
    bookmark = None
    with file.reading():
        shown = fight.show(players=True)
        ending = Block("bold", last_word(shown))
        if rounds is None:
            last = next((mark for mark in file.bookmarks() if mark.format == format), Bookmark(format))
            since = last.after if again else last.through
            story = story_since(fight, since)
            bookmark = Bookmark(format, since, file.head().cursor) if story else None
        else:
            wanted = _read_rounds(rounds, shown["round"])
            story = list(told([event for event in _events(fight) if event.round in wanted]))
    title = [Block("title", shown["title"])] if shown["title"] else []
    markup = MARKUPS[format]
    blocks = [*title, *story, *_status(shown), ending]
    return Post(messages(blocks, markup, limit or markup.limit), bool(story or shown["question"]), bookmark)


def count_as_posted(fight: OpenFight, bookmark: Bookmark) -> None:
    """Up to the step that the post was written at, whatever has been played since."""
    with fight.file.writing():
        if not all(0 <= step <= fight.file.newest() for step in (bookmark.after, bookmark.through)):
            raise BadInput("That post is not of this fight, which has no such step. Write the post again.")
        fight.file.keep_bookmark(Bookmark(format_named(bookmark.format), bookmark.after, bookmark.through))


def story_since(fight: OpenFight, posted: int) -> list[Block]:
    """What the players may read after that step. Use it inside `file.reading()`."""
    everything = _events(fight)
    standing, taken_back = still_standing(fight.game, fight.file, posted)
    before = [event for event in everything if event.step <= standing]
    story = list(told(everything[len(before) :]))
    if not taken_back:
        return story
    # What was undone is not quoted: it may have been undone because it gave something away.
    resumes = f"Play resumes after: {before[-1].text}" if before else "Play starts again."
    return [*CORRECTION, Block("item", resumes), *story]


def _events(fight: OpenFight) -> list[Event]:
    return list(events(fight.file.steps(), Viewer(fight.snapshot().fight, PARTY)))


def still_standing(game: AnyGame, file: FightFile, posted: int) -> tuple[int, bool]:
    """The last posted step that has not been undone, and whether the players read of any that has."""
    step, taken_back = file.step(posted), False
    while step and step.undone:
        then = read_state(game, file, step.id)
        taken_back = taken_back or bool(Viewer(then, PARTY).read(step.lines))
        step = file.step(step.parent)
    return (step.id if step else 0), taken_back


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


def _status(shown: Shown) -> Iterator[Block]:
    yield Block("heading", f"Status in {clock_words(shown).lower()}")
    yield from (Block("item", status_line(card)) for card in shown["combatants"])
    yield from (Block("item", line) for line in mission_lines(shown))


def last_word(shown: Shown) -> str:
    if question := shown["question"]:
        return " ".join([*question["lines"], question["text"]])
    if shown["over"]:
        return "The fight is over."
    return f"{who_is_up(shown)}." if shown["turn"] else "Over to the GM."
