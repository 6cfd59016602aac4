# What a new operative is issued for nothing.
- name: Starter Kit
  source: fan
  weapons: [{name: FEN 603, spare_clips: 2}]
  gear: [Headset Communicator, Klippo Lighter, Pen, Blueprint News File Case, S.C.L. Card, Finance Chip, Package Card,
         Package Badge, Departmental Authorization Card, Pack of Contraceptives, 2 Clothes (Set), Footwear (Set),
         Operative Organizer, SLA Badge, Weapons Maintenance Kit]
