"""Starting a campaign's next fight, and writing it back."""

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.campaign_text import summary_lines
from firefight.app.campaigning.write_back import Choices, taker_and_thing
from firefight.core.errors import Refused, Stale
from firefight.core.names import pick
from firefight.discord.callers import Caller
from firefight.discord.folder import encounters_in
from firefight.discord.messages import Button, Reply, action, digest, plain
from firefight.loading.documents import read_document


def start(caller: Caller, name: str) -> Reply:
    campaign = _campaign(caller)
    path, notes = campaign.start(
        read_document(pick(name, encounters_in(campaign.folder).items(), "encounter"))
    )
    return plain(f"The fight is in {path.name}.", *notes)


def encounter_names(caller: Caller) -> list[str]:
    return list(encounters_in(_campaign(caller).folder))


def finish(caller: Caller, bring: str, leave: str, dead: str, loot: str) -> Reply:
    choices = Choices(_each(bring), _each(leave), _each(dead), [taker_and_thing(one) for one in _each(loot)])
    summary = _campaign(caller).finish(choices)
    caller.tie.offered = choices
    caller.ties.save()
    reply = plain(*summary_lines(summary, "{}:"), "Nothing has been written back yet.")
    confirm = action("write-back", caller.channel, summary.version, digest(choices))
    reply.buttons = [Button("Write it back", confirm, primary=True)]
    return reply


def write_back(caller: Caller, version: str, key: str) -> Reply:
    campaign, choices = _campaign(caller), caller.tie.offered
    if digest(choices) != key:
        raise Stale("That summary is out of date, so nothing was written back. Use /campaign finish again.")
    campaign.finish(choices, version)
    return plain("Written back. To take that back: /do undo")


def call_off(caller: Caller) -> Reply:
    return plain(*_campaign(caller).call_off().lines)


def _campaign(caller: Caller) -> Campaign:
    caller.check_is_gm()
    if caller.opened.campaign is None:
        raise Refused("This channel is tied to one fight. To tie it to a campaign, use /tie.")
    return caller.opened.campaign


def _each(text: str) -> list[str]:
    return [one.strip() for one in text.split(",") if one.strip()]
