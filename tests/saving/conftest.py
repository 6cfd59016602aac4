import pytest

from tests.sins.kit import standoff


@pytest.fixture
def path(tmp_path):
    """A saved fight of a few steps, the last of them undone."""
    fight = standoff()
    fight.do("attack Target", dice=[15, 15])
    fight.do_all("next", "note kept", "note taken back", "undo")
    with fight.fight as saved:
        saved.save_as(tmp_path / "a.fight")
    return tmp_path / "a.fight"
