# `skills` are the free ranks. `walk`, `run` and `sprint` are metres a phase.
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
  fan: [walk, run, sprint]
  skills: {Detect: 1, SLA Information: 1, Rival Company: 1, Streetwise: 2, Unarmed Combat: 1, Blade 2-H: 2}
  maxima: {str: 12, dex: 10, dia: 8, conc: 10, cha: 10, cool: 10}
  walk: 1
  run: 2
  sprint: 4
- name: Ebon
  source: rulebook
  fan: [walk, run, sprint, flux]
  skills: {Literacy: 1, Detect: 1, SLA Information: 2, Rival Company: 1, Communique: 2, Persuasion: 1}
  maxima: {str: 9, dex: 10, dia: 10, conc: 13, cha: 11, cool: 9}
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
  source: rulebook
  fan: [walk, run, sprint]
  skills: {Intimidate: 2, SLA Information: 1, Rival Company: 1, Streetwise: 1, Evaluate Opponent: 1}
  maxima: {str: 15, dex: 15, dia: 8, conc: 5, cha: 5, cool: 15}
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
  fan: [walk, run, sprint]
  skills: {Survival: 2, Tracking: 2, Detect: 1, Martial Arts: 1, Running: 1, Climb: 1}
  maxima: {str: 10, dex: 15, dia: 12, conc: 9, cha: 10, cool: 8}
  walk: 2
  run: 4
  sprint: 6
