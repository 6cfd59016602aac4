"""A campaign at the terminal: its party, a write-back's summary and questions, and a run's forecast."""

from dataclasses import replace
from itertools import groupby

from firefight.app.campaigning.run_forecast import RunForecast
from firefight.app.campaigning.summaries import Question, Summary
from firefight.app.campaigning.views import ShownCampaign, ShownMember, standing
from firefight.app.campaigning.write_back import Choices
from firefight.cli.asking import ask
from firefight.cli.board import sheet_lines
from firefight.cli.output import say
from firefight.core.chances import percent
from firefight.core.names import listed
from firefight.core.quantities import counted, printable, time_words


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


def summary_lines(summary: Summary) -> list[str]:
    lines = [f"{summary.title}: {summary.outcome}.", *summary.aftermath]
    lines += [f"  {sheet.name}: {', '.join(sheet.changes) or 'no change'}." for sheet in summary.sheets]
    staying = [
        f"{one.name} ({one.state})" for one in summary.questions if one.answer == "leave" and not one.member
    ]
    if staying:
        lines.append(f"Not going with the party: {listed(staying, 'and')}. Take one with --bring NAME.")
    if lying := [one for one in summary.spoils if not one.taker]:
        lines.append("On the field, to take with --loot NAME=THING:")
    for owner, things in groupby(lying, lambda one: one.owner):
        lines.append(f"  {owner}: {', '.join(one.name for one in things)}")
    return lines


def ask_about_the_fallen(summary: Summary, choices: Choices) -> Choices:
    """Only about the party's own, and only where the flags have not said."""
    for question in (one for one in summary.questions if one.member and not one.answered):
        answer = _ask_about(question)
        choices = replace(choices, **{answer: [*getattr(choices, answer), question.name]})
    return choices


def _ask_about(question: Question) -> str:
    words = {"bring": "carried", "leave": "left", "dead": "dead"}
    usual = words[question.answer]
    while True:
        typed = ask(printable(f"{question.name} ({question.state}): carried, left or dead? [{usual}] "))
        for answer, word in words.items():
            if word.startswith(typed.strip().lower() or usual):
                return answer
        say([f"  '{typed}' is none of those."])


def agreed(question: str) -> bool:
    return ask(f"{question} [y/N] ").strip().lower() in ("y", "yes")


def run_lines(found: RunForecast) -> list[str]:
    def share(count: int, of: int = found["runs"]) -> str:
        return percent(count / of) if of else "-"

    rest = f"{found['rest']} of rest between them" if found["rest"] else "no rest"
    stages = found["encounters"]
    return [
        f"Through {counted(len(stages), 'fight')} with {rest}: {share(found['through'])}"
        f" (give or take {percent(found['margin'])}). With nobody dead: {share(found['with_no_death'])}.",
        *(
            f"  {number}. {one['title']}: reached in {share(one['reached'])} of runs,"
            f" and won in {share(one['won'], one['reached'])} of those."
            for number, one in enumerate(stages, 1)
        ),
        f"Chance to die: {', '.join(f'{name} {share(count)}' for name, count in found['dead'].items())}.",
        f"From {counted(found['runs'], 'run')}, seed {found['seed']}, on the {found['engine']} engine.",
    ]
