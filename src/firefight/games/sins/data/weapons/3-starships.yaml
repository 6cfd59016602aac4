- {name: Laser Cannon, source: rulebook, house: [range, modes],
   damage: 8, range: cannon, modes: [{name: Strafe, traits: burst 5}]}
- {name: Defensive Turret, source: house, rulebook: traits, damage: 8, range: cannon, traits: point-defense}
- {name: Ion Cannon, source: rulebook, house: range, damage: 8, range: cannon, traits: ion}
- {name: Concussion Missile, source: rulebook, house: [range, traits],
   damage: 10, range: 200/400/800, traits: [heavy, burst 5],
   notes: The rulebook makes it Heavy and a Burst. The radius is a house value.}
- {name: Heavy Concussion Missile, source: house, rulebook: traits, damage: 11, range: 200/400/800, traits: heavy}
- {name: Proton Torpedo, source: rulebook, house: range, damage: 12, range: 200/400/800, traits: heavy}
- {name: Seismic Charge, source: house, damage: 12, range: 100/100/100, traits: [heavy, burst 30]}

- {name: Point-Defense Laser Cannon, aka: Point-Defense Turret, source: rulebook, house: range,
   damage: 9, range: cannon, traits: [point-defense, accurate 2]}
- {name: Turbolaser, source: rulebook, house: range, damage: 13, range: 600/1200/2400, traits: inaccurate 1}
- {name: Heavy Turbolaser, source: rulebook, house: range, damage: 15, range: 800/1600/3200, traits: heavy}
- {name: Capital Ion Cannon, source: rulebook, house: range, damage: 12, range: cannon, traits: ion}
- {name: Tractor Beam, source: rulebook, house: range, damage: 12, range: 200/400/800, traits: tractor}

- {name: Point-Defense Network, source: house, rulebook: traits,
   damage: 10, range: 300/600/1200, traits: point-defense}
- {name: Heavy Battery, source: rulebook, house: range, damage: 15, range: 2km/4km/8km}
- {name: Siege Torpedo, source: house, damage: 20, range: 4km/8km/16km}
- {name: Superlaser, source: rulebook, house: range, damage: 25, range: 50km/100km/200km, traits: weaken 25}
