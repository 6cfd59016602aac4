# `head`, `torso`, `arm` and `leg` are the ID of each location. One without any is not covered.
- {name: Padquil Flak, source: fan, pv: 3, torso: 8, price: 20c}
- {name: Body Armour, source: fan, pv: 5, head: 8, torso: 14, arm: 10, leg: 12, price: 400c}
- {name: Light Deathsuit, source: fan, pv: 6, head: 10, torso: 15, arm: 12, leg: 14, price: 750c}
- {name: Exo Heavy, source: fan, pv: 8, head: 15, torso: 35, arm: 25, leg: 28, price: 1250c}
- {name: HARD, aka: HARD Armour, source: fan, pv: 10, head: 20, torso: 50, arm: 40, leg: 45, dex: -1, price: 1750c}
- {name: Powercell, aka: Powercell Armour, source: fan, pv: 12, head: 20, torso: 70, arm: 50, leg: 60, str: +2, price: 2000c}
- {name: Crackshot, aka: Crackshot Armour, source: fan, pv: 15, head: 20, torso: 80, arm: 60, leg: 70, price: 3000c}

# `later` entries give way to a user's own armor of the same name.
- {name: Striker, source: fan, later: true, pv: 1, torso: 5, arm: 5, leg: 5, price: 10c}
- {name: Exo Base, source: fan, later: true, pv: 7, head: 10, torso: 20, arm: 15, leg: 17, dex: -2, price: 750c}
- {name: Exo Stormer, source: fan, later: true, pv: 9, head: 20, torso: 50, arm: 40, leg: 45, str: +3, price: 1500c}
- {name: SilverBack, source: fan, later: true, pv: 15, head: 10, torso: 24, arm: 18, leg: 20, sprint: 3, price: 4000c}
- {name: Dogeybone, source: fan, later: true, pv: 16, head: 60, torso: 150, arm: 80, leg: 120, str: +5, price: 5000c}
- {name: Shock Armour, source: fan, later: true, pv: 18, head: 80, torso: 200, arm: 120, leg: 180,
   sets_str: 18, sets_dex: 13, price: 10000c}

# A Deathsuit grows with its wearer's Ebb rank in Protect, and costs the same at any size.
- {name: Deathsuit, source: fan, later: true, price: 750c,
   by_protect: {Light Deathsuit: 0, Medium Deathsuit: 5, Heavy Deathsuit: 10, Super Deathsuit: 15, Angel Deathsuit: 20}}
- {name: Medium Deathsuit, source: fan, later: true, pv: 7, head: 10, torso: 20, arm: 15, leg: 17, price: 750c}
- {name: Heavy Deathsuit, source: fan, later: true, pv: 9, head: 20, torso: 40, arm: 30, leg: 35, price: 750c}
- {name: Super Deathsuit, source: fan, later: true, pv: 13, head: 20, torso: 80, arm: 60, leg: 70, price: 750c}
- {name: Angel Deathsuit, source: fan, later: true, pv: 17, head: 60, torso: 150, arm: 80, leg: 100, price: 750c}
