"""What SLA's own fields and switches mean, in the shape of `loading.field_help`."""

ENCOUNTER = {"darkness": "How dark it is"}
STATS = {"str, dex, dia, conc, cha, cool": "Stats, without armor"}
NATURE = {
    "size": "Its race's by default",
    "walk, run, sprint": "Metres a phase, its race's by default",
    "flux": "Anyone who has some can use the Ebb. By default, Ebons and Brain Wasters have 10 (Fan)",
    "abilities": "Its talents, powers and gadgets",
}
COMBATANT = {
    "race": "It gives speeds and flux, but in an encounter no skills or maxima",
    "phases": "Its acting phases, like `[1, 3, 5]`. By default they go by DEX",
    "skills": "Ranks by name. Blasts are rolled with `Blast`",
    "armor": "A catalogue name, `none`, or fields: `{name: Body Armour, torso: 9}`",
    "drugs, on_drugs": "Those carried, with doses: `[Kick Start 2, Rush]`; and those already working",
    "scl": "Security clearance, like `10`, `9A` or `9.4`",
    "advantages, disadvantages, phobias, ebb": "Ranks by name: `[Ambidextrous, Good Luck 2]`",
    "details": "Any other text, by label",
    "wounds": "Bleeding wounds",
    "cover, cover_pv": "Its level of cover, and the PV that it adds. The default is 2 for each level (House)",
    "posture": "How it starts",
    "firing_stance, rest": "Each allows one more aim. A rest counts only in the stance",
    "parry": "Points of melee skill kept back to parry with",
}
CHARACTER = {
    "package": "A training package, which adds to the `skills` as written",
    "close_combat_skill": "The one that Kick Murder or Strike Squad adds. "
    "The package must not hold it already",
    "extra_flux": "Flux bought with points",
    "budget": "Credits to spend on equipment",
    "kit": "Free equipment, such as `Starter Kit`. Whatever of it the sheet lacks is added",
    "generator_race": "Use the public generator's free ranks and maxima, and not the rulebook's",
}
GOODS = {"price": "Like `150c` or `20u`. Ten unis make a credit"}
ROUND = {"damage, pen, ad": "DMG, PEN and AD of a round or a blow"}
WEAPON = {
    "skill": "With none, it is used unskilled",
    "calibre": "A catalogue name such as `10mm`, which gives the DMG, PEN and AD that you leave out",
    "range": "A gun's optimum, a grenade's longest throw, or `close`",
    "rof, fire_mode": "Its fire modes, like `[5, 1]`, and the one that it is set to, by default the lowest",
    "clip, rounds": "Rounds in a full clip and in the gun now, or the number of grenades. "
    "The defaults are `unlimited`, a full clip and one grenade",
    "ammo": "The kinds carried, each with its spare clips: `[standard 2, AP 1]`. The first is loaded",
    "spare_clips": "For a kind with no number of its own. The default is `unlimited`",
    "traits": "No catalogue pistol has `no stock`, so add it if yours should",
}
CALIBRE = {"prices": "Of a clip, by kind: `{standard: 1c, AP: 2c}`"}
AMMO = {"damage, pen, ad, abilities": "They add to the gun's while it is loaded"}
ARMOR = {
    "pv": "Its Protection Value",
    "head, torso, arm, leg": "The ID there. 0 is not covered",
    "str, dex, sprint, abilities": "They add to the wearer's",
    "sets_str, sets_dex": "They replace the wearer's",
    "by_protect": "The suits that it stands for, with the Ebb rank that each takes",
}
DRUG = {
    "delay, hits, wounds": "Phases until it works, hits restored and wounds stopped",
    "lasts": "Like `6 hours` or `3 rounds`",
    "extra_phases, damage_cut, no_phys_rolls, add, abilities": "What it gives while it lasts. "
    "The cut is a percentage. An ability with `when: it ends` is its comedown",
}
KIT = {"weapons, gear": "What is issued for nothing"}
RANKED = {
    "cost, highest": "Points for a rank, and the highest rank for a new character. The defaults are 1 and 10",
    "cool_maximum": "It adds to the race's",
}
PHOBIA = {"excludes": "Other phobias that cannot go with it"}
RACE_LIMITS = {"skills, maxima, start": "Free ranks, and the highest and starting value of each stat"}
RACE = {"in_generator": "The public generator's own `skills` and `maxima`"}
PACKAGE = {
    "skills, close_combat": "Its skills, and whether it adds a close combat skill of the player's choice"
}

SWITCHES = {
    "aim_limits": "The rulebook's `table` allows 3 aims, 4 in a stance and 5 with a rest. "
    "Its `prose` allows 4, 5 and 6",
    "sprint_harder_to_hit": "Swaps the printed -3 to hit a runner and -2 to hit a sprinter",
    "walls_stop_blasts": "A wall or a closed door shields from a grenade (House)",
    "questions": "A reaction that is set to ask stops and asks. Turn it off for play by post",
    "stat_roll_target": "What 2d10 + a stat must reach (House)",
    "bleed_every": "Rounds between bleedings (House)",
    "points": "For a new character (Fan)",
}
TABLES = {
    "melee": "The rulebook's modifiers",
    "shooting": "Its own copy of the rows of `melee`, and more",
    "ranges": "The rulebook's, but `reach` is House. The last three are multiples of the optimum",
    "costs": "The rulebook's acting phases. A `quick_` row modifies the DEX roll that saves one",
    "fan": "Fan values",
    "body": "Fan values for hits",
    "house": "House values",
    "creation": "For a new operative",
    "phases": "Fan. Write it whole, by lowest DEX: `{1: [3], 4: [2, 4]}`",
    "blast": "Fan. `flux`, `damage`, `pen` and `ad` by level: `{2: {damage: 6}}`. "
    "A new level starts as a copy of the one before",
}
