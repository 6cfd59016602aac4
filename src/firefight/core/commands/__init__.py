"""What a table command is made of. Games and `app` declare theirs with these."""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NoReturn, cast

from typing_extensions import TypeVar

from firefight.core.commands.grammar import Clauses, Item, Keyword, parse_usage
from firefight.core.errors import Refused
from firefight.core.library import Library
from firefight.core.lines import Phrase, phrase
from firefight.core.names import pick, pick_name
from firefight.core.quantities import plain_signs
from firefight.core.recorder import Recorder
from firefight.core.refusals import Refusal, filled
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.viewer import Viewer

F = TypeVar("F", bound=Fight)
C = TypeVar("C", bound=Combatant)
Run = TypeVar("Run", bound=Callable[..., object])

LAST_WORD = "The GM's last word"  # the topic of the commands that the log marks as overrides
ROSTER = "Who is in the fight"
# The same at the table and in an event.
ADD_USAGE = (
    "add [COUNT] ENTRY [named|as LABEL] [to|on|side SIDE] [at POINT] [initiative|init NUMBER] [hidden]"
)


@dataclass(slots=True)
class Call(Generic[F, C]):
    """One command being run, on a copy of the fight."""

    fight: F
    table: Recorder
    viewer: Viewer
    library: Library = field(default_factory=dict)  # the group's own content, for `add` and `give`
    forced: bool = False
    between_fights: bool = False  # nobody will run the clock, so an order must be seen through
    only_names: bool = False  # the action, which is to be held back and not done
    acting_as: C | None = None
    as_known: F | None = None  # for a player from whom part of the map is kept
    answer: list[str] | None = None  # set by a command that only asks, so that nothing is saved
    found: dict[str, Any] = field(default_factory=dict)  # the slots read so far, which others may depend on

    @property
    def known(self) -> F:
        """The fight as the speaker knows it, for choosing a way or a spot. It is only to be read."""
        return self.fight if self.as_known is None else self.as_known

    @property
    def actor(self) -> C:
        if self.acting_as is not None:
            return self.acting_as
        turn = self.fight.turn
        if turn == NOBODY:
            self.refuse("Nobody is up. Name who acts, as in: NAME: COMMAND")
        return cast("C", self.fight.combatants[turn])

    @property
    def owner(self) -> C:
        """Whose things the command is about: any NAME in it, or else the actor."""
        return cast("C", self.found.get("NAME") or self.actor)

    @property
    def out_of_turn(self) -> bool:
        return self.acting_as is not None and self.acting_as.index != self.fight.turn

    def everyone(self) -> list[C]:
        """Those whom the speaker can name."""
        return cast("list[C]", self.viewer.visible())

    def find(self, text: str) -> C:
        names = {self.viewer.name(who).lower() for who in self.everyone()}
        if text.lower() in {"me", "self", "myself"} - names:
            return self.actor
        return cast("C", self.viewer.find(text))

    def refuse(self, template: str, *values: object) -> NoReturn:
        """Stops a command that could make no sense, even by force."""
        raise Refused(self.viewer.words(phrase(template, *values)))

    def object(self, why: Phrase | None, instead: str = "") -> None:
        """Stops a command that the rules forbid, if there is a reason why, unless the GM has forced it."""
        if why is None:
            return
        reason = self.viewer.words(why)
        if not self.forced:
            raise Refused(f"{reason} Try: {instead}" if instead else reason)
        self.table.whisper("The GM overrules: {}", reason)
        self.table.lines[-1].overridden = True

    def heed(self, refusal: Refusal, values: Mapping[str, Any]) -> None:
        """Stops the command for what the rules have against it, unless the GM can force it and has."""
        if refusal.senseless or not self.forced:
            raise Refused(self.viewer.words(refusal.words(values)))
        self.object(filled(refusal.reason, values))


AnyCall = TypeVar("AnyCall", bound=Call[Any, Any], default=Call[Any, Any], contravariant=True)


