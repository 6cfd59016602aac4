- {name: Light Blaster Cannon, aka: Light Cannon, source: rulebook, house: range, damage: 6, range: cannon}
- {name: Mounted Heavy Repeating Blaster, aka: Mounted Heavy Repeater, source: rulebook, house: range,
   damage: 8, range: rifle, traits: [heavy, multiattack]}
- {name: Speeder Laser Cannon, source: house, damage: 9, range: cannon}
- {name: Tow Cable, source: rulebook, house: range, damage: 0, range: 30/30/30, traits: tow cable}
- {name: Chin Heavy Blaster, source: rulebook, damage: 10, range: 40/80/160}
- {name: Side Light Blaster, source: rulebook, house: range,
   damage: 8, range: 40/80/160, traits: [point-defense, linked 6, linked burst 2]}
- {name: Heavy Laser Cannon, source: rulebook, house: range, damage: 12, range: cannon}
- {name: Medium Blaster Cannon, source: house, damage: 10, range: cannon}
- {name: Mass Driver, source: rulebook, house: range, damage: 13, range: cannon}
- {name: Anti-Personnel Blaster, source: house, damage: 6, range: rifle, traits: point-defense}
