"""A campaign in words: its party, a member's sheet, and a write-back's summary."""

from itertools import groupby

from firefight.app.campaigning.views import ShownCampaign, ShownMember, standing
from firefight.app.campaigning.write_back_summary import Summary
from firefight.app.views.text import sheet_lines
from firefight.core.names import listed
from firefight.core.quantities import time_words


def campaign_lines(shown: ShownCampaign) -> list[str]:
    rulings = [f"{key} {value}" for key, value in shown["rulings"].items()]
    fights = [
        f"  {number}. {one['title']}, {one['began']}: {one['outcome'] or 'being fought, in ' + one['file']}"
        for number, one in enumerate(shown["fights"], 1)
    ]
    return [
        f"{shown['title']} - {shown['clock']}",
        *(f"  {one['name']}: {standing(one)}{_rest(one)}" for one in shown["party"]),
        shown["fit"] if shown["party"] else "The party has nobody in it yet.",
        *(["Fights:", *fights] if fights else []),
        *([f"Content: {', '.join(shown['content'])}"] if shown["content"] else []),
        *([f"Rulings: {', '.join(rulings)}"] if rulings else []),
    ]


def member_lines(member: ShownMember) -> list[str]:
    sections = {
        title: [name if value is True else f"{name} {value}" for name, value in rows.items()]
        for title, rows in member["sections"].items()
    }
    sections["Supplies"] = [f"{one['name']} {one['left']}/{one['full']}" for one in member["supplies"]]
    more = [f"  {title}: {', '.join(rows)}" for title, rows in sections.items() if rows]
    return [*sheet_lines(member), *more]


def _rest(member: ShownMember) -> str:
    return f"; fit after {time_words(member['rest_needed'])}" if member["rest_needed"] else ""


def summary_lines(summary: Summary, option: str = "--{} ") -> list[str]:
    """`option` is how the reader gives one, such as `bring`."""
    bring, loot = option.format("bring"), option.format("loot")
    lines = [f"{summary.title}: {summary.outcome}.", *summary.aftermath]
    lines += [f"  {sheet.name}: {', '.join(sheet.changes) or 'no change'}." for sheet in summary.sheets]
    staying = [
        f"{one.name} ({one.state})" for one in summary.questions if one.answer == "leave" and not one.member
    ]
    if staying:
        lines.append(f"Not going with the party: {listed(staying, 'and')}. Take one with {bring}NAME.")
    if lying := [one for one in summary.spoils if not one.taker]:
        lines.append(f"On the field, to take with {loot}NAME=THING:")
    for owner, things in groupby(lying, lambda one: one.owner):
        lines.append(f"  {owner}: {', '.join(one.name for one in things)}")
    return lines
