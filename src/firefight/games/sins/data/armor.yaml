# The rulebooks say how armor works, but list none.
- {name: Padded Flight Suit, source: house, protection: 1}
- {name: Blast Vest, source: house, protection: 2}
- {name: Scout Armor, source: house, protection: 3}
- {name: Stormtrooper Armor, source: house, protection: 4}
- {name: Heavy Battle Armor, source: house, protection: 5}
- {name: Mandalorian Armor, source: house, protection: 6}
- {name: Light Droid Plating, source: house, protection: 2}
- {name: Heavy Droid Plating, source: house, protection: 5}
