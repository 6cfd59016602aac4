"""What a channel has yet to be told. All that is public is read as the party, so it can hold no secret."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.party import Party
from firefight.app.fights import OpenFight
from firefight.app.pending_question import pending_in
from firefight.app.view_versions import Seen
from firefight.app.views.json_types import Shown
from firefight.core.errors import FirefightError
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.discord.board import Board, board_of_fight, board_of_party
from firefight.discord.folder import Opened
from firefight.discord.messages import Button, action, digest, items, mention, set_out
from firefight.discord.panels import NO_AIM, answer_buttons, seen
from firefight.discord.ties import Bookmarks, Outgoing, Tie
from firefight.posts.journal import journal_since
from firefight.posts.layout import Block
from firefight.posts.post import last_word, story_since


@dataclass(slots=True)
class News:
    bookmarks: Bookmarks  # once it has all been sent
    board: Board
    messages: list[Outgoing] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)  # for whichever post is the latest


def news_for(channel: int, tie: Tie, opened: Opened) -> News:
    marks = tie.posting.bookmarks
    marks = deepcopy(marks) if marks.of == tie.name else _starting_now(tie.name, opened)
    story = list(_campaign_story(opened.campaign, opened.party, marks)) if opened.campaign else []
    if (fight := opened.fight) is None:
        marks.waiting_for = marks.waiting_in_secret = ""
        return News(marks, board_of_party(opened.party), [Outgoing(text) for text in set_out(story)])
    with fight.file.reading():
        snapshot = fight.snapshot()
        now = seen(fight, Viewer(snapshot.fight, PARTY))
        story += _fight_story(fight, marks)
        in_secret = _in_secret(channel, tie, fight, snapshot.fight, now.state, marks)
    posts = _posts(story, now.state, _player_of(_awaited(snapshot.fight, now.state), tie), marks)
    return News(marks, board_of_fight(snapshot, now), [*posts, *in_secret], _buttons(channel, now))


def _starting_now(name: str, opened: Opened) -> Bookmarks:
    """The past is not told, but a fight that has only just begun has its first rolls."""
    marks = Bookmarks(name)
    if campaign := opened.campaign:
        with campaign.file.reading():
            marks.journal = campaign.file.head().cursor
        marks.fights_done = sum(bool(fought.outcome) for fought in opened.party.record.fights)
    if opened.fight and (step := opened.fight.head().cursor) > 1:
        marks.steps[_key(opened.fight)] = step
    return marks


def _key(fight: OpenFight) -> str:
    """With the seed, as a new fight may be saved over an old one."""
    return f"{fight.file.path and fight.file.path.name} {fight.head().seed}"


def _fight_story(fight: OpenFight, marks: Bookmarks) -> Iterator[Block]:
    """A round or a phase gets its heading once, however many posts it takes."""
    with fight.file.reading():
        story = story_since(fight, marks.steps.get(_key(fight), 0))
        marks.steps[_key(fight)] = fight.head().cursor
    for block in story:
        if block.style != "heading":
            yield block
        elif (heading := f"{_key(fight)} {block.text}") != marks.heading:
            marks.heading = heading
            yield block


def _campaign_story(campaign: Campaign, party: Party, marks: Bookmarks) -> Iterator[Block]:
    """The rest of any fight that has been written back, and then the journal."""
    done = [fought for fought in party.record.fights if fought.outcome]
    for fought in done[marks.fights_done :]:
        with suppress(FirefightError), OpenFight.open(campaign.fight_path(fought)) as fight:  # if it is kept
            yield from _fight_story(fight, marks)
    with campaign.file.reading():
        story = journal_since(campaign, marks.journal)
        marks.fights_done, marks.journal = len(done), campaign.file.head().cursor
    yield from story


def _awaited(fight: Fight, shown: Shown) -> Combatant | None:
    """Whoever is asked a question, or else is up, as far as this view knows."""
    if shown["question"] and (pending := pending_in(fight)) and pending.question:
        return fight.combatants[pending.question.who]
    return fight.combatants[fight.turn] if shown["turn"] and not shown["over"] else None


def _player_of(who: Combatant | None, tie: Tie) -> int | None:
    return tie.claims.get(who.identity) if who and who.player else None


def _waiting_for(shown: Shown, player: int | None) -> str:
    """It changes when the turn passes, and not with each action in it."""
    return digest(
        [shown["round"], shown.get("phase"), shown["turn"], shown["question"], shown["over"], player]
    )


def _posts(story: list[Block], shown: Shown, player: int | None, marks: Bookmarks) -> list[Outgoing]:
    before, marks.waiting_for = marks.waiting_for, _waiting_for(shown, player)
    if not story and marks.waiting_for == before:
        return []
    posts = [Outgoing(text) for text in set_out(story if story and shown["over"] else story + _ending(shown))]
    if player and marks.waiting_for != before:
        posts[-1].text += f" {mention(player)}"
        posts[-1].pings = player
    return posts


def _ending(shown: Shown) -> list[Block]:
    if question := shown["question"]:
        return [*items(question["lines"]), Block("bold", question["text"])]
    return [Block("bold", last_word(shown))]


def _buttons(channel: int, now: Seen) -> list[Button]:
    if now.state["question"]:
        return answer_buttons(channel, now.version)
    if now.state["over"]:
        return []
    # The players' version stays the same from one hidden turn to the next, so it cannot guard those.
    ending = [Button("End turn", action("say", channel, now.version, "next"))] if now.state["turn"] else []
    return [Button("Act", action("aim", channel, NO_AIM), primary=True), *ending]


def _in_secret(
    channel: int, tie: Tie, fight: OpenFight, state: Fight, public: Shown, marks: Bookmarks
) -> list[Outgoing]:
    """A direct message, where the channel cannot call on whoever is needed."""
    before, marks.waiting_in_secret = marks.waiting_in_secret, ""
    pending = pending_in(state)
    asked = pending.question if pending and pending.dice_for is None else None
    if (index := asked.who if asked else state.turn) == NOBODY:
        return []
    if player := _player_of(state.combatants[index], tie):
        needed, role = not (public["question"] if asked else public["turn"]), Role(player=index)
    else:  # the GM has just been shown a question that its own command raised
        needed, role = bool(pending and asked and (pending.speaker is not None or pending.answers)), GM
    if not needed or (now := seen(fight, Viewer(state, role))).state["over"]:
        return []
    marks.waiting_in_secret = _waiting_for(now.state, player)
    if marks.waiting_in_secret == before:
        return []
    messages = [Outgoing(text, to=player or tie.gm) for text in set_out(_ending(now.state))]
    messages[-1].text += f" <#{channel}>"
    messages[-1].buttons = _buttons(channel, now)
    return messages
