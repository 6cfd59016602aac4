# The rulebook has no stat blocks, so these are all house values.
- {name: Civilian, skills: {Unarmed Combat: 1}}
- {name: Ganger, str: 6, dex: 7, armor: Padquil Flak, skills: {Pistol: 3, Blade 1-H: 3},
   weapons: [FEN 603, MAC Knife]}
- {name: Gang Boss, str: 8, dex: 8, cool: 8, armor: Body Armour,
   skills: {Rifle: 5, Auto/Support: 3, Blade 1-H: 5, Intimidate: 4}, weapons: [KPS, Vibro Sabre]}
- {name: Shiver, str: 6, dex: 6, armor: Body Armour,
   skills: {Rifle: 3, Auto/Support: 2, Club 1-H: 3, Paramedic: 1}, weapons: [FEN AR, Pacifier Baton]}
- {name: Insurgent, str: 7, dex: 8, armor: Body Armour, skills: {Pistol: 4, Auto/Support: 4, Throw: 3},
   weapons: [FEN 204, Fragmentation Grenade]}
- {name: Heavy Gunner, str: 9, dex: 8, armor: Exo Heavy, skills: {Auto/Support: 6, Unarmed Combat: 3},
   weapons: [{name: FEN 706, traits: bipod}]}
- {name: Sniper, dex: 10, conc: 8, armor: Padquil Flak, skills: {Rifle: 7, Marksman: 2, Pistol: 3, Hide: 5},
   weapons: [{name: FEN 93 GAG, traits: [scope, uv sight]}, FEN 603]}
- {name: Serial Killer, str: 10, dex: 9, cool: 10, armor: Padquil Flak,
   skills: {Chainaxe: 7, Gymnastics: 2, Sneaking: 5}, weapons: [Chain Axe]}
- {name: Rogue Frother, race: Frother, str: 11, dex: 9, armor: Body Armour, skills: {Blade 2-H: 7},
   on_drugs: Ultra Violence, weapons: [Power Claymore]}
- {name: Rogue Ebon, race: Ebon, dex: 8, conc: 11, armor: Light Deathsuit, skills: {Blast: 5, Pistol: 3},
   weapons: [FEN 603]}
- {name: Sewer Beast, str: 9, dex: 8, dia: 1, conc: 2, cha: 1, run: 3, sprint: 5, skills: {Unarmed Combat: 4},
   weapons: [{name: Teeth, skill: Unarmed Combat, damage: 3, pen: 2, ad: 1, range: close, traits: natural}]}
