"""A campaign as JSON, for the GM or for the players."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypedDict

from firefight.app import views
from firefight.app.campaigning.campaign import JournalEntry
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.recovery_time import rest_needed
from firefight.app.campaigning.supplies import supplies_of
from firefight.app.views.json_types import ShownCard
from firefight.app.views.text import state_words
from firefight.core.quantities import time_words
from firefight.core.state import Health
from firefight.core.view import Card
from firefight.core.viewer import GM, Role, Viewer

_DAY = 86_400
_STARTS_AT = 8 * 3600  # in the morning of day 1


class ShownSupply(TypedDict):
    name: str
    left: int
    full: int
    short: bool


class ShownMember(ShownCard):
    dead: bool
    away: bool
    rest_needed: int  # seconds
    supplies: list[ShownSupply]
    sections: Mapping[str, Mapping[str, object]]


class ShownFight(TypedDict):
    file: str
    title: str
    began: str
    outcome: str  # empty while the party is in it


class ShownTime(TypedDict):
    clock: str
    lines: list[str]


class ShownCampaign(TypedDict):
    system: str
    title: str
    seconds: int
    clock: str
    party: list[ShownMember]
    rest_needed: int  # by the slowest of those who are not away
    fit: str  # that in words
    fights: list[ShownFight]
    content: list[str]
    rulings: dict[str, str]


def clock_words(seconds: int) -> str:
    day, time = divmod(seconds + _STARTS_AT, _DAY)
    return f"Day {day + 1}, {time // 3600:02}:{time % 3600 // 60:02}"


def standing(member: ShownMember) -> str:
    """On one line: its harm, and what it is short of."""
    if member["dead"]:
        return "wrecked" if "wrecked" in member["conditions"] else "dead"
    harm = [f"{name} {count}" for name, count in member["harm"].items() if count]
    short = [f"{one['name']} {one['left']}/{one['full']}" for one in member["supplies"] if one["short"]]
    return ", ".join([*["away"] * member["away"], *harm, *state_words(member), *short]) or "unhurt"


def journal_by_time(entries: Iterable[JournalEntry]) -> list[ShownTime]:
    """The latest time first, as the entries are, with each time's lines in the order of their telling."""
    return [
        {"clock": clock, "lines": [line for entry in reversed(list(together)) for line in entry.lines]}
        for clock, together in groupby(entries, lambda entry: clock_words(entry.clock))
    ]


def show(
    party: Party, role: Role = GM, only: str = "", needed: Mapping[int, int] | None = None
) -> ShownCampaign:
    """`only` names the one member to list. `needed` is what `rest_needed` gives, if that is at hand."""
    record, viewer = party.record, Viewer(party.fight, role)
    needed = rest_needed(party) if needed is None else needed
    view = party.game.view(party.fight)
    view.cards = sorted(
        (card for card in view.cards if viewer.sees(card.who.index)), key=lambda card: card.who.index
    )
    view.cards = [view.card_of(viewer.find(only))] if only else view.cards
    cards = zip(view.cards, views.show(party.game, viewer, view)["combatants"], strict=True)
    members = [_member(party, card, shown, needed, viewer) for card, shown in cards]
    longest = max((one["rest_needed"] for one in members if not one["away"]), default=0)
    fit = f"Everyone will be fit after {time_words(longest)} of rest: {clock_words(record.clock + longest)}."
    return {
        "system": party.game.key,
        "title": party.fight.title,
        "seconds": record.clock,
        "clock": clock_words(record.clock),
        "party": members,
        "rest_needed": longest,
        "fit": fit if longest else "Nobody needs rest.",
        "fights": [
            {"file": one.file, "title": one.title, "began": clock_words(one.began), "outcome": one.outcome}
            for one in record.fights
        ],
        "content": list(record.content) if role.gm else [],
        "rulings": record.rulings,
    }


def _member(
    party: Party, card: Card, shown: ShownCard, needed: Mapping[int, int], viewer: Viewer
) -> ShownMember:
    who, campaign, known = card.who, party.game.campaign, viewer.knows(card.who.index)
    stock = party.about(who).stock
    supplies: list[ShownSupply] = [
        {"name": one.name, "left": one.left, "full": stock[one.name], "short": one.left < stock[one.name]}
        for one in supplies_of(party.game, who)
        if known and stock.get(one.name)
    ]
    return {
        **shown,
        "dead": who.health == Health.DEAD,
        "away": party.about(who).away,
        "rest_needed": needed.get(who.index, 0) if known else 0,
        "supplies": supplies,
        "sections": {title: rows for title, rows in campaign.beyond_the_card(who).items() if rows and known},
    }
