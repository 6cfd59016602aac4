# `close_combat` adds one close combat skill of the player's choice.
- {name: Death Squad, source: rulebook,
   skills: [Auto/Support, Rifle, Rival Company, Tactics, Evaluate Opponent, Unarmed Combat]}
- {name: Kick Murder, source: rulebook,
   skills: [Hide, Sneaking, Martial Arts, Climb, Acrobatics], close_combat: true}
- {name: Investigation and Interrogation, aka: [Investigation & Interrogation, I&I, Investigation], source: rulebook,
   skills: [Detect, Rival Company, SLA Information, Streetwise, Interview, Forensics]}
- {name: Medical, source: rulebook,
   skills: [Paramedic, Medical Practice, Forensics, Psychology, Pathology, Computer Use]}
- {name: Mechanics, source: rulebook,
   skills: [Mechanics Repair, Mechanics Industrial, Electronics Repair, Electronics Industrial, Computer Use,
            Computer Subterfuge]}
- {name: Pilot and Navigation, aka: [Pilot & Navigation, Pilot Navigation], source: rulebook,
   skills: [Pilot Military, Drive Military, Drive Motorcycle, Navigation, Auto/Support, Mechanics Repair]}
- {name: Business, source: rulebook,
   skills: [Business Administration, Business Finance, Diplomacy, Communique, SLA Information, Computer Use]}
- {name: Strike Squad, source: rulebook,
   skills: [Drive Civilian, Drive Military, Pistol, Rifle, Paramedic], close_combat: true}
- {name: Scout, source: rulebook,
   skills: [Tracking, Streetwise, Detect, Running, Sneaking, Rifle]}
- {name: Media, source: rulebook,
   skills: [Cinematography, Interview, Communique, Literacy, SLA Information, Streetwise]}
