"""Short ways to read a file in a test. The reader is the same for every game, so these use Sins."""

from dataclasses import asdict
from textwrap import dedent

import pytest

from firefight.games.sins import sheets
from firefight.loading.documents import document_from, parse_document, read_document
from firefight.loading.problems import BadFile
from firefight.loading.text_files import decode

FOE = {"name": "Foe", "side": "foes"}


def from_text(text, **rules):
    text = decode(dedent(text).lstrip("\n").encode(), "fight.yaml")
    return sheets.load(parse_document(text, "fight.yaml"), rules)


def from_file(path, **options):
    return sheets.load(read_document(path, **options))


def load(path):
    return sheets.load(document_from({"system": "sins", "roster": path.name}, folder=path.parent))


def encounter(*combatants, **top):
    return sheets.load(document_from({"system": "sins", "combatants": combatants, **top}))


def beside_a_foe(**fields):
    return encounter({"name": "Kira", "side": "squad", **fields}, FOE)


def one(**fields):
    return beside_a_foe(**fields).fight.combatants[0]


def weapon(**fields):
    return one(weapons=[fields]).weapons[0]


def state(loaded):
    return asdict(loaded.fight)


def problems(read, *args, **kwargs):
    with pytest.raises(BadFile) as caught:
        read(*args, **kwargs)
    return caught.value.problems


def fault(read, *args, **kwargs):
    """The message of the only problem."""
    (problem,) = problems(read, *args, **kwargs)
    return str(problem)


def write(folder, **files):
    """Writes `name_suffix` as name.suffix, and gives the first path."""
    paths = [folder / name.replace("_", ".") for name in files]
    for path, text in zip(paths, files.values(), strict=True):
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return paths[0]
