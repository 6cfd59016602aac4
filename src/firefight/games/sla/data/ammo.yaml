# These add to the gun's numbers.
- {name: standard, aka: STD, source: house}
- {name: AP, aka: Armor Piercing, source: house, damage: -2, pen: +4}
- {name: HP, aka: Hollow Point, source: house, damage: +2, pen: -3}
