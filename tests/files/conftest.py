import pytest

from tests.files.reading import load


@pytest.fixture
def roster(tmp_path):
    def read(written, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(written.encode(encoding))
        return load(tmp_path / "roster.csv")

    return read
