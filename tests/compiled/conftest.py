import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache folder, so that toy rules never push a real game's out."""
    monkeypatch.setenv("FIREFIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
