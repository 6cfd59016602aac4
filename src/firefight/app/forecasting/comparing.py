"""What a change does to a fight. Anything that the GM can alter at the table can be tried."""

import re
from collections.abc import Mapping

from firefight.analysis.paired import FEWEST_BLOCKS, Version, blocks_of, play_blocks
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally, party_side_of
from firefight.app.forecasting.experts import with_plans
from firefight.app.forecasting.mission_results import measures, party_counts
from firefight.app.forecasting.preparation import (
    check_fights,
    heading,
    settle_seed,
)
from firefight.app.forecasting.result_types import ComparedVersion, Comparison
from firefight.app.forecasting.variants import Change, Variants, are_the_same
from firefight.app.snapshots import Snapshot
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs

USUAL_FIGHTS = 10_000
MOST_VERSIONS = 30
UNCHANGED = "As it is"
_BLOCKS = 100


def compare(
    variants: Variants,
    change: Change,
    sweep: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    *,
    effort: Effort | None = None,
) -> Comparison:
    """What `compare --json` prints: the fight without the change and with it.

    A sweep, such as `darkness=0..5`, gives a version for each value instead, with the change made in all.
    """
    fights, seed = USUAL_FIGHTS if fights is None else fights, settle_seed(seed)
    check_fights(fights, FEWEST_BLOCKS)
    snapshot, snapshots = variants.written, _versions(variants, change, sweep)
    for label, one in snapshots.items():
        if party_side_of(one.fight) != party_side_of(snapshot.fight):
            raise BadInput(f"'{label}' puts the party on another side, so its wins cannot be compared.")
    versions = [Version.always(with_plans(one, effort).fight) for one in snapshots.values()]
    runner = Runner(snapshot.game, snapshot.fight, fights * len(versions), effort or Effort())
    play_blocks(runner, versions, blocks_of(first := first_seed(seed), fights, _BLOCKS), _measure)
    return {
        **heading(snapshot, seed, runner, versions[0].fights),
        "changes": change.words(),
        "versions": [
            _row(label, one, versions[0], first) for label, one in zip(snapshots, versions, strict=True)
        ],
    }


def _versions(variants: Variants, change: Change, sweep: str | None) -> dict[str, Snapshot]:
    if sweep is not None:
        what, values = _read_sweep(sweep)
        steps = {f"{what} {value}": Change({what: value}) for value in values}
        swept = {label: variants.changed(change, step) for label, step in steps.items()}
        if change.words() and all(are_the_same(swept[one], variants.changed(steps[one])) for one in steps):
            raise BadInput(f"'{'; '.join(change.words())}' changes nothing in this sweep. Leave it out.")
        return swept
    if not change.words():
        raise BadInput(
            'Say what to change, with --rule KEY=VALUE, --set "kira armor 5", '
            "--add, --drop, --without, --do or --sweep."
        )
    changed = variants.changed(change)
    if are_the_same(changed, variants.written):
        raise BadInput("That changes nothing: the fight is like that already. Give another value.")
    return {UNCHANGED: variants.written, "; ".join(change.words()): changed}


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


def _row(label: str, version: Version, base: Version, first: int) -> ComparedVersion:
    gaps = {name: version.less(base, name) for name in version.totals[0]}
    return {
        "label": label,
        **measures(version.start(0), version.tally, first),
        "rounds": version.mean("rounds")._asdict(),
        "difference": {name: gap._asdict() for name, gap in gaps.items()},
        "differs_in": [name for name, gap in gaps.items() if gap.excludes_zero],
    }
