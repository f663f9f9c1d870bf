# Four survivors take the highway, cut across open country, and skirt a reactor town.
# Try: wayworn plan ashfall.yaml --pack 95%
ruleset: ashfall
party:
  - name: Mara
    level: 3
    attributes: { MIG: 12, END: 14, WIS: 15 }
    skills: [survival, navigation]
    saves: [fortitude]
    gear: [tarp]
  - { name: Joss, level: 3, attributes: { WIS: 14 }, skills: [medicine, survival], activity: forage }
  - { name: Teke, level: 3, attributes: { MIG: 17, END: 14 }, saves: [fortitude], gear: [tent] }
  - { name: Wren, level: 3, attributes: { AGI: 15 }, skills: [stealth], activity: scout-ahead }
supplies: { rations: 34, water: 40 }
route:
  - { terrain: road, miles: 30, known: true }
  - { terrain: open-wasteland, miles: 54 }
  - { terrain: dense-ruins, miles: 4, radiation: mild, exposureMinutes: 120 }
  - { terrain: open-wasteland, miles: 12, desert: true }
pace: normal
