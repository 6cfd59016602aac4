# Speed is metres a Move. An entry whose source is the rulebook has a printed stat block; the others are
# filled in from the typical numbers of their scale, and `rulebook` lists what is printed about them.
- {name: Speeder Bike, source: rulebook, house: [fort, speed, skills, weapons],
   scale: V, size: medium, str: 1, toughness: 8, defense: 10, handling: 0, fort: 4, speed: 80,
   skills: {pilot: 5}, traits: exposed rider, weapons: [{name: Light Blaster Cannon, attack: 4}]}
- {name: Swoop, source: house, rulebook: [scale, size],
   scale: V, size: huge, toughness: 8, handling: 0, fort: 4, speed: 90, skills: {pilot: 6}, traits: exposed rider}
- {name: Landspeeder, source: house, rulebook: [scale, size, handling],
   scale: V, size: huge, toughness: 9, handling: -2, fort: 5, speed: 60, skills: {pilot: 3},
   weapons: [{name: Mounted Heavy Repeating Blaster, attack: 4}]}
- {name: Airspeeder, source: house, rulebook: [scale, size, handling],
   scale: V, size: huge, toughness: 10, handling: -2, fort: 6, speed: 100, skills: {pilot: 8},
   weapons: [{name: Speeder Laser Cannon, attack: 6}, {name: Tow Cable}]}

- {name: AT-ST, source: rulebook, house: [speed, skills],
   scale: W, size: huge, length: 9, str: 8, toughness: 11, defense: 6, handling: -2, fort: 8, speed: 50,
   skills: {pilot: 4}, traits: [tall, weak neck, joints],
   weapons: [{name: Chin Heavy Blaster, attack: 6}, {name: Side Light Blaster, attack: 4}]}
- {name: AT-AT, source: rulebook, house: [speed, skills, weapons],
   scale: W, size: gargantuan, length: 22, str: 12, toughness: 15, defense: 2, handling: -6, fort: 10, speed: 25,
   skills: {pilot: 6}, traits: [cable vulnerability, joints],
   weapons: [{name: Heavy Laser Cannon, attack: 6}, {name: Medium Blaster Cannon, attack: 6}]}
- {name: AT-TE, source: house, rulebook: [scale, size],
   scale: W, size: gargantuan, str: 12, toughness: 14, handling: -5, fort: 10, speed: 25,
   skills: {pilot: 5}, traits: joints,
   weapons: [{name: Mass Driver, attack: 5}, {name: Anti-Personnel Blaster, attack: 4}]}
- {name: Juggernaut, aka: Juggernaut HAVw, source: house, rulebook: [scale, size, length],
   scale: W, size: gargantuan, length: 26, str: 12, toughness: 14, handling: -5, fort: 10, speed: 60,
   skills: {pilot: 4}, weapons: [{name: Heavy Laser Cannon, attack: 5}, {name: Anti-Personnel Blaster, attack: 4}]}
- {name: AAT, source: house, rulebook: scale,
   scale: W, size: huge, str: 8, toughness: 12, handling: -2, fort: 8, speed: 45,
   skills: {pilot: 3}, weapons: [{name: Heavy Laser Cannon, attack: 4}, {name: Anti-Personnel Blaster, attack: 3}]}
- {name: 2-M Tank, source: house, rulebook: scale,
   scale: W, size: huge, str: 8, toughness: 12, handling: -2, fort: 8, speed: 60,
   skills: {pilot: 4}, weapons: [{name: Medium Blaster Cannon, attack: 5}]}
