# `skills` are the free ranks. `walk`, `run` and `sprint` are metres a phase.
# `in_generator` is where the public generator differs from the rulebook.
- name: Human
  source: rulebook
  fan: [walk, run, sprint]
  skills: {Literacy: 1, Detect: 1, SLA Information: 2, Rival Company: 1, Streetwise: 2, Unarmed Combat: 1}
  maxima: {str: 10, dex: 10, dia: 10, conc: 10, cha: 10, cool: 10}
  walk: 1
  run: 2
  sprint: 3
- name: Frother
  source: rulebook
  fan: [walk, run, sprint, in_generator]
  skills: {Detect: 1, SLA Information: 1, Rival Company: 1, Streetwise: 2, Unarmed Combat: 1, Blade 2-H: 2}
  in_generator:
    skills: {Detect: 1, SLA Information: 1, Rival Company: 1, Streetwise: 2, Unarmed Combat: 2, Evaluate Opponent: 1}
  maxima: {str: 12, dex: 10, dia: 8, conc: 10, cha: 10, cool: 10}
  walk: 1
  run: 2
  sprint: 4
- name: Ebon
  source: rulebook
  fan: [walk, run, sprint, flux, in_generator]
  skills: {Literacy: 1, Detect: 1, SLA Information: 2, Rival Company: 1, Communique: 2, Persuasion: 1}
  maxima: {str: 9, dex: 10, dia: 10, conc: 13, cha: 11, cool: 9}
  in_generator: {maxima: {cha: 13}}
  walk: 1
  run: 2
  sprint: 3
  flux: 10
- name: Brain Waster
  source: rulebook
  fan: [walk, run, sprint, flux]
  skills: {Intimidate: 2, Unarmed Combat: 2, Streetwise: 1, Literacy: 1, Detect: 1, SLA Information: 1}
  maxima: {str: 11, dex: 10, dia: 10, conc: 11, cha: 8, cool: 11}
  walk: 1
  run: 2
  sprint: 3
  flux: 10
- name: Stormer
  aka: Stormer 313
  source: rulebook
  fan: [walk, run, sprint, in_generator]
  skills: {Intimidate: 2, SLA Information: 1, Rival Company: 1, Streetwise: 1, Evaluate Opponent: 1}
  maxima: {str: 15, dex: 15, dia: 8, conc: 5, cha: 5, cool: 15}
  in_generator:
    skills: {Unarmed Combat: 2, Intimidate: 2, SLA Information: 1, Rival Company: 1, Streetwise: 1, Evaluate Opponent: 1}
    maxima: {dex: 13, conc: 8, cha: 8}
  walk: 1
  run: 2.5
  sprint: 4
- name: Shaktar
  source: rulebook
  fan: [walk, run, sprint]
  skills: {Unarmed Combat: 2, Detect: 1, Evaluate Opponent: 1, Rival Company: 1, Survival: 2, Climb: 2}
  maxima: {str: 13, dex: 13, dia: 8, conc: 8, cha: 9, cool: 12}
  walk: 1
  run: 3
  sprint: 5
- name: Wraith Raider
  source: rulebook
  fan: [walk, run, sprint, in_generator]
  skills: {Survival: 2, Tracking: 2, Detect: 1, Martial Arts: 1, Running: 1, Climb: 1}
  maxima: {str: 10, dex: 15, dia: 12, conc: 9, cha: 10, cool: 8}
  in_generator:
    skills: {Detect: 1, SLA Information: 1, Rival Company: 1, Streetwise: 2, Sneaking: 2, Hide: 2}
  walk: 2
  run: 4
  sprint: 6
- name: Chagrin
  aka: [Stormer 714, Chargrin]
  source: fan
  house: [abilities]
  skills: {Unarmed Combat: 3, Intimidate: 2, Evaluate Opponent: 1}
  start: {dia: 1, conc: 2, cha: 1}
  maxima: {str: 20, dex: 12, dia: 5, conc: 7, cha: 3, cool: 15}
  walk: 1
  run: 2
  sprint: 3.5
  abilities: Regeneration
- name: Xeno
  aka: Stormer 711
  source: fan
  house: [abilities]
  skills: {Unarmed Combat: 2, SLA Information: 1, Sneaking: 1, Hide: 2, Climb: 1}
  maxima: {str: 13, dex: 15, dia: 10, conc: 9, cha: 7, cool: 12}
  walk: 2
  run: 4
  sprint: 6
  abilities: Regeneration
  notes: Sees heat to 100 m. Detect +3 for movement or heat, and Survival +2 on a scent.
- name: Vevaphon
  source: fan
  skills: {Detect: 1, SLA Information: 1, Unarmed Combat: 1, Blade 1-H: 1, Sneaking: 2, Sleight: 2}
  maxima: {str: 10, dex: 10, dia: 10, conc: 10, cha: 10, cool: 10}
  walk: 1
  run: 2
  sprint: 4
  notes: Changes shape. PV +2 against up to three chosen kinds of harm. Heals 1 hit an hour at rest, or 2 in care.
