"""Table commands, typed or pressed, and looking at the fight."""

from collections.abc import Sequence

from firefight.app.campaigning import party_commands
from firefight.app.campaigning import views as campaign_views
from firefight.app.campaigning.campaign import JournalEntry
from firefight.app.campaigning.campaign_text import campaign_lines, member_lines
from firefight.app.commands.completion import completions
from firefight.app.fights import Done
from firefight.app.view_versions import RECENT_ENTRIES, moved_on
from firefight.app.views.log import Entry
from firefight.app.views.mission_text import mission_lines, timetable_lines
from firefight.app.views.text import log_lines, next_lines, sheet_lines, status_line
from firefight.core.errors import Refused
from firefight.core.viewer import PARTY, Viewer
from firefight.discord.board import map_picture
from firefight.discord.callers import Caller
from firefight.discord.messages import Reply, digest, in_columns, plain
from firefight.discord.panels import NO_AIM, aim_for, offers_aimed, panel, seen


def do(caller: Caller, command: str) -> Reply:
    if (campaign := caller.opened.campaign) and not caller.opened.fight:
        player = caller.actor().role.player
        done = campaign.do(command) if player is None else campaign.roll_for(player, command)
        lines = _beyond(campaign.journal(PARTY, last=1), done)
    else:
        done, lines = _run(caller, command)
    if not done.saved:
        return in_columns([*done.lines, *done.notes])
    return panel(caller, lines) if done.question else plain(*(lines or [f"Done: {command}"]))


def act(caller: Caller, target: str) -> Reply:
    return panel(caller, aim=aim_for(caller.actor(), target))


def press(caller: Caller, version: str, command: str) -> Reply:
    """`next`, `yes` or `no`, from a message that was made for everyone or for the caller."""
    try:
        with caller.fight.file.writing():
            viewer = caller.actor()
            audiences = viewer, Viewer(viewer.fight, PARTY)
            if all(seen(caller.fight, one).version != version for one in audiences):
                raise moved_on()
            done, lines = _run(caller, command)
    except Refused as refusal:
        return panel(caller, [str(refusal)])
    return panel(caller, lines) if done.question else plain(*lines)


def take_offer(caller: Caller, version: str, aim: str, key: str) -> Reply:
    """From a panel, which is then drawn again. It keeps its target until someone else is up."""
    try:
        with caller.fight.file.writing():
            viewer = caller.actor()
            now = seen(caller.fight, viewer)
            offers = offers_aimed(caller.fight.snapshot(), viewer, aim) if now.version == version else []
            if (offer := next((one for one in offers if digest(one.command) == key), None)) is None:
                raise moved_on()
            _, lines = _run(caller, offer.command)
    except Refused as refusal:
        return panel(caller, [str(refusal)])
    return panel(caller, lines, aim if caller.opened.state().turn == viewer.fight.turn else NO_AIM)


def show(caller: Caller, name: str) -> Reply:
    if (fight := caller.opened.fight) is None:
        party = campaign_views.show(caller.opened.party, caller.viewer().role, only=name)
        return plain(*(member_lines(party["party"][0]) if name else campaign_lines(party)))
    with fight.file.reading():
        snapshot, viewer = fight.snapshot(), caller.viewer()
        shown = seen(fight, viewer).state
    if name:
        wanted = viewer.name(viewer.find(name))
        return plain(*sheet_lines(next(card for card in shown["combatants"] if card["name"] == wanted)))
    order = map(status_line, shown["combatants"])
    reply = plain(*order, *mission_lines(shown), *timetable_lines(shown), *next_lines(shown))
    reply.picture = map_picture(snapshot, viewer.role)
    return reply


def log(caller: Caller) -> Reply:
    if (campaign := caller.opened.campaign) and not caller.opened.fight:
        times = campaign_views.journal_by_time(campaign.journal(caller.viewer().role, RECENT_ENTRIES))
        return plain(*(line for time in reversed(times) for line in (time["clock"], *time["lines"])))
    with caller.fight.file.reading():
        entries = seen(caller.fight, caller.viewer()).log
    return plain(*(log_lines(entries) or ["Nothing has happened yet."]))


def commands_from(caller: Caller, typed: str) -> list[str]:
    """Whole commands, as Discord replaces all that was typed. That comes first, so that Enter keeps it."""
    role, fight = caller.actor().role, caller.opened.fight
    found = [typed.strip()]
    # A space at the end may have been trimmed, so the next word is offered too.
    for start in dict.fromkeys([typed, f"{typed.rstrip()} ".lstrip()]):
        if fight:
            endings = completions(fight.trial_call(role.player), start)
        else:
            endings = party_commands.complete(caller.opened.party, start) if role.gm else []
        found += [start[: len(start) - replaces] + text for text, replaces in endings]
    return found


def combatant_names(caller: Caller) -> list[str]:
    viewer = caller.viewer()
    return [viewer.name(who) for who in viewer.visible()]


def _run(caller: Caller, command: str) -> tuple[Done, list[str]]:
    with caller.fight.file.writing():
        done = caller.fight.do(command, player=caller.actor().role.player, gm_rolls=caller.fight.gm_rolls)
        return done, _beyond(caller.fight.log(players=True, last=1), done)


def _beyond(public: Sequence[Entry | JournalEntry], done: Done) -> list[str]:
    """What a command told its speaker, less what the channel is about to be told."""
    posted = {line for entry in public for line in entry.lines}
    return [*(line for line in done.lines if line not in posted), *done.notes]
