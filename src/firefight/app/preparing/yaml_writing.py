"""A builder's answers as the YAML file that a person would have written."""

import io
from collections.abc import Mapping
from typing import Any


def answers_as_yaml(answers: Mapping[str, Any]) -> str:
    """The text of a character or encounter file. Blank answers are left out."""
    from ruamel.yaml import YAML

    yaml, text = YAML(pure=True), io.StringIO()
    yaml.indent(sequence=4, offset=2)
    yaml.width = 110
    heading = dict.fromkeys(("system", "title", "name"))  # first, whenever they were filled in
    yaml.dump(_compact(_filled(heading | dict(answers))), text)
    return text.getvalue()


def _filled(value: Any, blanks: tuple[Any, ...] = (None, "", [], {})) -> Any:
    """In a row or over a template, an empty list takes something away. `combatants` marks an encounter."""
    if isinstance(value, Mapping):
        blanks = (None, "") if "template" in value else blanks
        kept = {key: item for key, item in value.items() if item not in blanks or key == "combatants"}
        return {key: _filled(item, blanks) for key, item in kept.items()}
    return [_filled(item, (None, "")) for item in value] if isinstance(value, list) else value


def _compact(value: Any) -> Any:
    """A position, and each thing on a map, on one line."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if isinstance(value, Mapping):
        return CommentedMap({key: _compact(item) for key, item in value.items()})
    if isinstance(value, list):
        items = CommentedSeq(map(_compact, value))
        for item in items:
            if isinstance(item, CommentedMap) and ("points" in item or "radius" in item):
                item.fa.set_flow_style()
        if value and all(_is_number(item) or _is_position(item) for item in value):
            items.fa.set_flow_style()
        return items
    return value


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _is_position(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_number, value))
