from firefight.games.sla.views.screen import charts
from tests.sla.kit import standoff


def chart(title, **rules):
    return next(one for one in charts(standoff(**rules).fight.snapshot().fight) if one.title == title)


def test_the_aim_ladder_follows_the_switch():
    assert chart("Aiming").rows[4] == ["4", "+3", "Firing stance"]
    assert chart("Aiming", aim_limits="prose").rows[4] == ["4", "+3", ""]


def test_melee_gets_a_column_once_its_table_differs():
    assert ["Head / arm / leg", "-4 / -3 / -2"] in chart("Any attack").rows
    assert ["Head / arm / leg", "-4 / -3 / -2", "-1 / -3 / -2"] in chart(
        "Any attack", **{"melee.head": -1}
    ).rows
