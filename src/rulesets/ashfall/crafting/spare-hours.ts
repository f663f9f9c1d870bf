import { HOUR } from "../../../base/clock";
import { pickField, wholeField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { isRefusal, refuse } from "../../../base/result";
import { isProficient } from "../characters/bonus";
import { giveGear } from "../characters/gear";
import { cheapest, paymentsFor } from "../downtime/capital";
import { scaled } from "../downtime/cost";
import { activity, paymentField, succeeds, succeedsAtCost, type Work } from "../downtime/task";
import { RULINGS } from "../rulings";
import { batchFields, batchOf } from "./ammunition";
import { carrier } from "./design";
import * as events from "./events";

// The downtime crafts that take hours and not days.

export const craftAmmunition = activity({
  id: "ammunition",
  ruling: RULINGS.spareHours,
  title: "Craft Ammunition",
  repeats: true,
  fields: batchFields,
  quote({ game, party, purse }, who, task) {
    const batch = batchOf(game, party, who, purse, task);
    if (isRefusal(batch)) return batch;
    const { title, cost, check, why, minutes } = batch;
    const run = (work: Work) => {
      if (succeedsAtCost(work, check.ability)) batch.deliver(work.context);
    };
    return { title, cost, check, why, days: 0, hours: minutes / HOUR, spare: true, run };
  },
});

export const brewStims = activity({
  id: "brew",
  ruling: RULINGS.spareHours,
  title: "Brew Stims",
  repeats: true,
  fields: {
    item: pickField("Stim", "items").default("basic-stim"),
    count: wholeField("Number", 1, 1, 48),
    pay: paymentField,
  },
  quote({ game, party, purse }, who, task) {
    const stim = findEntry(game.rules.items, task.item, "item");
    if (isRefusal(stim)) return stim;
    const recipe = game.rules.brewing[stim.tier - 1];
    if (!stim.dose?.stim || recipe === undefined)
      return refuse(`${stim.name} is not a stim that can be brewed.`);
    const price = { credits: Math.floor(stim.price * game.rules.crafting.priceShare) };
    const payments = paymentsFor(task.pay, price, recipe.capital).map((cost) => scaled(cost, task.count));
    return {
      title: `Brew ${stim.name} ×${task.count}`,
      days: 0,
      hours: recipe.hours * task.count,
      spare: true,
      cost: cheapest(game, purse, payments),
      check: { ability: "science", dc: recipe.dc },
      why: !isProficient(who, "science") && `${who.name} is not proficient in Science.`,
      run(work) {
        const doses = Array.from({ length: task.count }, () => succeeds(work, "science"));
        const made = doses.filter(Boolean).length;
        work.pay();
        if (made === 0) return;
        giveGear(game.rules, carrier(game, party, who), stim.id, made);
        work.context.report(events.batchMade, who, "brewed", stim.name, made);
      },
    };
  },
});
