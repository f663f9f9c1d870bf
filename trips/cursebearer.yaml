# Three days of forest with a river to ford, then four over the tundra.
ruleset: cursebearer
party:
  - {
      name: Oda,
      level: 2,
      prowess: { awareness: 3 },
      defenses: { vigor: 2 },
      skills: [wilds],
      gear: [furs],
      action: scavenge,
    }
  - { name: Brannoch, level: 2, prowess: { strength: 3 }, defenses: { vigor: 3 }, gear: [furs, camp-kit] }
  - { name: Ysolt, level: 2, prowess: { intellect: 3 }, defenses: { vigor: 1 }, action: prepare }
supplies: { rations: 15 }
route:
  - { terrain: forest, steps: 3, obstacles: 1 }
  - { terrain: tundra, steps: 4, trouble: 2 }
