# Abilities as a user writes them, each with the sentence that it is read back as.
sins:
  - written: |
      - {name: Cornered, if: {self: staggered}, add: {damage: 2}}
    reads: "If it is staggered, it has +2 damage."
  - written: |
      - {name: Banner, area: 10, affects: friends, add: {will: 2}}
    reads: "Each friend within 10 m has +2 will."
  - written: |
      - {name: Slippery, when: attacked, if: {beyond: 20}, impose: {attack: -2}}
    reads: "When it is attacked, if the attacker is beyond 20 m, the attacker has -2 attack."
  - written: |
      - {name: Reckless, when: attacking, up to: 3, add: {attack: -1, damage: 1}}
    reads: "When it attacks, it has -1 attack and +1 damage. All that is multiplied by a level that it chooses, up to 3."
  - written: |
      - {name: Grit, when: failed toughness, add: {roll: 5}, uses: 2, per: day, ask: true}
    reads: "When it fails a Toughness save, it adds +5 to the roll, if that is enough. Twice a day."
  - written: |
      - {name: Second Shot, when: missing, reroll: true, cost: 1 hero point}
    reads: "When it misses, it rerolls. It costs 1 Hero Point."
  - written: |
      - {name: Not Today, when: injured, at most: staggered, uses: 1}
    reads: "When it is about to be injured, the result is Staggered at worst. Once a fight."
  - written: |
      - {name: Riposte, when: missed, if: {attack: close}, do: attack attacker, uses: 1, per: round}
    reads: "When it is missed, if the attack is close, the attacker suffers a free attack. Once a round."
  - written: |
      - {name: Shield Wall, when: friend hit, range: 2, take the hit: true}
    reads: "When a friend within 2 m is hit, it takes the hit instead."
  - written: |
      - {name: Avenger, when: friend dropped, range: 10, do: effect self Vengeful +2 attack for 3 rounds}
    reads: "When a friend within 10 m is dropped, it has +2 attack for 3 rounds."
  - written: |
      - {name: Volatile, when: dropped, area: 3, save: dodge 15, do: damage target rank 5}
    reads: "When it is dropped, everyone within 3 m makes a Dodge save, DC 15. On a failure, that one takes Damage 5."
  - written: |
      - {name: Rally, when: move action, area: 10, affects: own side, add: {attack: 1}, lasts: 2 rounds, uses: 1}
    reads: "As a Move action, everyone on its side within 10 m has +1 attack for 2 rounds. Once a fight."
  - written: |
      - {name: Net, when: standard action, range: 8, save: dodge 15, do: [set target immobile for 2 rounds, pull target 3m]}
    reads: "As a Standard action, on someone within 8 m, the target makes a Dodge save, DC 15. On a failure, the target is immobile for 2 rounds and is pulled 3 m nearer."
  - written: |
      - name: Gas
        when: standard action
        range: 20
        area: 4
        save: fort 14
        do: set target dazed
        otherwise: effect target Coughing -1 attack for 1 round
        uses: 2
        per: never
    reads: "As a Standard action, at a spot within 20 m, everyone within 4 m of the spot makes a Fort save, DC 14. On a failure, that one is dazed. On a success, that one has -1 attack for 1 round. Twice in all."
  - written: |
      - {name: Jump Pack, when: move action, range: 30, do: move self there, uses: 3}
    reads: "As a Move action, at a spot within 30 m, it goes straight to the spot. It works 3 times a fight."
  - written: |
      - {name: Study, when: move action, range: 20, do: effect target Quarry}
    reads: "As a Move action, on someone within 20 m, the target is under Quarry."
  - written: |
      - {name: Hunter, when: attacking, if: {target: under my Quarry}, add: {damage: 2}}
    reads: "When it attacks, if the target is under its owner's Quarry, it has +2 damage."
  - written: |
      - {name: Ion Pulse, when: standard action, area: 4, if: {target: a droid}, save: fort 18, do: set target dazed}
    reads: "As a Standard action, if the target is a droid, everyone within 4 m makes a Fort save, DC 18. On a failure, that one is dazed."
  - written: |
      - {name: Cortosis, when: hit, if: {weapon: lightsaber}, do: disarm attacker}
    reads: "When it is hit, if the weapon is any lightsaber, the attacker drops the weapon in hand."
  - written: |
      - {name: Darkvision, notes: Sees in the dark.}
    reads: "Sees in the dark. A reminder: it changes no number."
sla:
  - written: |
      - {name: Too Angry, when: fainting, reroll: true}
    reads: "When it fails a roll to stay conscious, it rerolls."
  - written: |
      - {name: Ebb Skin, when: action, cost: 2 flux, add: {pv: 3}, lasts: 3 rounds}
    reads: "In 1 acting phase, it has +3 pv for 3 rounds. It costs 2 flux."
  - written: |
      - {name: Howl, when: action, phases: 2, area: 10, affects: enemies, save: cool, do: interrupt target}
    reads: "In 2 acting phases, each enemy within 10 m makes a COOL roll. On a failure, that one loses what it was doing."
  - written: |
      - {name: Leech, when: injuring, if: {attack: close}, do: heal self for 2}
    reads: "When it injures someone, if the attack is close, it mends 2 of its wounds, or else of its hits."
