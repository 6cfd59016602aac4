"""What a forecasting command reads, and what it prints and writes."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.app.forecasting.result_types import DuelResult, Run
from firefight.app.snapshots import Snapshot
from firefight.cli import options as take
from firefight.cli.output import narrate, put_json, room, say, warn
from firefight.core.errors import BadInput
from firefight.core.terrain import OPEN_GROUND, Layout

if TYPE_CHECKING:
    from firefight.app.forecasting.variants import Variants


def load_variants(file: Path, tactics: list[str] | None, rules: list[str] | None = None) -> "Variants":
    from firefight.app.campaigning.folders import read_with_any_party
    from firefight.app.forecasting.variants import Variants

    variants = Variants(partial(read_with_any_party, file), tactics or (), take.read_rules(rules))
    warn(variants.written.warnings)
    return variants


def load_fight(
    file: Path, rules: list[str] | None, report: Path | None = None, csv: Path | None = None
) -> Snapshot:
    from firefight.app.campaigning.folders import read_with_any_party

    check_outputs(report, csv)
    snapshot = read_with_any_party(file, take.read_rules(rules))
    warn(snapshot.warnings)
    return snapshot


def check_outputs(report: Path | None, csv: Path | None) -> None:
    """Before the run, so that a long one is not lost to a slip."""
    for path, suffixes in ((report, (".html", ".htm")), (csv, (".csv",))):
        if path and path.suffix.lower() not in suffixes:
            raise BadInput(f"'{path}' should be a file whose name ends in {suffixes[0]}.")
        if path and not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")


def deliver(
    kind: str,
    result: Run | DuelResult,
    report: Path | None,
    csv: Path | None,
    as_json: bool,
    layout: Layout = OPEN_GROUND,
) -> None:
    from firefight.app.forecasting.summaries import SUMMARIES
    from firefight.app.forecasting.summary_text import summary_lines

    put_json(result) if as_json else narrate(summary_lines(SUMMARIES[kind](result), room()))
    if csv:
        from firefight.app.forecasting.spreadsheet import write_csv

        write_csv(kind, result, csv)
    if report:
        from firefight.app.forecasting.html_report import write_report

        write_report(kind, result, report, layout)
    if not as_json:
        say(f"Wrote {path}." for path in (csv, report) if path)
