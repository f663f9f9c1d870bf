import { expect, test } from "vitest";
import { catalogue, formsOf } from "../../../campaign/views/catalogue";
import { sitAt } from "../../../testing/custom";
import { findRules } from "../../../web/gm/rules/finding";
import { reworded } from "./reworded";

function listingWith(day) {
  const { game } = sitAt("cairn", { rules: { day } });
  return reworded(catalogue(game, formsOf(game.ruleset)));
}

test("the rules' labels and the rulings call a turn what the GM does, and no stored value changes", () => {
  const listing = listingWith({ turnName: "stretch" });
  const { day, navigation } = listing.schemas.rules.properties;
  expect(day.properties.turns.title).toBe("Stretches in a day");
  expect(day.properties.turnName.title).toBe("A turn is called a");
  expect(navigation.properties.every).toMatchObject({
    enum: ["day", "turn", "hex"],
    labels: { turn: "Stretch" },
  });
  expect(JSON.stringify(listing.rulings)).toContain("one hour of a stretch on plains");
  expect(JSON.stringify(listing.rulings)).not.toMatch(/\bturns?\b/i);
  expect(findRules(listing, "stretches of night").all[0].id).toBe("day");
});

test("where a turn is a day, no label sets a day against a day", () => {
  const { day } = listingWith({ turnName: "Day" }).schemas.rules.properties;
  expect(day.properties.turns.title).toBe("Turns in a day");
});
