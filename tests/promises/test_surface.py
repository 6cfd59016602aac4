import pytest

from tests.promises.surface import recorded, surface


@pytest.fixture(scope="module")
def now():
    return surface()


def test_everything_that_a_release_offered_is_still_there(now):
    assert sorted(recorded() - now) == []


def test_nothing_becomes_public_by_accident(now):
    assert sorted(now - recorded()) == [], "If these are meant to last: python -m tests.promises.surface"
