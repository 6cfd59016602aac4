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

# The setting's usual foes. The names are the game's, and the numbers are ours.
- {name: Carrien, str: 8, dex: 8, dia: 2, conc: 3, cha: 1, run: 3, sprint: 5,
   skills: {Club 1-H: 4, Unarmed Combat: 4, Sneaking: 4, Tracking: 3},
   weapons: [{name: Spiked Club, skill: Club 1-H, damage: 4, pen: 1, ad: 1, range: close},
             {name: Bite, skill: Unarmed Combat, damage: 2, pen: 1, ad: 1, range: close, traits: natural}]}
- {name: Greater Carrien, str: 12, dex: 10, dia: 5, conc: 5, cha: 2, cool: 10, run: 3, sprint: 5, armor: Body Armour,
   abilities: Terrifying, skills: {Chainaxe: 6, Unarmed Combat: 6, Rifle: 3, Intimidate: 5},
   weapons: [Chain Axe, {name: 10-10, spare_clips: 0},
             {name: Bite, skill: Unarmed Combat, damage: 3, pen: 2, ad: 1, range: close, traits: natural}]}
- {name: Carnivorous Pig, str: 11, dex: 6, dia: 1, conc: 1, cha: 1, cool: 10, run: 3, sprint: 5,
   armor: {name: Hide, pv: 2, head: 10, torso: 20, arm: 10, leg: 10}, skills: {Unarmed Combat: 5, Tracking: 4},
   weapons: [{name: Tusks, skill: Unarmed Combat, damage: 4, pen: 2, ad: 2, range: close, traits: natural}]}
- {name: Cannibal, str: 9, dex: 6, dia: 3, conc: 3, cha: 2, armor: Striker,
   skills: {Club 2-H: 4, Blade 1-H: 3, Hide: 4}, weapons: [Sledgehammer, Knife]}
- {name: Manchine, str: 14, dex: 10, cha: 1, cool: 15, sprint: 4, abilities: Terrifying,
   armor: {name: Chassis, pv: 10, head: 25, torso: 60, arm: 40, leg: 45},
   skills: {Unarmed Combat: 7, Rifle: 5, Auto/Support: 4, Tracking: 5},
   weapons: [{name: FEN AR, traits: uv sight, spare_clips: 1},
             {name: Blades, skill: Unarmed Combat, damage: 6, pen: 5, ad: 3, range: close, traits: natural}]}
- {name: Scav, str: 10, dex: 10, cool: 10, armor: Exo Heavy, credits: 20,
   skills: {Rifle: 6, Auto/Support: 4, Blade 1-H: 5, Sneaking: 5},
   weapons: [{name: GA50, spare_clips: 3}, MAC Knife]}
- {name: DarkNight Convert, dex: 6, armor: Striker, credits: 5, skills: {Pistol: 2, Auto/Support: 1},
   weapons: [{name: CAF SMG, spare_clips: 2}]}
- {name: DarkNight Agent, str: 7, dex: 10, conc: 8, cool: 8, armor: Body Armour, credits: 150,
   skills: {Pistol: 6, Auto/Support: 4, Blade 1-H: 4, Throw: 4, Disguise: 5, Sneaking: 5},
   weapons: [{name: KK 20, traits: laser sight, spare_clips: 2}, Vibro Sabre, Fragmentation Grenade]}
- {name: Thresher Trooper, str: 7, dex: 8, cool: 8, armor: {name: Thresher Light Suit, template: Powercell},
   skills: {Rifle: 5, Auto/Support: 5, Unarmed Combat: 3}, weapons: [{name: FEN AR, spare_clips: 4}]}
- {name: Thresher Powersuit, str: 8, dex: 8, cool: 10, size: large,
   armor: {name: Thresher Heavy Suit, template: Dogeybone}, skills: {Auto/Support: 6, Unarmed Combat: 4},
   weapons: [{name: FEN 808, traits: uv sight, spare_clips: 2}]}
- {name: Prop, str: 8, dex: 10, cool: 9, armor: Exo Heavy, credits: 200,
   skills: {Pistol: 7, Blade 1-H: 6, Gymnastics: 2, Streetwise: 6},
   weapons: [{name: BLA 046M, spare_clips: 3}, Vibro Sabre]}
- {name: Feral Stormer, race: Stormer, str: 14, dex: 10, dia: 3, conc: 3, cha: 2, cool: 12, armor: Padquil Flak,
   skills: {Unarmed Combat: 7, Intimidate: 5}, abilities: Regeneration,
   weapons: [{name: Claws, skill: Unarmed Combat, damage: 3, pen: 2, ad: 2, range: close, traits: natural}]}
- {name: Necanthrope, race: Ebon, str: 12, dex: 11, conc: 15, cool: 14, flux: 40, armor: Deathsuit,
   ebb: {Protect: 15, Healing: 10, Gore Cannon: 5, Formulae: 12}, skills: {Blast: 10, Unarmed Combat: 7},
   abilities: [Terrifying, Ebb Shield, Fold],
   weapons: [{name: Talons, skill: Unarmed Combat, damage: 5, pen: 4, ad: 2, range: close, traits: natural}]}
