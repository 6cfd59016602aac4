import pytest

from tests.campaigns.kit import Played


@pytest.fixture(params=["sins", "sla"])
def campaign(request, tmp_path):
    with Played.of(tmp_path / "rim", request.param) as made:
        yield made


@pytest.fixture
def sins(tmp_path):
    with Played.of(tmp_path / "rim", "sins") as made:
        yield made


@pytest.fixture
def sla(tmp_path):
    with Played.of(tmp_path / "rim", "sla") as made:
        yield made
