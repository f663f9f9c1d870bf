# Three travellers follow the old road past a Shielded Camp, then strike into the hills.
ruleset: polemic
party:
  - { name: Ilse, hp: 11, bushcraft: 4, encumbrance: 0, gear: [survival-gear, filter-mask] }
  - { name: Orrin, hp: 9, saveVsDoom: 8, encumbrance: 1, gear: [survival-gear, filter-mask, survival-tent] }
  - { name: Bex, hp: 13, bushcraft: 2, encumbrance: 1, barbarian: true }
supplies: { rations: 12 }
season: spring
heedWarning: true
route:
  - { terrain: plains, miles: 10, following: [road], shieldedCamps: [0, 5, 10] }
  - { terrain: hills, miles: 5, following: [map, landmark] }
