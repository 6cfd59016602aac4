# Grenades and rounds that the rules have no effect for.
- {name: Blast Grenade, source: fan, price: 10c, notes: 'Blast rating 0, PEN -5.'}
- {name: Gas Grenade, source: fan, price: 10c, aka: Gas (Riot) Grenade}
- {name: 10mm Hotline Pistol, source: fan, price: 15c, notes: 'DMG 2, PEN 0, AD 2.'}
- {name: Vibro discs, source: fan, price: 5c}
- {name: Ballbearings, source: fan, notes: A hundred.}

# Ebb equipment.
- {name: Flintlock, source: fan, price: 500c, notes: For Blast.}
- {name: Glacial Thermal Gauge, source: fan, price: 500c, aka: Glacial Ebb Thermal Gauge, notes: For Blue Thermal.}
- {name: Inferno Thermal Gauge, source: fan, price: 500c, aka: Inferno Ebb Thermal Gauge, notes: For Red Thermal.}
- {name: Distracter, source: fan, price: 400c, notes: For Communication.}
- {name: Pathfinder, source: fan, price: 400c, notes: For Detect.}
- {name: Ebb Medikit, source: fan, price: 1000c, notes: For Healing.}
- {name: Illumination Gem, source: fan, price: 350c, notes: For Illumination.}
- {name: Vector Box, source: fan, price: 600c, notes: For Reality Folding.}
- {name: Jade Probe, source: fan, price: 400c, notes: For Senses.}
- {name: Focus, source: fan, price: 600c, notes: For Telekinesis.}

# Medicines, by the pack.
- {name: Pro-cane, source: fan, price: 20c}
- {name: Pain solver, source: fan, price: 30c}
- {name: Pre-solv Steroids, source: fan, price: 50c}
- {name: Aprolap Vitamins, source: fan, price: 3c}
- {name: Glowgood, source: fan, price: 50c}
- {name: Feelgood, source: fan, price: 3c}
- {name: Bio-block, source: fan, price: 100c}
- {name: Hyponock, source: fan, price: 30c}

# Vehicles.
- {name: Augustus (Car), source: fan, price: 10000c, notes: 'PV 17, ID 200.'}
- {name: Calaharvey (Bike), source: fan, price: 1000c, notes: 'PV 10, ID 100.'}
- {name: Battle Taxi (APC), source: fan, price: 125000c, notes: 'PV 25, ID 750.'}
- {name: GA 'J' (Jeep), source: fan, price: 14000c, notes: 'PV 15, ID 300.'}
- {name: Pandora (Bike), source: fan, price: 1500c, notes: 'PV 15, ID 200.'}
- {name: Kilcopter (Copter), source: fan, price: 450000c, notes: 'PV 19, ID 550.'}
- {name: SCAF (Copter), source: fan, price: 125000c, notes: 'PV 15, ID 250.'}
- {name: Civilian (Taxi), source: fan, notes: 'PV 4, ID 55.'}
- {name: Civilian (Car), source: fan, price: 17000u, notes: 'PV 2, ID 30.'}
- {name: Civilian (Bike), source: fan, price: 750u, notes: 'PV 1, ID 10.'}
