import { sketchAtlas } from "../../core/map/sketch";
import type { Opening } from "../../core/play/ruleset";

export function example(): Opening {
  return {
    name: "The Cinder Reach",
    atlas: sketchAtlas({
      milesPerHex: 6,
      legend: {
        ".": "open-wasteland",
        r: "dense-ruins",
        t: "thornwall",
        c: "crucible",
        m: "mountains",
        v: "voidscar",
        w: "water",
      },
      rows: [
        "mmmmm....ttttt..mmmm",
        "mmm......tttt....mmv",
        "mm...rr...tt......vv",
        "m....rrr.......r..vv",
        "......r...cc...rr...",
        ".........cccc..r....",
        "..t......cccc.......",
        ".ttt......ccc....m..",
        "wttt.......c....mmm.",
        "wwt....r.......mmmm.",
        "www...rr........mm..",
        "wwww................",
      ],
      ways: { road: ["0305 0610 1211 1807"], river: ["0402 0407 0210"] },
      sites: {
        "0305": {
          name: "Lantern Ford",
          glyph: "village",
          haven: true,
          seen: "A stockade of bus bodies round a clean well.",
        },
        "1605": {
          name: "Relay Nine",
          glyph: "radio-tower",
          seen: "A mast with one red light still turning.",
        },
        "0704": {
          name: "The Cold Store",
          glyph: "bunker",
          hidden: true,
          found: "A freezer door under a fallen sign.",
        },
      },
    }),
    start: "Lantern Ford",
    destination: "Relay Nine",
    known: ["Relay Nine"],
    supplies: { rations: 32, water: 36 },
    characters: [
      {
        name: "Mara",
        sheet: {
          level: 3,
          hp: 28,
          maxHp: 28,
          hitDice: 3,
          attributes: { END: 14, WIS: 15 },
          skills: ["survival"],
        },
      },
      {
        name: "Joss",
        sheet: { level: 3, hp: 22, maxHp: 22, hitDice: 3, attributes: { INT: 15 }, skills: ["navigation"] },
      },
      { name: "Teke", sheet: { level: 3, hp: 34, maxHp: 34, hitDice: 3, attributes: { MIG: 16, END: 14 } } },
      { name: "Wren", sheet: { level: 3, hp: 20, maxHp: 20, hitDice: 3, attributes: { AGI: 15 } } },
    ],
  };
}
