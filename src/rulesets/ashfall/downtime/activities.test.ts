import { describe, expect, test } from "vitest";
import { ADVANTAGE } from "../../../testing/ashfall";
import { atBase, RICH, resting } from "../../../testing/ashfall-home";

const earn = { activity: "earn-capital" };

describe("Earning", () => {
  test.each([
    [9, 0, 10],
    [10, 1, 20],
    [15, 2, 40],
    [20, 3, 75],
    [25, 4, 125],
  ])("a total of %d earns %d capital or %d credits", (total, capital, credits) => {
    const table = resting({ mara: { attributes: { INT: 20 } } });
    table.week([earn, { activity: "work" }], { "earn-capital": [total - 5], work: [total - 5] });
    expect(table.purse()).toMatchObject({ salvage: 100 + capital, credits: 1000 + credits });
  });

  test.each([
    [5, 1, 1],
    [6, 2, 2],
    [11, 3, 4],
    [16, 4, 8],
  ])("Level Scaling: level %d has capital ×%d and pay ×%d", (level, capital, pay) => {
    const table = resting({ mara: { level } });
    table.week([{ ...earn, days: 2 }, { activity: "work" }], { "earn-capital": [10, 10], work: [10] });
    expect(table.purse()).toMatchObject({ salvage: 100 + 2 * capital, credits: 1000 + 20 * pay });
  });

  test("a creative skill is for the GM to allow", () => {
    const order = { tasks: [{ ...earn, character: "Mara", skill: "stealth" }] };
    const table = resting();
    expect(table.attempt("downtime", order).overrulable).toBe(true);
    table.play("downtime", order, { "earn-capital": 10 }, "She steals it");
    expect(table.purse().salvage).toBe(101);
  });

  test("Run a Business rolls at +5, and adds the skill to the upgrade's income", () => {
    const table = atBase(["workshop"], { mara: { skills: ["persuasion"] } });
    table.week([{ activity: "business" }], { business: [8], "income/workshop": [5] });
    expect(table.purse().salvage).toBe(100 + 2 + 1);
    expect(resting().whyNot([{ activity: "business" }])).toMatch(/upgrade that brings income/);
  });
});

describe("Capital", () => {
  test.each([
    ["salvage", 20],
    ["influence", 30],
    ["tech", 50],
    ["essence", 50],
  ])("%s is bought and spent at %d credits", (capital, price) => {
    const table = resting();
    table.play("exchange", { capital, points: 3 });
    table.play("exchange", { capital, way: "sell" });
    expect(table.purse()).toMatchObject({ credits: 1000 - 2 * price, [capital]: 102 });
  });

  test.each([
    ["salvage", "technology", 5, 5],
    ["influence", "persuasion", 3, 6],
    ["tech", "engineering", 3, 6],
    ["essence", "arcana", 3, 6],
  ])("Activity Boosts: %s boosts %s, %d points for +%d and no more", (capital, skill, points, bonus) => {
    const table = resting();
    const work = (spent) => [{ activity: "work", skill, boost: { [capital]: spent } }];
    expect(table.whyNot(work(points + 1))).toMatch(`+${bonus} at most`);
    expect(table.week(work(points), { work: 1 }).step("Work for Credits").throw.bonus).toBe(bonus);
    expect(table.purse()[capital]).toBe(100 - points);
  });

  test("Influence boosts Investigation only to Gather Intelligence", () => {
    const task = { skill: "investigation", boost: { influence: 1 } };
    expect(resting().whyNot([{ ...task, activity: "work" }])).toMatch(/does not boost/);
    const run = resting().week([{ ...task, activity: "intelligence" }], { intelligence: 18 });
    const { value, options } = run.step("Gather Intelligence").result;
    expect(options.find(({ id }) => id === value).label).toBe("A guarded secret");
  });
});

describe("A plan is refused before any roll", () => {
  test.each([
    ["too many days", [{ ...earn, days: 5 }, { activity: "work" }], /6 days, and there are 5/],
    ["too much capital", [{ activity: "recruit" }, { activity: "promote" }], /1 Influence short/],
    ["an activity twice", [{ activity: "intelligence" }, { activity: "intelligence" }], /once a week/],
    ["no base", [{ activity: "construct", upgrade: "workshop" }], /must be at their base/],
    ["a stranger", [{ ...earn, character: "Nobody" }], /Nobody here is called/],
  ])("for %s", (_, tasks, reason) => {
    const table = resting({ supplies: { influence: 2 } });
    const before = table.game.state;
    expect(table.whyNot(tasks)).toMatch(reason);
    expect(table.game.state).toBe(before);
  });
});

