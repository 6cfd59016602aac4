"""Runs the command in this process, which is quicker than starting one for each case."""

import io
import json
from types import SimpleNamespace

import pytest

from firefight.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(*arguments, typed=()):
        monkeypatch.setattr("sys.argv", ["firefight", *arguments])
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        parsed = json.loads(out) if "--json" in arguments and out else None
        return SimpleNamespace(status=ended.value.code, out=out, err=err, json=parsed)

    return command


@pytest.fixture
def write(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return save
