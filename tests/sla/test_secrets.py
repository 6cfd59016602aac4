import pytest

from tests.sla.kit import HIT, bystander, gun, modifier, standoff


def test_players_see_a_wound_from_someone_hidden_but_not_the_weapons_figures():
    fight = standoff(attacker={"hidden": True}, target={"player": True})
    fight.do("attack target now", HIT)
    assert "DMG 8, PEN 4" in fight.log()
    assert "Target takes 1 wound" in fight.log(players=True)
    assert "DMG" not in fight.log(players=True)


def test_the_further_rolls_of_an_attack_on_someone_hidden_are_secret_too():
    fight = standoff(weapon=gun(rof=[3], damage=1), attacker={"player": True}, target={"hidden": True})
    fight.do("attack target now", [2, 3, 1, *HIT])
    assert "only just connects" in fight.log()
    assert "connects" not in fight.log(players=True)
    assert "burst" not in fight.log(players=True)


def test_players_are_not_told_why_an_enemys_order_lapses():
    fight = standoff(weapon=gun(clip=1, spare_clips=0), target={"player": True})
    fight.do("attack target wild repeatedly")
    fight.do("next", [1, 1])
    assert "out of ammunition" in fight.log()
    assert "ammunition" not in fight.log(players=True)


def test_an_enemy_who_is_near_but_unseen_is_no_close_combat():
    fight = standoff(bystander("Lurker", 1, hidden=True), attacker={"player": True})
    assert modifier(fight) == 0
    fight.do("reveal lurker")
    assert modifier(fight) == -3


@pytest.mark.parametrize("order", ["aim at target", "run to target", "keep 20m from target"])
def test_an_order_about_someone_hidden_leaves_no_badge(order):
    fight = standoff(attacker={"player": True}, target={"hidden": True}, metres=30)
    fight.do_all(order, "next phase")
    (card,) = fight.show(players=True)["combatants"]
    assert {badge["name"] for badge in card["badges"]} <= {"running"}
    assert len(fight["Attacker"].badges) > len(card["badges"])


def test_revealing_a_friend_does_not_add_its_numbers_to_what_the_players_have_read():
    fight = standoff(attacker={"hidden": True}, target={"player": True, "side": "a"})
    fight.do("shoot target now", [10, 10])
    before = [entry.lines for entry in fight.fight.log(players=True)]
    assert "Target takes 1 wound" in str(before)
    fight.do("reveal attacker")
    assert [entry.lines for entry in fight.fight.log(players=True)][:-1] == before
