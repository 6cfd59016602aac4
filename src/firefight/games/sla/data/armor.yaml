# `head`, `torso`, `arm` and `leg` are the ID of each location. One without any is not covered.
- {name: Padquil Flak, source: fan, pv: 3, torso: 8}
- {name: Body Armour, source: fan, pv: 5, head: 8, torso: 14, arm: 10, leg: 12}
- {name: Light Deathsuit, source: fan, pv: 6, head: 10, torso: 15, arm: 12, leg: 14}
- {name: Exo Heavy, source: fan, pv: 8, head: 15, torso: 35, arm: 25, leg: 28}
- {name: HARD, aka: HARD Armour, source: fan, pv: 10, head: 20, torso: 50, arm: 40, leg: 45, dex: -1}
- {name: Powercell, aka: Powercell Armour, source: fan, pv: 12, head: 20, torso: 70, arm: 50, leg: 60, str: +2}
- {name: Crackshot, aka: Crackshot Armour, source: fan, pv: 15, head: 20, torso: 80, arm: 60, leg: 70}
