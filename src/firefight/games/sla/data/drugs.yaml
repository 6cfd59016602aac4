# `delay` is in phases, and `damage_cut` is a percentage.
- {name: Kick Start, source: fan, delay: 3, hits: 2, wounds: 2}
- {name: Rush, source: fan, lasts: 6 hours, extra_phases: 1, damage_cut: 25, no_phys_rolls: true}
- {name: Ultra Violence, source: fan, lasts: 12 hours, extra_phases: 2, damage_cut: 50, no_phys_rolls: true}
