"""Abilities of each common kind, and the manual's, read back as sentences."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.abilities.kit import abilities_in

EXAMPLES = YAML(typ="safe").load(Path(__file__).with_name("sentences.yaml"))
PAGE = Path(__file__).parents[2] / "docs/reference/abilities.md"


@pytest.mark.parametrize("system", EXAMPLES)
def test_each_example_reads_back_as_it_should(system):
    abilities = abilities_in(system, "".join(example["written"] for example in EXAMPLES[system]))
    assert [one["text"] for one in abilities] == [example["reads"] for example in EXAMPLES[system]]


def test_the_manuals_patterns_are_among_them():
    patterns = re.findall(r"^- \{name: .*\n", PAGE.read_text(encoding="utf-8"), re.M)
    assert patterns and set(patterns) <= {example["written"] for example in EXAMPLES["sins"]}
