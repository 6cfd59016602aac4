"""What Sins' own fields, traits and switches mean, in the shape of `loading.field_help`."""

SPECIES = {
    "str, sta, agi, dex, fgt, int, awe, pre": "Abilities. A species and Growth add to them",
    "size": "It changes defenses, Stealth, Intimidation, speed and Handling, but no ability. "
    "By default it goes by `growth` or `shrinking`, then `length`, then `species`",
    "speed": "Metres a Move. By default it goes by size, or for a vehicle by scale: "
    "P 14, V 60, W 30, S 120, C 50, T 20 (House)",
    "traits": "Its talents and quirks",
    "abilities": "Its talents, powers and gadgets",
}
COMBATANT = {
    "species": "A catalogue name, which gives abilities, traits and a size. Any other is only a label",
    "growth, shrinking": "Ranks, up to 64 and 20. They change size and STR, and Growth adds to "
    "STA or a vehicle's Toughness, "
    "unless a template gives `toughness` as well",
    "length": "Metres, looked up in the size chart",
    "dodge_bonus, parry_bonus": "Added to 10 + size + AGI or FGT",
    "dodge, parry": "The total, in place of a bonus, as `15` or `+5`",
    "initiative_bonus": "All that is added to the d20, in place of AGI and Improved Initiative",
    "initiative": "A total that is already rolled. With a plus sign, it is the bonus",
    "armor": "Its Protection, or a catalogue name",
    "fort, will": "Whole totals. No ability is added",
    "skills": "Ranks by name. Of several kinds of Pilot or Drive, the rules use plain `pilot`, "
    "or else the best",
    "minion": "Its crits on a player's character are ordinary hits",
    "medpacs, stimpacks, hero_points, injuries": "How many it has",
    "cover": "The cover that it starts in",
    "scale": "Personal, Vehicle, Walker, Starfighter, Capital or Titan",
    "vehicle": "The default is yes above scale P or with a `handling`. Say no for a large creature",
    "toughness, shields": "A vehicle's Toughness, which counts as armor, and its shields' full rank",
    "handling, defense": "A vehicle's. By default, Handling goes by size and Defense is 10 + Handling",
    "empty": "A vehicle is parked with no crew, and takes no turns",
    "aboard": "The vehicle that it starts in, and is placed and hidden with. Copies pair off by number",
    "station": "Its place aboard. A vehicle has one pilot, who is on its side",
}
MODE = {
    "name, damage, traits, abilities": "Its Damage replaces the weapon's, and the rest adds to the weapon's"
}
WEAPON = {
    "attack": "The whole bonus. By default it is DEX + Ranged Combat or FGT + Close Combat (M&M), "
    "or 0 on a sheet with no `dex` and neither skill",
    "damage": "The Damage Rank",
    "range": "`[short, medium, long]` in metres. Or `rifle` (40/80/160), `carbine` or `shotgun` (20/40/80), "
    "`pistol` or `cannon` (10/20/40 for each rank of Damage), `thrown` (20, House) or `close` (2, House). "
    "The default is `pistol`, unless a trait says otherwise",
    "crit_from": "The lowest face that can crit. 21 is never",
    "uses": "Attacks left. The default is `unlimited`, even for a catalogue grenade",
    "traits": "Such as `[heavy, penetrating 6]`. A mode cannot have those that belong to the whole weapon",
    "modes": "Further fire modes, each with a `name`, `damage` and more `traits`. They share its range. "
    "The weapon's own numbers are the mode Normal. "
    "To call that Single, write `modes: [Single, {name: Auto, damage: 5}]`",
}
ARMOR = {"protection, abilities": "What it adds to the Toughness save, and what its wearer has"}

COMBATANT_TRAITS = {
    "improved initiative": "+4 initiative for each rank (M&M)",
    "quick draw": "Drawing is Swift",
    "improved grab": "Holding someone does not make it Hindered and Vulnerable",
    "fearless, rage, force boost": "The catalogue's abilities of those names. "
    "The details of Rage and Force Boost are House",
    "deflect": "With a lightsaber in hand, it meets shots of scale P with Parry, but not a Burst (House)",
    "force healing": "It can `heal` the Dying",
    "dedicated healer": "Its Force Healing also removes an Injury (House)",
    "miracle worker": "It can Revivify for a minute after a death",
    "powerful build": "It has none of the penalties of being Large",
    "ace pilot": "Halves a negative Handling, once, toward zero",
    "impervious": "It ignores a Rank of half this number or less, rounding up (M&M)",
    "exposed rider": "The rider can be attacked at scale P and -2. "
    "A nameless rider saves with only the STA and "
    "armor, but shares the vehicle's Injuries and falls with it (House)",
    "tall": "With no cover, starfighters and larger are +5 to hit it",
    "weak neck": "The neck is -5 to hit. A save failed by 10 there wrecks the vehicle",
    "joints": "While it is Vulnerable, a joint can be attacked as scale V",
    "cable vulnerability": "A tow cable is Pilot against its Pilot + Handling. "
    "One degree leaves it Vulnerable. "
    "Two trip it for 3 rounds, with a fall of DC 27, and DC 26 for those aboard",
}
WEAPON_TRAITS = {
    "heavy": "Ignores one step up in scale",
    "point-defense": "Ignores one step down in scale, to hit",
    "multiattack": "+2 DC when the real total beats the Defense by 5",
    "penetrating": "Armor loses this much or half its value, whichever is less. Only on scales P, V and W",
    "burst": "Catches everyone within so many metres",
    "accurate, inaccurate": "+2 or -2 to hit for each rank (M&M)",
    "ion": "Fort against 10 + Rank. Each degree of failure takes shields off for one of the firer's rounds. "
    "Then Handling is -2 until repaired (House)",
    "tractor": "A grapple at range, of d20 + Rank against Pilot (House)",
    "tow cable": "Trips a walker that has `cable vulnerability`",
    "weaken": "Fort against 10 + this Rank. Each point short costs a point of Toughness, up to "
    "the Rank (M&M)",
    "linked, linked burst": "The Rank and radius of a second effect on the same roll. "
    "A crit counts only for the first (M&M)",
    "strength-based": "Adds STR to Damage",
    "thrown": "Needs no drawing (House)",
    "lightsaber": "Allows Deflect while in hand",
    "telescopic": "A full round's aim gives +5",
    "brace": "Takes a Move to set before it can fire (House)",
    "battery": "So many guns make one attack",
    "turret": "It can be attacked as scale S, outside the shields, with this Toughness and its own Injuries. "
    "A save failed by 10 knocks it out (House)",
}

RULINGS = {
    "natural_twenty_as": "What a natural 20 that misses counts as, for an ordinary hit",
    "crit_injury": "A crit that is saved against still leaves an Injury",
    "scale_table": "The formula is 5 points a step. The other adds the quick table's bans and its "
    "-5 for W on S",
    "shields": "Whether they add to every save, or only against each round's first hit",
    "damage_model": "Mutants & Masterminds has bands of 1-5, 6-10, 11-15 and 16 or more, and "
    "the last is Incapacitated. "
    "A natural 1 misses, and a natural 20 hits, or adds 5 to a save or a Multiattack's margin. "
    "Multiattack gives +5 at a margin of 10. A crit that is saved against does nothing",
    "walls_stop_blasts": "A wall or a closed door shields from a Burst (House)",
    "questions": "A reaction that is set to ask stops and asks. Turn it off for play by post",
}
