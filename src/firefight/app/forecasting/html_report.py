"""A forecast as one page that needs nothing else."""

from pathlib import Path

from jinja2 import Template

from firefight.app.forecasting.charts import charts_of
from firefight.app.forecasting.result_types import DuelResult, Run
from firefight.app.forecasting.summaries import SUMMARIES
from firefight.core.terrain import OPEN_GROUND, Layout
from firefight.storage.writing import write_file


def write_report(kind: str, result: Run | DuelResult, path: Path, layout: Layout = OPEN_GROUND) -> None:
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    template = Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    page = template.render(summary=SUMMARIES[kind](result), charts=charts_of(kind, result, layout))
    write_file(path, page.encode(), overwrite=True)
