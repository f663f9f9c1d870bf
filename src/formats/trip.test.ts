import { expect, test } from "vitest";
import { certain } from "../base/result";
import { RULE_SETS } from "../rulesets";
import { readTrip } from "./trip";

const TRIP = `ruleset: ashfall
party:
  - name: Mara
    attributes: { END: 14 }
    gear: [hazmat-suit]
  - { name: Joss, activity: forage }
supplies: { rations: 16, water: unlimited }
route:
  - { terrain: road, miles: 25, known: true }
  - { terrain: open-wasteland, miles: 30 }
pace: cautious
`;
const read = (text: string) => readTrip(text, RULE_SETS);

test("a character has only what the file gives, on the Specialist's HP", () => {
  const { opening, maxDays } = certain(read(TRIP));
  expect(opening.characters.map(({ sheet }) => sheet)).toMatchObject([
    { hp: 12, maxHp: 12, skills: [], saves: [], traits: [], gear: [{ item: "hazmat-suit", count: 1 }] },
    { hp: 10, level: 1, gear: [] },
  ]);
  expect(opening.supplies).toEqual({ rations: 16, water: Number.POSITIVE_INFINITY });
  expect(maxDays).toBe(60);
});

test("a file as people type it is the same trip", () => {
  const typed = TRIP.replace("ashfall", "Ashfall")
    .replace("[hazmat-suit]", "Hazmat Suit\n    skills:")
    .replace("END", "end")
    .replace("cautious", "ｃａｕｔｉｏｕｓ")
    .replace("pace: ", "pace:\u00a0")
    .replace("known: true", "Known: yes")
    .replace("miles: 30", 'miles: "30"')
    .replace("open-wasteland", "Open Wasteland")
    .replace("unlimited", "Unlimited")
    .replaceAll("\n", "\r\n");
  expect(read(typed)).toEqual(read(TRIP));
  expect(read(`\`\`\`yaml\n${TRIP}\`\`\`\n`)).toEqual(read(TRIP));
});

test.each([
  ["pace:", "pase:", /^Line 11: .*"pase".*"pace"/],
  ["open-wasteland", "open-wastland", /^Line 10: .*no terrain "open-wastland".*"open-wasteland"/],
  ["hazmat-suit", "hazmat-siut", /^Line 5: .*no item "hazmat-siut".*"hazmat-suit"/],
  ["rations", "ratoins", /^Line 7: .*no supply "ratoins".*"rations"/],
  ["ashfall", "ashfal", /^Line 1: .*no rule set "ashfal".*"ashfall"/],
  ["Joss", "mara", /^Line 6: .*"mara" is taken/],
  ["miles: 30", "miles: -3", /^Line 10: route.1.miles/],
  ["rations: 16", "rations: -1", /^Line 7: supplies.rations/],
  ["pace: cautious", "maxDays: 5000", /^Line 11: maxDays cannot be more than 1,000/],
  ["pace: cautious", "rules: { needs: { water: 2 } }", /^Line 11: rules.needs.rations is needed/],
  ["name: Mara", "name:", /^Line 3: party.0.name is needed/],
  ["  - { name: Joss", "\t- { name: Joss", /^Line 6: It is indented with a tab/],
  ["{ END: 14 }", "{\n\tEND: 14 }", /^Line 5: It is indented with a tab/],
  [TRIP, "", /not a trip/],
])("%s written as %s is refused by name and line", (right, wrong, message) => {
  expect(read(TRIP.replace(right, wrong)).refused).toMatch(message);
});

test("a trip's house rules can add a terrain for its route", () => {
  const bog = '{ name: Bog, colour: "#445544", glyph: reed, speed: 0.25, navigationDc: 10 }';
  const trip = `ruleset: ashfall\nparty: [{ name: Mara }]\nroute: [{ terrain: bog, miles: 3 }]\nrules: { terrains: { bog: ${bog} } }`;
  expect(certain(read(trip))).toMatchObject({
    opening: { legs: [{ terrain: "bog" }] },
    houseRules: { terrains: { bog: { speed: 0.25 } } },
  });
});

test("a camp must lie on its leg", () => {
  const trip =
    "ruleset: polemic\nparty: [{ name: Ilse }]\nroute:\n  - { terrain: plains, miles: 5, shieldedCamps: [6] }";
  expect(read(trip).refused).toMatch(/^Line 4: .*past the end of its leg/);
});
