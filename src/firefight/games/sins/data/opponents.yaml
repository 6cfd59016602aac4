# The rulebooks have no stat blocks for people, so these are all house values.
- {name: Thug, minion: true, str: 1, sta: 1, fgt: 2, armor: 1, fort: 2,
   weapons: [{name: Blaster Pistol, attack: 2}, {name: Vibroblade, attack: 2}]}
- {name: Stormtrooper, minion: true, sta: 1, agi: 1, fgt: 2, armor: 4, fort: 3, will: 1,
   weapons: [{name: Blaster Rifle, attack: 4}]}
- {name: Scout Trooper, minion: true, sta: 1, agi: 2, fgt: 1, armor: 3, fort: 3, will: 1,
   skills: {pilot: 5, gunnery: 4, stealth: 4}, weapons: [{name: Blaster Pistol, attack: 4}]}
- {name: Republic Soldier, minion: true, sta: 1, agi: 2, fgt: 2, armor: 2, fort: 3, will: 2,
   weapons: [{name: Blaster Carbine, attack: 4}]}
- {name: Battle Droid, species: Battle Droid, minion: true, str: 2, armor: 5, fort: 4, traits: fearless,
   weapons: [{name: Blaster Carbine, attack: 3}]}
- {name: Squad Leader, sta: 2, agi: 2, fgt: 3, dodge_bonus: 2, parry_bonus: 1, armor: 4, fort: 5, will: 4,
   weapons: [{name: Blaster Rifle, attack: 7}, {name: Grenade, attack: 5, uses: 2}]}
- {name: Heavy Gunner, str: 2, sta: 2, agi: 1, fgt: 2, armor: 5, fort: 5, will: 2,
   weapons: [{name: Heavy Repeating Blaster, attack: 5}]}
- {name: Field Medic, sta: 1, agi: 1, fgt: 1, dodge_bonus: 1, armor: 3, fort: 3, will: 3,
   skills: {treatment: 8}, medpacs: 3, stimpacks: 2, weapons: [{name: Blaster Pistol, attack: 3}]}
- {name: Marksman, sta: 1, agi: 3, fgt: 1, dodge_bonus: 1, armor: 2, fort: 3, will: 3, skills: {stealth: 7},
   weapons: [{name: Sniper Rifle, attack: 8}, {name: Hold-Out Blaster, attack: 5}]}
- {name: Bounty Hunter, str: 2, sta: 2, agi: 3, fgt: 4, dodge_bonus: 3, parry_bonus: 2, armor: 6, fort: 6, will: 5,
   skills: {athletics: 5, intimidation: 6, pilot: 6}, traits: [quick draw, improved initiative 1],
   weapons: [{name: Heavy Blaster Pistol, attack: 9}, {name: Vibroblade, attack: 7},
             {name: Thermal Detonator, attack: 6, uses: 1}]}
- {name: Wookiee Warrior, species: Wookiee, str: 3, sta: 3, agi: 1, fgt: 5, parry_bonus: 1, armor: 1, fort: 7, will: 2,
   skills: {athletics: 6, intimidation: 5}, traits: improved grab,
   weapons: [{name: Vibroblade, attack: 7}, {name: Blaster Carbine, attack: 3}]}
- {name: Dark Jedi, str: 1, sta: 2, agi: 4, fgt: 7, dodge_bonus: 2, parry_bonus: 3, armor: 2, fort: 6, will: 8,
   skills: {acrobatics: 7, intimidation: 7}, traits: [deflect, fearless, force boost 3, improved initiative 1],
   weapons: [{name: Lightsaber, attack: 10}]}
