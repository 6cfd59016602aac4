"""Abilities from the YAML that a GM would write."""

import textwrap

from firefight.app.fights import OpenFight
from firefight.app.snapshots import snapshot_from
from firefight.loading.documents import Document
from firefight.loading.yaml_parser import parse_yaml


def abilities_in(system, written):
    """As a card has them. The first is on line 7 of the file."""
    text = f"system: {system}\ncombatants:\n- {{name: Bob, side: b}}\n- name: Ann\n  side: a\n  abilities:\n"
    document = Document(parse_yaml(text + textwrap.indent(written, "  "), "a.yaml"), "a.yaml", None)
    return OpenFight.start(snapshot_from(document), seed=1).show(only="Ann")["combatants"][0]["abilities"]
