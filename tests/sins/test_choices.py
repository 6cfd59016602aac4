"""Which attacks are offered to whoever is up."""

from tests.sins.kit import standoff


def offered(**setup):
    now = standoff(**setup).fight.snapshot()
    choices = now.game.engine.choices(now.fight, now.find("Attacker"), now.find("Target"))
    return [choice.label for choice in choices if choice.odds_options]


def raid(metres):
    guns = ["Ion Cannon", "Laser Cannon", "Proton Torpedo"]
    return offered(attacker={"scale": "S", "weapons": guns}, target={"template": "Victory"}, metres=metres)


def test_each_turret_is_offered_once_with_the_first_gun_that_can_hit_it():
    turrets = [f"Laser Cannon at {name}" for name in ("Turbolaser", "Heavy Turbolaser", "Tractor Beam")]
    assert raid(50) == ["Ion Cannon", "Laser Cannon", *turrets, "Proton Torpedo"]


def test_a_weapon_that_cannot_be_used_is_listed_once():
    assert raid(5000) == ["Ion Cannon", "Laser Cannon", "Proton Torpedo"]


def test_a_walkers_weak_spots_are_offered_with_every_weapon():
    labels = offered(attacker={"weapons": ["Blaster Rifle", "Rocket Launcher"]}, target={"template": "AT-ST"})
    assert {"Rocket Launcher at neck", "Rocket Launcher at joint", "Blaster Rifle at joint"} <= set(labels)
