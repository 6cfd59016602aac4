- {name: TIE Fighter, aka: [TIE, TIE/ln], source: house, rulebook: [scale, size, length, handling],
   scale: S, size: huge, length: 8, toughness: 9, handling: -2, fort: 6, speed: 160, skills: {pilot: 6},
   weapons: [{name: Laser Cannon, attack: 6}]}
- {name: TIE Bomber, aka: TIE/sa, source: house, rulebook: scale,
   scale: S, size: huge, toughness: 11, handling: -3, fort: 7, speed: 110, skills: {pilot: 5},
   weapons: [{name: Laser Cannon, attack: 5}, {name: Heavy Concussion Missile, attack: 5, uses: 8}]}
- {name: X-wing, source: house, rulebook: [scale, size, length, handling],
   scale: S, size: huge, length: 12, toughness: 10, shields: 8, handling: -2, fort: 8, speed: 150, skills: {pilot: 7},
   weapons: [{name: Laser Cannon, attack: 6}, {name: Proton Torpedo, attack: 6, uses: 6}]}
- {name: Y-wing, source: house, rulebook: scale,
   scale: S, size: huge, toughness: 11, shields: 9, handling: -3, fort: 9, speed: 110, skills: {pilot: 5},
   weapons: [{name: Laser Cannon, attack: 5}, {name: Ion Cannon, attack: 5}, {name: Proton Torpedo, attack: 5, uses: 8}]}
- {name: Lambda Shuttle, aka: Lambda, source: house, rulebook: [scale, size, length],
   scale: S, size: gargantuan, length: 20, toughness: 11, shields: 9, handling: -4, fort: 8, speed: 100,
   skills: {pilot: 4}, weapons: [{name: Laser Cannon, attack: 4}, {name: Defensive Turret, attack: 4}]}
- {name: Firespray, source: house, rulebook: [scale, size, length],
   scale: S, size: gargantuan, length: 21, toughness: 12, shields: 10, handling: -4, fort: 9, speed: 130,
   skills: {pilot: 9},
   weapons: [{name: Laser Cannon, attack: 8}, {name: Concussion Missile, attack: 8, uses: 4},
             {name: Seismic Charge, attack: 6, uses: 2}]}
- {name: YT-1300, source: house, rulebook: [scale, size, length, handling],
   scale: S, size: gargantuan, length: 35, toughness: 13, shields: 10, handling: -4, fort: 10, speed: 120,
   skills: {pilot: 6, technology: 5}, weapons: [{name: Laser Cannon, attack: 5}, {name: Defensive Turret, attack: 5}]}