describe("Networking", () => {
  test.each([
    [9, undefined, undefined],
    [10, "unskilled", 0],
    [15, "skilled", 2],
    [20, "specialist", 3],
    [25, "expert", 4],
  ])("Recruit: 2 days and 2 Influence, and a total of %d finds %s", (total, grade, bonus) => {
    const table = resting({ mara: { attributes: { PRE: 20 } } });
    const task = { activity: "recruit", name: "Oun", skills: ["survival"] };
    expect(table.quote(task).days).toBe(2);
    table.week([task], { recruit: [total - 5] });
    expect([table.purse().influence, table.home().recruits[0]?.grade]).toEqual([98, grade]);
    expect(table.quote({ ...earn, character: "Oun" }).bonus?.value).toBe(bonus);
  });

  test("a recruit takes one activity a week, and adds to the income of their post", () => {
    const table = atBase(["workshop"], {
      home: { recruits: [{ name: "Oun", grade: "skilled", skills: ["survival"] }] },
    });
    const hers = { ...earn, character: "Oun" };
    expect(table.whyNot([hers, hers])).toMatch(/one activity/);
    table.play("recruit-orders", { recruit: "Oun", post: "workshop" });
    table.week([hers], { "earn-capital": [8], "income/workshop": [5] });
    expect(table.purse().salvage).toBe(102);
  });

  test.each([
    ["unskilled", 10],
    ["skilled", 30],
    ["specialist", 75],
    ["expert", 150],
  ])("Hire: %s help is 2 Influence and %d credits a day, and leaves after the job", (grade, rate) => {
    const table = resting();
    table.week([{ activity: "hire", grade, term: 3 }]);
    expect(table.purse()).toMatchObject({ influence: 98, credits: 1000 - 3 * rate });
    expect(table.group().members).toHaveLength(2);
    table.play("end-adventure");
    expect(table.group().members).toHaveLength(1);
  });

  test.each([
    [14, 97],
    [15, 98],
  ])("Trade Favors on a %d leaves %d, for 2 of another kind", (face, salvage) => {
    const table = resting();
    table.week([{ activity: "trade-favors", get: "tech" }], { "trade-favors": [face] });
    expect(table.purse()).toMatchObject({ salvage, tech: 102 });
  });

  test.each([
    [14, [20, 20, 20]],
    [15, [20, 40, 20]],
  ])("Promote on a %d costs 1 Influence, and the weeks bring %j", (promote, incomes) => {
    const table = atBase(["market-stall"]);
    const takings = [[{ activity: "promote" }], [], []].map((tasks) => {
      const before = table.purse().credits;
      table.week(tasks, { promote }, { upkeep: "capital" });
      return table.purse().credits - before;
    });
    expect([takings, table.purse().influence]).toEqual([incomes, 99]);
  });

  test("Aid Another gives advantage on one check, and takes proficiency", () => {
    const tasks = [
      { ...earn, days: 2 },
      { activity: "aid", character: "Joss", ally: "Mara" },
    ];
    expect(resting({ joss: {} }).whyNot(tasks)).toMatch(/proficient/);
    const { steps } = resting({ joss: { skills: ["survival"] } }).week(tasks, { "earn-capital": 5 });
    expect(steps.slice(0, 2).map((step) => step.throw.notation)).toEqual([ADVANTAGE, "1d20"]);
  });
});

