from tests.sins.kit import gun, standoff


def test_a_twenty_that_hits_adds_five_to_the_dc():
    assert "critical hit. Toughness d20 [20 entered] vs DC 24 (19 +5 crit)" in standoff().do(
        "attack Target", [20, 20]
    )


def test_a_twenty_that_would_hit_as_thirty_is_an_ordinary_hit():
    said = standoff(target={"agi": 20}).do("attack Target", dice=[20, 19])
    assert "hit by the natural 20. Toughness d20 [19 entered] vs DC 19, no effect." in said


def test_a_twenty_misses_if_thirty_would():
    assert standoff(target={"agi": 21}).do("attack Target", dice=[20]).endswith("miss.")


def test_the_switch_takes_the_second_try_away():
    assert standoff(target={"agi": 11}, natural_twenty_as=20).do("attack Target", dice=[20]).endswith("miss.")


def test_a_wider_threat_range_crits_only_when_the_total_hits():
    assert "critical hit" in standoff(weapon=gun(4, crit_from=19)).do("attack Target", dice=[19, 20])
    assert (
        standoff(weapon=gun(4, crit_from=19), target={"agi": 10}).do("attack Target", [19]).endswith("miss.")
    )


def test_saving_against_a_crit_still_leaves_an_injury():
    fight = standoff(target={"armor": 8})
    fight.do("attack Target", dice=[20, 20])
    assert fight["Target"].injuries == 1


def test_the_switch_takes_that_injury_away():
    fight = standoff(target={"armor": 8}, crit_injury=False)
    fight.do("attack Target", dice=[20, 20])
    assert fight["Target"].injuries == 0


def test_a_target_of_a_higher_scale_shrugs_off_a_crit_that_it_saves_against():
    fight = standoff(weapon=gun(8), target={"scale": "V", "toughness": 10})
    fight.do("attack Target", dice=[20, 20])
    assert fight["Target"].injuries == 0


def test_a_minion_cannot_crit_a_player_but_can_crit_anyone_else():
    minion = {"minion": True}
    assert "vs DC 19, no effect" in standoff(attacker=minion, target={"player": True}).do(
        "attack Target", [20, 19]
    )
    assert "critical hit" in standoff(attacker=minion).do("attack Target", [20, 19])
