"""What a change does to a fight. Anything that the GM can alter at the table can be tried."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from firefight.analysis.paired import FEWEST_BLOCKS, Version, blocks_of, play_blocks
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally, party_side_of
from firefight.app.commands.dry_run import after
from firefight.app.commands.registry import verbs_of
from firefight.app.forecasting.preparation import (
    check_fights,
    heading,
    made_ready,
    party_chances,
    party_counts,
    settle_seed,
)
from firefight.app.forecasting.result_types import ComparedVersion, Comparison
from firefight.app.snapshots import Snapshot
from firefight.core.copying import freeze
from firefight.core.errors import BadInput, Refused
from firefight.core.names import fold
from firefight.core.quantities import plain_signs

USUAL_FIGHTS = 10_000
MOST_VERSIONS = 30
UNCHANGED = "As it is"
_BLOCKS = 100

Read = Callable[[Mapping[str, str]], Snapshot]


@dataclass(frozen=True, slots=True)
class Change:
    values: Mapping[str, str] = field(default_factory=dict)  # by switch, or by someone's field: `kira armor`
    commands: Sequence[str] = ()

    def words(self) -> list[str]:
        return [*(f"{what} {value}" for what, value in self.values.items()), *self.commands]


def compare(
    read: Read,
    change: Change,
    sweep: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    *,
    tactics: Sequence[str] = (),
    effort: Effort | None = None,
) -> Comparison:
    """What `compare --json` prints: the fight without the change and with it. `read` takes rules.

    A sweep, such as `darkness=0..5`, gives a version for each value instead, with the change made in all.
    """
    fights, seed = USUAL_FIGHTS if fights is None else fights, settle_seed(seed)
    check_fights(fights, FEWEST_BLOCKS)
    snapshot = made_ready(read({}), tactics)
    snapshots = _versions(snapshot, lambda rules: made_ready(read(rules), tactics), change, sweep)
    for label, one in snapshots.items():
        if party_side_of(one.fight) != party_side_of(snapshot.fight):
            raise BadInput(f"'{label}' puts the party on another side, so its wins cannot be compared.")
    versions = [Version.always(one.fight) for one in snapshots.values()]
    runner = Runner(snapshot.game, snapshot.fight, fights * len(versions), effort or Effort())
    play_blocks(runner, versions, blocks_of(first_seed(seed), fights, _BLOCKS), _measure)
    return {
        **heading(snapshot, seed, runner, versions[0].fights),
        "changes": change.words(),
        "versions": [_row(label, one, versions[0]) for label, one in zip(snapshots, versions, strict=True)],
    }


def _versions(snapshot: Snapshot, read: Read, change: Change, sweep: str | None) -> dict[str, Snapshot]:
    if sweep is not None:
        what, values = _read_sweep(sweep)
        steps = {f"{what} {value}": Change({what: value}) for value in values}
        swept = {label: _changed(snapshot, read, change, step) for label, step in steps.items()}
        if change.words() and all(_same(swept[one], _changed(snapshot, read, steps[one])) for one in steps):
            raise BadInput(f"'{'; '.join(change.words())}' changes nothing in this sweep. Leave it out.")
        return swept
    if not change.words():
        raise BadInput('Say what to change, with --rule KEY=VALUE, --set "kira armor 5", --do or --sweep.')
    changed = _changed(snapshot, read, change)
    if _same(changed, snapshot):
        raise BadInput("That changes nothing: the fight is like that already. Give another value.")
    return {UNCHANGED: snapshot, "; ".join(change.words()): changed}


def _same(one: Snapshot, other: Snapshot) -> bool:
    return freeze(one.fight) == freeze(other.fight)


def _changed(snapshot: Snapshot, read: Read, *changes: Change) -> Snapshot:
    """Where they overlap, the last change has the last word."""
    switches = {fold(key) for key in snapshot.game.sheets.rulings_in_force(snapshot.fight.rulings)}
    rules, commands = {}, []
    for change in changes:
        for what, value in change.values.items():
            if what.lower() in verbs_of(snapshot.game):  # a setting with a command of its own
                commands.append(f"{what} {value}")
            elif " " in what and fold(what) not in switches:
                commands.append(f"set {what} {value}")
            else:
                rules[what] = value
        commands += change.commands
    return reduce(_after, commands, read(rules) if rules else snapshot)


def _after(snapshot: Snapshot, command: str) -> Snapshot:
    call = after(snapshot, command)
    if call.table.dice.rolled or call.fight.round != snapshot.fight.round:
        raise Refused(
            f"`{command}` rolls dice or moves the fight on, so it is not one change. "
            "To weigh an action, try advise; for more enemies, balance."
        )
    return made_ready(replace(snapshot, fight=call.fight))


def _read_sweep(text: str) -> tuple[str, list[str]]:
    what, _, listing = (part.strip() for part in text.rpartition("="))
    values = list(dict.fromkeys(filter(None, map(str.strip, listing.split(",")))))
    if span := re.fullmatch(r"([+-]?\d{1,9}) ?(?:\.\.+|to|-) ?([+-]?\d{1,9})", plain_signs(listing)):
        start, end = int(span[1]), int(span[2])
        step = 1 if start <= end else -1
        values = [str(value) for value in range(start, end + step, step)[: MOST_VERSIONS + 1]]
    if not what or not 2 <= len(values) <= MOST_VERSIONS:
        raise BadInput(
            f'A sweep has 2 to {MOST_VERSIONS} values. Write it like darkness=0..5 or "kira armor=3,6".'
        )
    return what, values


def _measure(tally: Tally) -> Mapping[str, int]:
    return {**party_counts(tally), "rounds": tally.rounds}


def _row(label: str, version: Version, first: Version) -> ComparedVersion:
    names = list(version.totals[0])
    gaps = {name: version.less(first, name) for name in names}
    return {
        "label": label,
        **party_chances({name: version.total(name) for name in names}, version.fights),
        "rounds": version.mean("rounds")._asdict(),
        "difference": {name: gap._asdict() for name, gap in gaps.items()},
        "differs_in": [name for name, gap in gaps.items() if gap.excludes_zero],
    }
