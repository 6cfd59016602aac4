system: sla
rulings:
  bleed_every: 3
  shooting: {head: -5}
weapons:
  - {name: Zip Gun, skill: Pistol, calibre: 10mm, clip: 1, range: 6, traits: no stock}
armor:
  - {name: Scrap Plate, pv: 4, torso: 10, arm: 6, dex: -1}
opponents:
  - {name: Lookout, template: Ganger, armor: Scrap Plate, weapons: [Zip Gun, Club], skills: {Pistol: 3, Club 1-H: 3}}
