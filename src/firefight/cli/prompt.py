"""The prompt of `firefight play`: the table commands, and a few of its own."""

import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from firefight.app.commands.completion import completions
from firefight.app.commands.offers import offers
from firefight.app.fights import OpenFight
from firefight.app.views.json_types import Shown
from firefight.app.views.mission_text import goal_line
from firefight.app.views.text import log_lines, question_lines, turn_line
from firefight.cli.asking import asking_for_dice
from firefight.cli.board import draw_fight, draw_sheet
from firefight.cli.output import narrate, quoted, say, warn
from firefight.core.errors import BadInput, FirefightError, Refused
from firefight.core.names import pick
from firefight.core.quantities import read_whole
from firefight.core.space import distance
from firefight.core.state import NOBODY
from firefight.core.viewer import GM

Shell = Callable[[list[str]], object]  # runs `firefight` with these arguments

_OWN_COMMANDS = {
    "show [NAME]": "The order of play, or one sheet",
    "log [N]": "The last commands and their rolls",
    "options [NAME]": "What whoever is up can do, by itself or to someone",
    "dice real|auto": "Be asked for each die, or have them rolled",
    "advise [GOAL]": "The best turn, to win or for the fewest down or dead",
    "plan [SIDE]": "A plan for the whole fight. With --adopt, auto follows it",
    "simulate [N]": "Play it out from here many times",
    "compare FLAGS": "What a change would do: compare --help says how",
    "post [FORMAT]": "What is new, for a forum",
    "quit": "Leave. Every command is already saved",
}
_OWN_VERBS = [*(usage.split()[0] for usage in _OWN_COMMANDS), "help", "undo", "redo", "force"]
# These are the shell's commands, run on this fight. Each has the flag that a bare word after it stands for.
_FROM_THE_SHELL = {
    "advise": ["--goal"],
    "plan": ["--side"],
    "simulate": ["--fights"],
    "compare": [],
    "post": ["--format"],
}
_FOR_ANOTHER_TERMINAL = ("export", "table")
_RECENT = 10


