"""Skills that a game does not list. A sheet may have them, for the GM to call rolls on."""

from collections.abc import Mapping

from firefight.core.errors import BadInput
from firefight.loading.problems import Place, Problems
from firefight.loading.spelling import lookalike


def check_unlisted(skill: str, listed: Mapping[str, str], place: Place, problems: Problems) -> None:
    """A slip is refused, as it would leave its owner unskilled. `listed` gives the skill for each name."""
    if near := lookalike(skill, listed):
        if near.slip:
            raise BadInput(f"No skill is called '{skill}'. Did you mean {listed[near.name]}?")
        problems.warn(place, f"'{skill}' is kept as a skill of its own. Did you mean {listed[near.name]}?")