describe("Training", () => {
  test.each([
    [14, "teacher", [], { influence: 98 }],
    [15, "books", ["piloting"], { tech: 99 }],
  ])("Train Skill takes 5 days; a %d with %s gives %j", (train, from, skills, left) => {
    const table = resting();
    const task = { activity: "train", skill: "piloting", from };
    expect(table.quote(task).days).toBe(5);
    table.week([task], { train });
    expect([table.sheet().skills, table.purse()]).toEqual([skills, { credits: 1000, ...RICH, ...left }]);
  });

  test("Retrain Feature swaps a skill for 2 capital", () => {
    const table = resting({ mara: { skills: ["stealth"] } });
    table.week([{ activity: "retrain", oldSkill: "stealth", newSkill: "medicine", capital: "tech" }]);
    expect([table.sheet().skills, table.purse().tech]).toEqual([["medicine"], 98]);
  });

  test("Prepare for Adventure gives up to +3, once, until the adventure ends", () => {
    const table = resting();
    const task = { activity: "prepare", skill: "technology", situation: "The vault lock", bonus: 3 };
    const bonus = () =>
      table.play("check", { ability: "technology" }, { check: 10, prepared: "use" }).steps.at(-1).throw.bonus;
    expect(table.whyNot([{ ...task, bonus: 4 }])).toMatch(/\+3 at most/);
    table.week([task]);
    expect([bonus(), bonus(), table.purse().salvage]).toEqual([3, 0, 97]);
    table.week([task]);
    table.play("end-adventure");
    expect(bonus()).toBe(0);
  });
});

describe("Recovery", () => {
  test("Install Augmentation: Tech by tier and its price; a failure deals 2d6 and costs half to repair", () => {
    const task = { activity: "install", patient: "Mara", augmentation: "toxin-filters" };
    expect(resting().whyNot([task])).toMatch(/no medical facility/);
    const table = atBase(["clinic"], { usual: { "hit-die": 1 } });
    const run = table.week([task], { install: 12, "botched-install": [3, 4] }, { freeDays: 1 });
    expect(run.step("The surgery goes wrong").text).toContain("Mara: HP 40 → 33.");
    table.week([task], { install: 13 }, { freeDays: 1 });
    expect(table.purse()).toMatchObject({ credits: 250, tech: 96 });
    expect(table.sheet().build.augmentations).toEqual(["toxin-filters"]);
  });

  test("Intensive Care treats an injury within the week, and two patients only with a Clinic", () => {
    const hurt = { ailments: { injuries: [{ injury: "limp" }] } };
    const task = (...patients) => [{ activity: "intensive-care", patients }];
    const table = resting({ mara: hurt, joss: hurt });
    expect(table.whyNot(task("Mara", "Joss"))).toMatch(/more patients/);
    const clinic = atBase(["clinic"], { mara: hurt, joss: hurt });
    clinic.week(task("Mara", "Joss"), { "injury-care": [1, 13, 1, 13] });
    expect([clinic.sheet("Joss").ailments.injuries, clinic.purse().credits]).toEqual([[], 1000 - 100 - 10]);
  });

  test.each([
    [14, 3],
    [15, 2],
  ])("Therapy takes 3 days, and a %d leaves Stress %d", (therapy, stress) => {
    const table = resting({ joss: { stress: 3 } });
    table.week([{ activity: "therapy", patient: "Joss" }], { therapy }, { freeDays: 3 });
    expect(table.sheet("Joss").stress).toBe(stress);
  });

  test.each([
    [5, 3],
    [4, 1],
  ])("Seeking Counsel, with the rest, takes Stress %d to %d", (stress, after) => {
    const table = resting({ mara: { stress } });
    table.week([{ activity: "counsel" }]);
    expect(table.sheet().stress).toBe(after);
  });
});

test("a week is a long rest with the base's phases, and free days are neither", () => {
  const [week, free] = [{}, { freeDays: 7 }].map((more) => {
    const table = atBase([], { mara: { exhaustion: 3 } });
    table.week([], {}, more);
    return [table.game.state.clock.now / 1440, table.sheet().exhaustion, table.purse().credits];
  });
  expect([week, free]).toEqual([
    [7, 0, 990],
    [7, 3, 1000],
  ]);
});

test("Recruit: a change of wage keeps their post, and standing down ends it", () => {
  const table = atBase(["bar"], { home: { recruits: [{ name: "Ode", post: "bar" }] } });
  table.play("recruit-orders", { recruit: "Ode", wage: 5 });
  expect(table.home().recruits).toMatchObject([{ post: "bar", wage: 5 }]);
  table.play("recruit-orders", { recruit: "Ode", order: "idle", post: "bar" });
  expect(table.home().recruits.map(({ post, wage }) => [post, wage])).toEqual([[undefined, 5]]);
});
