weapons:
  - {name: Bowcaster, damage: 7, range: carbine, traits: [penetrating 2]}
opponents:
  - {name: Bouncer, template: Thug, species: Trandoshan, minion: false, morale: 0, str: 3, sta: 3}