class Prompt(Completer):
    def __init__(self, fight: OpenFight, real_dice: bool, shell: Shell) -> None:
        self.fight = fight
        self._shell = shell
        self.real_dice = real_dice

    def run(self) -> None:
        draw_fight(self.fight)
        say(
            [
                f"Saved as you go, in {self.fight.file.path}.",
                "Type help for the commands; Tab completes them.",
            ]
        )
        read, shown = self._reader(), self.fight.show()
        while True:
            try:
                typed = read(shown).strip()
                if typed.lower() in ("quit", "exit", "q"):
                    return
                if typed:
                    self._obey(typed)
            except FirefightError as error:
                warn([str(error)])
            except KeyboardInterrupt:
                say(["Cancelled. Type quit to leave."])
            before, shown = shown, self.fight.show()  # even after a refusal, as others may be playing too
            if any(before.get(key) != shown.get(key) for key in ("turn", "round", "phase", "over")):
                say([turn_line(shown)])

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        verb, space, rest = typed.partition(" ")
        with suppress(FirefightError):
            call = self.fight.trial_call()
            found = completions(call, f"odds {rest}" if space and verb in ("show", "options") else typed)
            found += [(own, len(verb)) for own in _OWN_VERBS if not space and own.startswith(verb.lower())]
            yield from (Completion(text, -replaced) for text, replaced in dict.fromkeys(found))

    def _reader(self) -> Callable[[Shown], str]:
        if not sys.stdin.isatty():
            return lambda shown: input()
        history = InMemoryHistory([entry.command for entry in self.fight.log(last=200) if entry.step > 1])
        reader: PromptSession[str] = PromptSession(
            history=history, completer=self, complete_while_typing=False
        )

        def read(shown: Shown) -> str:
            if question := shown["question"]:
                return reader.prompt("yes or no> ", bottom_toolbar=f"{question['text']}\nCan: yes, no, undo")
            up = None if shown["over"] else shown["turn"]
            can = "Can: aftermath, rest, post, undo" if shown["over"] else self._can_do()
            toolbar = "\n".join([*map(goal_line, shown["goals"]), turn_line(shown), can])
            return reader.prompt(f"{up or 'GM'}> ", bottom_toolbar=toolbar)

        return read

    def _obey(self, typed: str) -> None:
        verb, _, rest = typed.partition(" ")
        verb, rest = verb.lower(), rest.strip()
        if verb == "show":
            draw_sheet(self.fight.show(only=self._named(rest))) if rest else draw_fight(self.fight)
        elif verb == "log":
            narrate(log_lines(self.fight.log(last=read_whole(rest, least=1) if rest else _RECENT)))
        elif verb == "options":
            narrate(self._options(rest))
        elif verb == "dice":
            if not rest.isalpha():
                raise BadInput("Say dice real, or dice auto. Faces go after a command: attack NAME dice 17,4")
            self.real_dice = pick(rest, {"real": True, "auto": False}.items(), "way to roll")
            say(["You will be asked for each die." if self.real_dice else "The dice will be rolled for you."])
        elif verb in _FROM_THE_SHELL:
            self._run_from_the_shell(verb, _arguments(rest))
        elif verb in _FOR_ANOTHER_TERMINAL:
            raise BadInput(f"Run that in another terminal: firefight {verb} {quoted(self.fight.file.path)}")
        elif verb in ("help", "?") and (own := _own_help(rest.lower())):
            narrate(own if rest else [*self.fight.do("help").lines, *own])
        else:
            done = asking_for_dice(lambda faces: self.fight.do(typed, faces, self.real_dice))
            narrate([*done.lines, *done.notes, *question_lines(done.question)])

    def _run_from_the_shell(self, verb: str, arguments: list[str]) -> None:
        flag = _FROM_THE_SHELL[verb] if arguments and not arguments[0].startswith("-") else []
        path = re.sub("^-", "./-", str(self.fight.file.path))
        try:
            self._shell([verb, path, *flag, *arguments])
        except SystemExit as end:  # it has said all that it has to, even of a mistake
            if end.code == 128 + signal.SIGINT:
                raise KeyboardInterrupt from None
        except OSError as error:
            raise BadInput(f"{error.filename or verb}: {error.strerror or error}.") from None

    def _named(self, typed: str) -> str:
        """As a table command reads a name, so that `me` is understood."""
        return str(self.fight.trial_call().find(typed).name)

    def _options(self, name: str) -> list[str]:
        snapshot = self.fight.snapshot()
        if snapshot.fight.turn == NOBODY:
            raise Refused("Nobody is up. Try: next")
        target = snapshot.find(self._named(name)) if name else None
        found = offers(snapshot, GM, snapshot.fight.combatants[snapshot.fight.turn], target)
        lines = [one.command + (f"  -- {one.why_not}" if one.why_not else "") for one in found]
        return lines if name else [*lines, "For attacks and moves, say: options NAME"]

    def _can_do(self) -> str:
        """The verbs that would work now, on someone or on nobody."""
        snapshot = self.fight.snapshot()
        turn = snapshot.fight.turn
        if turn == NOBODY:
            return "Can: next"
        actor = snapshot.fight.combatants[turn]
        others = [who for who in snapshot.fight.combatants if who is not actor and not who.removed]
        others.sort(key=lambda who: distance(who, actor))
        nearest = {(who.side == actor.side, who.health): who for who in reversed(others)}
        choices = (
            one
            for who in [*nearest.values(), None]
            for one in snapshot.game.engine.choices(snapshot.fight, actor, who)
        )
        verbs = {choice.command.template.split()[0]: 0 for choice in choices if not choice.why_not}
        return f"Can: {', '.join(verbs)}"


def _arguments(text: str) -> list[str]:
    """Only double quotes join words, since names have apostrophes and Windows has backslashes."""
    return [word.replace('"', "") for word in re.findall(r'(?:"[^"]*"|\S)+', text)]


def _own_help(verb: str) -> list[str]:
    return [f"{usage:<19}{text}" for usage, text in _OWN_COMMANDS.items() if verb in ("", usage.split()[0])]
