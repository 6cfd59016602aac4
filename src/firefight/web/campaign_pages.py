"""A campaign as the GM's page and a player's show it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.characters_and_content import digest_of_document
from firefight.app.campaigning.views import ShownTime, clock_words, journal_by_time
from firefight.app.commands import page_forms
from firefight.app.commands.dry_run import why_not
from firefight.app.commands.registry import verbs_of
from firefight.core.errors import FirefightError
from firefight.core.state import Combatant
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.storage.archives import SUFFIX
from firefight.web.deleted_files import Bin
from firefight.web.links import Links
from firefight.web.listings import documents_in, fights_in
from firefight.web.live_campaign import CampaignMoment
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render
from firefight.web.screens import for_page

_RECENT_ENTRIES = 30


def headings(fights: LiveFights, now: CampaignMoment) -> dict[str, Any]:
    return {
        "home": fights.start_page,
        "table": fights.table.start_page,
        "title": now.party.fight.title,
        "game": now.party.game,
        "packed": fights.folder.path.resolve().name + SUFFIX,
        "fight_page": fights.current and fights.page_for(fights.current, GM),
    }


def cards_of(now: CampaignMoment, role: Role, links: Links) -> list[Mapping[str, Any]]:
    party = now.party
    view, seen = party.game.view(party.fight), Viewer(party.fight, role).visible()
    shown = zip(now.shown(role)["party"], seen, strict=True)
    return [for_page(member, view.card_of(who), links.id_of(who), None) for member, who in shown]


def journal(fights: LiveFights, role: Role, whole: bool = False) -> list[ShownTime]:
    with Campaign(fights.folder.path) as campaign:
        return journal_by_time(campaign.journal(role, None if whole else _RECENT_ENTRIES))


def gms_view(fights: LiveFights, now: CampaignMoment) -> dict[str, Any]:
    party, cards = now.party, cards_of(now, GM, fights.folder.links)
    in_use = {*party.record.content, *(party.about(who).file for who in party.members)}
    documents = [
        {**one, "in_use": one["file"] in in_use, "changed": _has_changed(fights, now, one["file"])}
        for one in documents_in(fights.folder, with_content=True)
        if one["system"] in ("", party.game.key)
    ]
    facts = headings(fights, now) | {
        "shown": now.shown(GM),
        "cards": cards,
        "to_repair": why_not(party.snapshot, "repair party") is None,
        "verbs": verbs_of(party.game),
        "documents": sorted(documents, key=lambda one: one["title"].casefold()),
        "files": {party.about(who).file: who.name for who in party.members},
        "fights": {one["file"]: one for one in fights_in(fights.folder)},
        "rulings": page_forms.rulings(party.snapshot),
        "journal": journal(fights, GM)[::-1],
        "bin": Bin(fights.folder).contents(),
    }
    regions = {name: render(f"campaign/{name}.html", **facts) for name in ("party", "plans", "story")}
    regions["clock"] = clock_words(party.record.clock)
    return {
        "version": now.version,
        "regions": regions,
        "cards": [{"id": one["id"], "name": one["name"]} for one in cards],
    }


def players_view(fights: LiveFights, now: CampaignMoment, own: Combatant | None) -> str:
    role = Role(player=own.index) if own else PARTY
    return render(
        "campaign/own.html",
        shown=now.shown(role),
        cards=cards_of(now, role, fights.folder.links),
        own=own and fights.folder.links.id_of(own),
        watch=fights.current and fights.waiting_page,
        journal=journal(fights, role),
    )


def _has_changed(fights: LiveFights, now: CampaignMoment, name: str) -> bool:
    if taken_as := now.party.record.digests.get(name):
        with suppress(FirefightError):
            return digest_of_document(fights.folder.document(name)) != taken_as
    return False
