# `delay` is in phases, and `damage_cut` is a percentage.
- {name: Kick Start, aka: Kick, source: fan, delay: 3, hits: 2, wounds: 2, price: 5c}
- {name: Rush, source: fan, lasts: 6 hours, extra_phases: 1, damage_cut: 25, no_phys_rolls: true, price: 15c}
- {name: Ultra Violence, source: fan, lasts: 12 hours, extra_phases: 2, damage_cut: 50, no_phys_rolls: true, price: 15c}
- {name: Kick Start Plus, aka: Kick Start +, source: fan, delay: 3, hits: 4, wounds: 2, price: 7c}
- {name: Kick Start Solo, source: fan, delay: 2, hits: 4, wounds: 2, lasts: 30 minutes, no_phys_rolls: true, price: 10c}
- {name: Karma KS, source: fan, delay: 3, hits: 2, wounds: 2, price: 8c}
- {name: Pain Away, source: fan, delay: 3, lasts: 6 hours, no_phys_rolls: true, price: 10c}
- {name: Blaze UV, aka: Balze UV, source: fan, lasts: 10 minutes, extra_phases: 2, damage_cut: 50, no_phys_rolls: true,
   price: 10c}
- {name: Shatter, source: house, lasts: 12 hours, extra_phases: 2, damage_cut: 50, no_phys_rolls: true}
- name: Redline
  source: house
  lasts: 4 rounds
  extra_phases: 1
  add: {attack: 1}
  abilities:
    - {when: it ends, says: comes down hard, do: set self Strung Out for 1 hour}

# No rule reads these. Their notes are for the GM to apply.
- {name: Bass, source: fan, price: 5c, notes: STR +2 for 1 hour.}
- {name: Beat, source: fan, price: 5c, notes: COOL +2 for 6 hours.}
- {name: Flip, source: fan, price: 4c, notes: COOL +3 for 3 hours.}
- {name: Chain, source: fan, price: 4c, notes: COOL +3 for 10 hours.}
- {name: Drum, source: fan, price: 3c, notes: Flux comes back in 3 hours. Without flux it is COOL +1 for 2 hours.}
- {name: Streak, source: fan, price: 20c, notes: KNOW and CONC rolls +2 for 1 hour.}
- {name: Pineal Stim, source: fan, price: 20c, notes: Enhancement lasts twice as long.}
- {name: Honesty, source: fan, price: 10c, notes: No lies for 30 minutes.}
- {name: Flush, source: fan, price: 5c, notes: No harm from withdrawal.}
- {name: White Noise, source: fan, price: 10c, notes: Quiet sleep for an Ebon.}
- {name: Alice, source: fan, price: 10c, notes: Recreational.}
- {name: Lumo, source: fan, price: 4c, notes: Recreational.}
- {name: Personal Interest, source: fan, price: 5c, notes: Recreational.}
- {name: Slosh, source: fan, price: 2c, notes: Recreational.}
