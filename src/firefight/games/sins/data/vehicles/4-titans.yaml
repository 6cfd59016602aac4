- {name: Executor, aka: Super Star Destroyer, source: house, rulebook: [scale, size, length],
   scale: T, size: awesome, length: 19km, toughness: 22, shields: 18, handling: -18, fort: 18, speed: 40,
   skills: {pilot: 8, technology: 10}, traits: impervious 18,
   weapons: [{name: Heavy Battery, attack: 8, traits: [battery 250, turret 13]},
             {name: Point-Defense Network, attack: 6, traits: [battery 500, turret 10]},
             {name: Tractor Beam, attack: 6, traits: [battery 40, turret 12]}]}
- {name: Death Star, source: house, rulebook: [scale, size, length],
   scale: T, size: awesome, length: 160km, toughness: 25, shields: 20, handling: -20, fort: 20, speed: 10,
   skills: {technology: 10}, traits: impervious 20,
   weapons: [{name: Superlaser, attack: 6},
             {name: Heavy Battery, attack: 6, traits: [battery 5000, turret 13]},
             {name: Point-Defense Network, attack: 4, traits: [battery 5000, turret 10]},
             {name: Tractor Beam, attack: 6, traits: [battery 700, turret 12]}]}
- {name: Torpedo Sphere, source: house, rulebook: [scale, size],
   scale: T, size: awesome, toughness: 20, shields: 15, handling: -18, fort: 16, speed: 20,
   skills: {technology: 9}, traits: impervious 15,
   weapons: [{name: Siege Torpedo, attack: 6, traits: battery 500},
             {name: Heavy Battery, attack: 5, traits: [battery 10, turret 13]}]}
- {name: Space Station, aka: [Station, Battle Station], source: house, rulebook: [scale, size],
   scale: T, size: awesome, toughness: 20, shields: 15, handling: -20, fort: 16, speed: 0,
   skills: {technology: 9}, traits: impervious 15,
   weapons: [{name: Heavy Battery, attack: 6, traits: [battery 30, turret 13]},
             {name: Point-Defense Network, attack: 5, traits: [battery 100, turret 10]}]}
