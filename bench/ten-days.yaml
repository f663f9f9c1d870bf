# Four characters in unknown wasteland, with rolled weather, encounters, activities, supplies and rest.
# The route is too long to finish, so that every trial is ten whole days.
ruleset: ashfall
party:
  - { name: Mara, attributes: { MIG: 12, END: 14, WIS: 15 }, skills: [survival], saves: [fortitude] }
  - { name: Joss, attributes: { WIS: 14 }, skills: [medicine, survival], activity: forage }
  - { name: Teke, attributes: { MIG: 17, END: 14 }, saves: [fortitude], activity: carry-the-load }
  - { name: Wren, attributes: { AGI: 15 }, skills: [stealth], activity: scout-ahead }
supplies: { rations: 40, water: 48 }
route:
  - { terrain: open-wasteland, miles: 500 }
pace: cautious
maxDays: 10
