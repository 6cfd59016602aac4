# `source` is where an entry's numbers come from. `house` lists the fields that are ours all the same.
# A gun's DMG, PEN and AD are those of its calibre.
- {name: FEN 603, source: fan, skill: Pistol, calibre: 10mm, clip: 20, rof: [3, 1], range: 12, price: 150c}
- {name: FEN 204, source: fan, skill: Pistol, calibre: 10mm, clip: 40, rof: [5, 3, 1], range: 15, price: 350c}
- {name: BLA 046M, source: fan, skill: Pistol, calibre: 12.7mm, clip: 6, rof: [1], range: 20, price: 790c}
- {name: FEN AR, source: fan, skill: Rifle, calibre: 10mm, clip: 25, rof: [5, 1], range: 20, price: 750c}
- {name: FEN 93 GAG, source: fan, skill: Rifle, calibre: 12mm, clip: 10, rof: [2, 1], range: 75, price: 800c}
- {name: KPS, aka: [KPS Shotgun, KPS (shotgun)], source: fan,
   skill: Rifle, calibre: 10g, clip: 10, rof: [3, 1], range: 10, traits: shotgun, price: 900c}
- {name: FEN 706, source: fan, skill: Auto/Support, calibre: 10mm, clip: 100, rof: [10, 5], range: 26, price: 1575c}

- {name: Fragmentation Grenade, aka: [Frag Grenade, Grenade], source: fan, house: [skill, ad, range],
   skill: Throw, damage: 10, pen: 6, ad: 4, range: 20, traits: grenade, price: 15c}

- {name: Power Claymore, source: fan, skill: Blade 2-H, damage: 6, pen: 4, ad: 3, range: close, price: 100c}
- {name: Chain Axe, source: fan, skill: Chainaxe, damage: 5, pen: 4, ad: 3, range: close, price: 85c}
- {name: Vibro Sabre, source: fan, skill: Blade 1-H, damage: 4, pen: 4, ad: 2, range: close, price: 100c}
- {name: MAC Knife, source: fan, skill: Blade 1-H, damage: 4, pen: 1, ad: 1, range: close, price: 80c}
- {name: Knife, source: fan, skill: Blade 1-H, damage: 1, pen: 0, ad: 0, range: close, price: 5u}
- {name: Pacifier Baton, source: fan, skill: Club 1-H, damage: 5, pen: 0, ad: 5, range: close, price: 80c}
- {name: Club, aka: Club/Bat, source: fan, skill: Club 1-H, damage: 2, pen: -1, ad: 0, range: close, price: 20u}
- {name: Gash Fist, source: fan, skill: Unarmed Combat, damage: 4, pen: 4, ad: 2, range: close, price: 80c}
- {name: Unarmed, source: house, skill: Unarmed Combat, damage: 0, pen: 0, ad: 0, range: close,
   notes: Everyone's bare hands.}
