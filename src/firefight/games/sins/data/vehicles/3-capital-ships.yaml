- {name: CR90 Corvette, aka: CR90, source: house, rulebook: [scale, size, length, handling],
   scale: C, size: colossal, length: 150, toughness: 13, shields: 11, handling: -8, fort: 11, speed: 90,
   skills: {pilot: 6, technology: 6}, weapons: [{name: Turbolaser, attack: 6, traits: [battery 6, turret 10]}]}
- {name: Raider Corvette, aka: [Raider, Raider-class], source: house, rulebook: [scale, size, length],
   scale: C, size: colossal, length: 150, toughness: 13, shields: 11, handling: -8, fort: 11, speed: 90,
   skills: {pilot: 6, technology: 6},
   weapons: [{name: Turbolaser, attack: 6, traits: [battery 2, turret 10]},
             {name: Point-Defense Laser Cannon, attack: 4, traits: [battery 6, turret 9]}]}
- {name: Foray Corvette, aka: Foray, source: house,
   scale: C, size: colossal, toughness: 13, shields: 11, handling: -8, fort: 11, speed: 100,
   skills: {pilot: 6, technology: 6},
   weapons: [{name: Turbolaser, attack: 5, traits: [battery 2, turret 10]},
             {name: Point-Defense Laser Cannon, attack: 4, traits: [battery 4, turret 9]}]}
- {name: Arquitens Cruiser, aka: Arquitens, source: house, rulebook: [scale, size, length],
   scale: C, size: colossal, length: 325, toughness: 14, shields: 12, handling: -9, fort: 12, speed: 70,
   skills: {pilot: 6, technology: 7},
   weapons: [{name: Turbolaser, attack: 7, traits: [battery 8, turret 11]},
             {name: Point-Defense Laser Cannon, attack: 4, traits: [battery 4, turret 9]}]}
- {name: Nebulon-B Frigate, aka: Nebulon-B, source: house, rulebook: [scale, size, length],
   scale: C, size: colossal, length: 300, toughness: 14, shields: 12, handling: -10, fort: 12, speed: 60,
   skills: {pilot: 6, technology: 7},
   weapons: [{name: Turbolaser, attack: 6, traits: [battery 12, turret 11]},
             {name: Point-Defense Laser Cannon, attack: 4, traits: [battery 12, turret 9]},
             {name: Tractor Beam, attack: 4, traits: turret 10}]}
- {name: Victory Star Destroyer, aka: [Victory, Victory-class], source: house,
   rulebook: [scale, size, length, toughness, shields],
   scale: C, size: awesome, length: 900, toughness: 15, shields: 12, handling: -12, fort: 13, speed: 50,
   skills: {pilot: 6, technology: 8},
   weapons: [{name: Turbolaser, attack: 6, traits: [battery 40, turret 12]},
             {name: Heavy Turbolaser, attack: 4, damage: 14, traits: [battery 10, turret 13]},
             {name: Tractor Beam, attack: 4, traits: [battery 10, turret 11]}]}
- {name: Imperial Star Destroyer, aka: [ISD, Imperial I, Star Destroyer], source: house,
   rulebook: [scale, size, length, handling],
   scale: C, size: awesome, length: 1600, toughness: 18, shields: 15, handling: -16, fort: 15, speed: 50,
   skills: {pilot: 7, technology: 9},
   weapons: [{name: Heavy Turbolaser, attack: 5, traits: [battery 60, turret 13]},
             {name: Point-Defense Laser Cannon, attack: 4, damage: 10, traits: [battery 60, turret 9]},
             {name: Capital Ion Cannon, attack: 5, damage: 13, traits: [battery 60, turret 12]},
             {name: Tractor Beam, attack: 5, traits: [battery 10, turret 11]}]}
