"""A campaign at the terminal: a write-back's questions, and a run's forecast."""

from dataclasses import replace

from firefight.app.campaigning.run_forecast import RunForecast
from firefight.app.campaigning.write_back import Choices
from firefight.app.campaigning.write_back_summary import Question, Summary
from firefight.cli.asking import ask
from firefight.cli.output import say
from firefight.core.chances import percent
from firefight.core.names import printable
from firefight.core.quantities import counted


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
