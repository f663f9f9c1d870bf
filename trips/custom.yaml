# Two days on a forest road, and then three over trackless hills, under the SRD's travel rules.
ruleset: custom
preset: srd-5-2
party:
  - { name: Oda, hp: 28, numbers: { survival: 5, constitution: 2 }, job: navigate }
  - { name: Brannoch, hp: 34, numbers: { constitution: 5 } }
  - { name: Sefa, hp: 24, numbers: { survival: 3, constitution: 1 }, job: forage }
supplies: { rations: 15, water: 15 }
route:
  - { terrain: forest, miles: 48, way: road }
  - { terrain: hill, miles: 70 }
pace: normal
