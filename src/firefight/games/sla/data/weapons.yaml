# `source` is where an entry's numbers come from. `house` lists the fields that are ours all the same.
# A gun's DMG, PEN and AD are those of its calibre.
- {name: FEN 603, source: fan, skill: Pistol, calibre: 10mm, clip: 20, rof: [3, 1], range: 12}
- {name: FEN 204, source: fan, skill: Pistol, calibre: 10mm, clip: 40, rof: [5, 3, 1], range: 15}
- {name: BLA 046M, source: fan, skill: Pistol, calibre: 12.7mm, clip: 6, rof: [1], range: 20}
- {name: FEN AR, source: fan, skill: Rifle, calibre: 10mm, clip: 25, rof: [5, 1], range: 20}
- {name: FEN 93 GAG, source: fan, skill: Rifle, calibre: 12mm, clip: 10, rof: [2, 1], range: 75}
- {name: KPS, aka: [KPS Shotgun, KPS (shotgun)], source: fan,
   skill: Rifle, calibre: 10g, clip: 10, rof: [3, 1], range: 10, traits: shotgun}
- {name: FEN 706, source: fan, skill: Auto/Support, calibre: 10mm, clip: 100, rof: [10, 5], range: 26}

- {name: Fragmentation Grenade, aka: [Frag Grenade, Grenade], source: fan, house: [skill, ad, range],
   skill: Throw, damage: 10, pen: 6, ad: 4, range: 20, traits: grenade}

- {name: Power Claymore, source: fan, skill: Blade 2-H, damage: 6, pen: 4, ad: 3, range: close}
- {name: Chain Axe, source: fan, skill: Chainaxe, damage: 5, pen: 4, ad: 3, range: close}
- {name: Vibro Sabre, source: fan, skill: Blade 1-H, damage: 4, pen: 4, ad: 2, range: close}
- {name: MAC Knife, source: fan, skill: Blade 1-H, damage: 4, pen: 1, ad: 1, range: close}
- {name: Knife, source: fan, skill: Blade 1-H, damage: 1, pen: 0, ad: 0, range: close}
- {name: Pacifier Baton, source: fan, skill: Club 1-H, damage: 5, pen: 0, ad: 5, range: close}
- {name: Club, source: fan, skill: Club 1-H, damage: 2, pen: -1, ad: 0, range: close}
- {name: Gash Fist, source: fan, skill: Unarmed Combat, damage: 4, pen: 4, ad: 2, range: close}
- {name: Unarmed, source: house, skill: Unarmed Combat, damage: 0, pen: 0, ad: 0, range: close,
   notes: Everyone's bare hands.}
