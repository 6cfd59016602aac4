# The rulebooks have no stat blocks for people, so these are all house values.
# The combat skills are for any other weapon that one of them is given.
- {name: Thug, minion: true, str: 1, sta: 1, dex: 1, fgt: 2, armor: 1, fort: 2, skills: {ranged combat: 1},
   weapons: [{name: Blaster Pistol, attack: 2}, {name: Vibroblade, attack: 2}]}
- {name: Stormtrooper, minion: true, sta: 1, agi: 1, dex: 1, fgt: 2, armor: 4, fort: 3, will: 1,
   skills: {ranged combat: 3}, weapons: [{name: Blaster Rifle, attack: 4}]}
- {name: Scout Trooper, minion: true, sta: 1, agi: 2, dex: 2, fgt: 1, armor: 3, fort: 3, will: 1,
   skills: {pilot: 5, gunnery: 4, ranged combat: 2, stealth: 4}, weapons: [{name: Blaster Pistol, attack: 4}]}
- {name: Republic Soldier, minion: true, sta: 1, agi: 2, dex: 1, fgt: 2, armor: 2, fort: 3, will: 2,
   skills: {ranged combat: 3}, weapons: [{name: Blaster Carbine, attack: 4}]}
- {name: Battle Droid, species: Battle Droid, minion: true, str: 2, dex: 1, armor: 5, fort: 4, traits: fearless,
   skills: {ranged combat: 2}, weapons: [{name: Blaster Carbine, attack: 3}]}
- {name: Squad Leader, sta: 2, agi: 2, dex: 2, fgt: 3, dodge_bonus: 2, parry_bonus: 1, armor: 4, fort: 5, will: 4,
   skills: {ranged combat: 3}, weapons: [{name: Blaster Rifle, attack: 7}, {name: Grenade, attack: 5, uses: 2}]}
- {name: Heavy Gunner, str: 2, sta: 2, agi: 1, dex: 1, fgt: 2, armor: 5, fort: 5, will: 2,
   skills: {ranged combat: 4}, weapons: [{name: Heavy Repeating Blaster, attack: 5}]}
- {name: Field Medic, sta: 1, agi: 1, dex: 2, fgt: 1, dodge_bonus: 1, armor: 3, fort: 3, will: 3,
   skills: {ranged combat: 1, treatment: 8}, medpacs: 3, stimpacks: 2, weapons: [{name: Blaster Pistol, attack: 3}]}
- {name: Marksman, sta: 1, agi: 3, dex: 3, fgt: 1, dodge_bonus: 1, armor: 2, fort: 3, will: 3,
   skills: {ranged combat: 2, stealth: 7},
   weapons: [{name: Sniper Rifle, attack: 8}, {name: Hold-Out Blaster, attack: 5}]}
- {name: Bounty Hunter, str: 2, sta: 2, agi: 3, dex: 3, fgt: 4, dodge_bonus: 3, parry_bonus: 2, armor: 6, fort: 6, will: 5,
   skills: {athletics: 5, close combat: 3, intimidation: 6, pilot: 6, ranged combat: 3},
   traits: [quick draw, improved initiative 1],
   weapons: [{name: Heavy Blaster Pistol, attack: 9}, {name: Vibroblade, attack: 7},
             {name: Thermal Detonator, attack: 6, uses: 1}]}
- {name: Wookiee Warrior, species: Wookiee, str: 3, sta: 3, agi: 1, dex: 1, fgt: 5, parry_bonus: 1, armor: 1, fort: 7, will: 2,
   skills: {athletics: 6, close combat: 2, intimidation: 5, ranged combat: 2}, traits: improved grab,
   weapons: [{name: Vibroblade, attack: 7}, {name: Blaster Carbine, attack: 3}]}
- {name: Dark Jedi, str: 1, sta: 2, agi: 4, dex: 3, fgt: 7, dodge_bonus: 2, parry_bonus: 3, armor: 2, fort: 6, will: 8,
   skills: {acrobatics: 7, close combat: 3, intimidation: 7},
   traits: [deflect, fearless, force boost 3, improved initiative 1], weapons: [{name: Lightsaber, attack: 10}]}
