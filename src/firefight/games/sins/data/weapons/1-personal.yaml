# `source` is where an entry's numbers come from. `house` lists the fields that are ours all the same.
- {name: Blaster Pistol, source: rulebook, damage: 4, range: pistol}
- {name: Heavy Blaster Pistol, aka: Heavy Pistol, source: rulebook, damage: 5, range: pistol}
- {name: Hold-Out Blaster, aka: Hold-Out, source: rulebook, house: damage, damage: 3, range: pistol}
- {name: Blaster Carbine, source: rulebook, house: damage, damage: 5, range: carbine}
- {name: Shotgun, source: rulebook, house: damage, damage: 5, range: carbine}
- {name: Blaster Rifle, source: rulebook, damage: 6, range: rifle}
- {name: Sniper Rifle, source: house, damage: 6, range: 80/160/320, traits: telescopic}
- {name: Heavy Repeating Blaster, aka: Heavy Repeater, source: rulebook, house: range,
   damage: 7, range: rifle, traits: [heavy, multiattack]}
- {name: Disruptor, source: house, rulebook: traits, damage: 8, range: carbine, traits: heavy}
- {name: Proton Cannon, source: rulebook, damage: 9, range: cannon, traits: brace}
- {name: Rocket Launcher, source: rulebook, house: range, damage: 10, range: rifle, traits: heavy}
- {name: Missile Tube, source: house, rulebook: traits, damage: 10, range: 80/160/320, traits: heavy}
- {name: Grenade, source: rulebook, house: range, damage: 6, range: thrown, traits: [burst 2, thrown]}
- {name: Thermal Detonator, source: rulebook, house: range,
   damage: 10, range: thrown, traits: [burst 4, heavy, thrown]}
- {name: Lightsaber, source: rulebook, damage: 8, range: close, traits: [penetrating 6, lightsaber]}
- {name: Vibroblade, source: house, damage: 4, range: close, traits: [strength-based, penetrating 2]}
