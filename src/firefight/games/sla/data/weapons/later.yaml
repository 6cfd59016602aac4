# `later` entries give way to a user's own weapon of the same name.
- {name: BLA 464M, source: fan, later: true,
   skill: Pistol, calibre: 12.7mm, clip: 2, rof: [2, 1], range: 3, price: 450c}
- {name: BLA 646M, source: fan, later: true,
   skill: Pistol, calibre: 9mm, clip: 180, rof: [10], range: 10, price: 850c}
- {name: BLA 710M, source: fan, later: true,
   skill: Pistol, calibre: 9mm, clip: 14, rof: [2, 1], range: 15, price: 150c}
- {name: CAF P50, source: fan, later: true, skill: Pistol, calibre: CAF, clip: 8, rof: [1], range: 10, price: 150c}
- {name: CAF SMG, source: fan, later: true, skill: Pistol, calibre: CAF, clip: 30, rof: [3], range: 10, price: 250u}
- {name: FEN 091, source: fan, later: true, skill: Pistol, calibre: 17mm, clip: 5, rof: [1], range: 24, price: 800c}
- {name: GA47, source: fan, later: true, skill: Pistol, calibre: 10mm, clip: 12, rof: [2], range: 10, price: 75c}
- {name: KK 20, source: fan, later: true, skill: Pistol, calibre: 12mm, clip: 20, rof: [2], range: 15, price: 430c}
- {name: KK 30, source: fan, later: true, skill: Pistol, calibre: 12mm, clip: 20, rof: [5], range: 15, price: 570c}
- {name: SP Vibro, source: fan, later: true,
   skill: Pistol, calibre: Vibro disc, clip: 4, rof: [1], range: 25, price: 760c}
- {name: 10-10, source: fan, later: true,
   skill: Rifle, calibre: 10g, clip: 10, rof: [1], range: 10, traits: shotgun, price: 200c}
- {name: AGB Chopper, source: fan, later: true,
   skill: Rifle, calibre: Chopper pack, clip: 24, rof: [1], range: 20, price: 1700c}
- {name: CAF AR, source: fan, later: true, skill: Rifle, calibre: CAF, clip: 20, rof: [2], range: 15, price: 300u}
- {name: CAF R7, source: fan, later: true, skill: Rifle, calibre: CAF, clip: 6, rof: [1], range: 45}
- {name: FEN TRI, source: fan, later: true,
   skill: Rifle, calibre: 12.7mm, clip: 1, rof: [1], range: 1200, price: 1450c}
- {name: GA 9442, source: fan, later: true, skill: Rifle, calibre: Ball bearing, clip: 300, rof: [20], range: 15}
- {name: GA50, source: fan, later: true, skill: Rifle, calibre: 10mm, clip: 18, rof: [3], range: 15, price: 300c}
- {name: GAK 19, source: fan, later: true, skill: Rifle, calibre: 12.7mm, clip: 5, rof: [1], range: 145, price: 1850c}
- {name: MAL AR, source: fan, later: true,
   skill: Rifle, calibre: 12.7mm, clip: 20, rof: [2], range: 150, price: 2150c}
- {name: FEN 30-30, source: fan, house: [skill], later: true,
   skill: Rifle, calibre: 8mm, clip: 1, rof: [1], range: 900, price: 1100c}
- {name: FEN 400, source: fan, house: [skill], later: true,
   skill: Rifle, calibre: 17mm, clip: 5, rof: [1], range: 540, price: 2000c}
- {name: FEN 808, source: fan, house: [skill], later: true,
   skill: Auto/Support, calibre: 12mm, clip: 80, rof: [10, 5], range: 30, price: 1850c}

- {name: Flick Scythe, source: fan, house: [skill], later: true,
   skill: Pole-arm, damage: 5, pen: 5, ad: 2, range: close, price: 120c}
- {name: Mutilator, source: fan, house: [skill], later: true,
   skill: Unarmed Combat, damage: 5, pen: 3, ad: 3, range: close, price: 85c}
- {name: Power Disc, source: fan, house: [skill], later: true,
   skill: Blade 1-H, damage: 4, pen: 4, ad: 2, range: close, price: 100c}
- {name: SLA Blade, source: fan, house: [skill], later: true,
   skill: Blade 1-H, damage: 1, pen: 0, ad: 0, range: close, price: 2c}
- {name: Sledgehammer, source: fan, house: [skill], later: true,
   skill: Club 2-H, damage: 3, pen: -1, ad: 1, range: close, price: 35u}
- {name: Sword, source: fan, house: [skill], later: true,
   skill: Blade 1-H, damage: 2, pen: 0, ad: 1, range: close, price: 10u}
- {name: Jolt Glove, source: fan, house: [skill, damage, pen, ad], later: true,
   skill: Unarmed Combat, damage: 0, pen: 0, ad: 0, range: close, price: 105c, notes: It strikes as a bare hand does.}

- {name: Smoke Grenade, source: house, fan: price, skill: Throw, damage: 0, range: 20, traits: grenade, price: 4c,
   abilities: [{when: bursting, says: lays smoke, do: smoke 5m for 3 rounds}]}
- {name: Flash Grenade, source: house, skill: Throw, damage: 0, range: 20, traits: grenade,
   abilities: [{when: bursting, area: 5, save: dex 20, do: [interrupt target, set target Blinded for 2 rounds]}]}
