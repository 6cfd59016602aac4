from firefight.games.sla.game import GAME


def test_only_the_clauses_that_change_an_order_are_its_flags():
    flags = {flag for form in GAME.forms for flag in form.flags}
    assert flags == {"wild", "repeatedly", "now", "off"}