@dataclass(frozen=True, slots=True)
class Slot(Generic[AnyCall]):
    """How to read the words in one kind of slot."""

    read: Callable[[AnyCall, str], Any]  # raises BadInput
    suggest: Callable[[AnyCall], Iterable[str]] = lambda call: ()
    shape: str = ""  # a pattern that rules out other splits of the words at a glance
    slow: bool = False  # reading it opens the catalogue, so completion does not

    def takes(self, text: str) -> bool:
        return not self.shape or bool(re.fullmatch(self.shape, plain_signs(text), re.IGNORECASE))


def choice_of(
    kind: str, options: Collection[str] | Callable[[AnyCall], Collection[str]], shape: str = ""
) -> Slot[AnyCall]:
    """A slot for one of some names. It reads as that name, or as its value if the options are a mapping."""

    def offered(call: AnyCall) -> Collection[str]:
        return options(call) if callable(options) else options

    def read(call: AnyCall, text: str) -> Any:
        names = offered(call)
        return pick(text, names.items(), kind) if isinstance(names, Mapping) else pick_name(text, names, kind)

    return Slot(read, offered, shape)


@dataclass(frozen=True)
class Form:
    """One way to say a command.

    `run` takes the call, each slot by its name in lower case, and True for a clause without a slot,
    if it has a parameter for it. Otherwise that clause is only there to read well.
    """

    usage: str
    help: str
    run: Callable[..., Any]
    topic: str
    gm_only: bool = False
    any_time: bool = False  # a player may use it when it is not their turn
    gm_flags: tuple[str, ...] = ()  # clauses without a slot that a player cannot use
    moves: bool = False  # it is what dragging a token to a spot means
    same_as: str = ""  # the usage of the form that this only words another way; `help` is then an example
    takes: frozenset[str] = frozenset()  # the names of `run`'s parameters

    @cached_property
    def items(self) -> tuple[Item, ...]:
        return parse_usage(self.usage)

    @property
    def verbs(self) -> list[str]:
        return self.usage.split()[0].split("|")

    @property
    def flags(self) -> list[str]:
        options = (option for item in self.items if isinstance(item, Clauses) for option in item.options)
        bare = (option for option in options if all(isinstance(item, Keyword) for item in option))
        words = (cast("Keyword", option[-1]).spellings[0] for option in bare)
        return [word for word in words if word in self.takes]

    def heeds(self, clause: tuple[Keyword | str, ...]) -> bool:
        """False for one that is only there to read well."""
        return any(isinstance(item, str) or item.spellings[0] in self.flags for item in clause)


class Forms(list[Form]):
    """The commands of one topic. Use it as a decorator, once for each way of saying one."""

    def __init__(self, topic: str, gm_only: bool = False) -> None:
        super().__init__()
        self._topic, self._gm_only = topic, gm_only

    def __call__(
        self, usage: str, help: str, gm_only: bool = False, any_time: bool = False, moves: bool = False
    ) -> Callable[[Run], Run]:
        self._latest = Form(
            usage, help, lambda: None, self._topic, gm_only or self._gm_only, any_time, moves=moves
        )
        return self._declare(self._latest)

    def also(self, usage: str, example: str = "") -> Callable[[Run], Run]:
        """Another wording of the form declared just above."""
        return self._declare(
            replace(self._latest, usage=usage, help=example, moves=False, same_as=self._latest.usage)
        )

    def _declare(self, form: Form) -> Callable[[Run], Run]:
        place = len(self)  # stacked decorators apply bottom up, but should list top down

        def declare(run: Run) -> Run:
            self.insert(place, replace(form, run=run, takes=frozenset(inspect.signature(run).parameters)))
            return run

        return declare


@dataclass(frozen=True, slots=True)
class Setting(Generic[F, C]):
    """A number, or anything else on a sheet, that the GM can `set`."""

    get: Callable[[C], object]
    put: Callable[[F, C, str], None]  # reads the text; raises BadInput
    choices: tuple[str, ...] = ()
    aka: tuple[str, ...] = ()
    shown_for: Callable[[C], bool] = lambda who: True  # in a form; the command takes it for anyone
