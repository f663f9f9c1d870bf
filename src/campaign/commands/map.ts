import { z } from "zod";
import { choiceField, groupField, placeField, switchField } from "../../base/fields";
import { hexKey } from "../../base/hex/hex";
import { isRefusal, refuse } from "../../base/result";
import { patched, patchOf, readInput } from "../../base/schemas";
import { count, listed, sameName } from "../../base/words";
import { command, findHex, groupCommand } from "../../kit/command";
import { edited } from "../../kit/events";
import type { Command, Context } from "../../kit/ruleset";
import { removeSite } from "../../kit/stocking/rolling-again";
import { hexTarget, looseEnds, type Mention, sameTarget } from "../../world/gazetteer/mentions";
import { shownGroups } from "../../world/knowledge/knowledge";
import { redraw } from "../../world/knowledge/mapping";
import { hexLabel, placeName, siteAt, siteDetailsSchema } from "../../world/map/atlas";
import { linkFinder } from "../../world/map/links";
import { settled } from "../engine/settled";
import { restock } from "./map-stocker";
import { followRenaming } from "./rewriting";
import { findPlaces } from "./travel";

const hexesField = z.array(placeField("Hex")).min(1).max(10_000).meta({ title: "Hexes" });

/** A key may be written in any order, so a site's link to nothing is pointed out and not refused. */
function warnOfLooseEnds(context: Context, concerns: (loose: Mention) => boolean): void {
  const gm = looseEnds(settled(context.state))
    .filter(concerns)
    .map(
      ({ title, names }) =>
        `${title} names ${listed(names.map((name) => `"${name}"`))}, which is nowhere in the world.`,
    );
  if (gm.length > 0) context.report(edited, { title: "A link to nothing", secret: true, gm });
}

export const mapCommands: Command[] = [
  command({
    name: "key-site",
    title: "Key a site",
    summary: "Puts a site in a hex, or changes the one that is there.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({
      hex: placeField("Hex"),
      site: patchOf(siteDetailsSchema).meta({ title: "Site" }),
    }),
    find: findHex,
    run(context, { hex, site = {} }) {
      const { state } = context;
      const before = siteAt(state, hex);
      const details =
        before === undefined ? readInput(siteDetailsSchema, site) : patched(siteDetailsSchema, before, site);
      if (isRefusal(details)) return details;
      const renamed = before !== undefined && before.name !== details.name;
      const linked = renamed && sameTarget(hexTarget(hex), linkFinder(settled(state))(before.name));
      state.sites[hexKey(hex)] = { ...details, hex };
      if (before !== undefined && linked) followRenaming(state, before.name, details.name);
      context.report(edited, { headline: `Key ${placeName(state, hex)}` });
      warnOfLooseEnds(context, ({ from }) => sameTarget(from, hexTarget(hex)));
    },
  }),

  command({
    name: "remove-site",
    title: "Remove a site",
    summary: "Takes a site off the GM's map.",
    topic: "Map",
    kind: "prep",
    input: z.strictObject({ hex: placeField("Site") }),
    find: findHex,
    run(context, { hex }) {
      const { state } = context;
      const site = siteAt(state, hex);
      if (site === undefined) return refuse(`Hex ${hexLabel(state, hex)} has no site.`);
      context.report(edited, { headline: `Remove ${placeName(state, hex)}` });
      restock(context, hexKey(hex), (stocker) => removeSite(stocker, hex));
      warnOfLooseEnds(context, ({ names }) => names.some((each) => sameName(each, site.name)));
    },
  }),

  groupCommand({
    name: "reveal",
    title: "Reveal or hide hexes",
    summary: "Sets what a group knows of some hexes. Marking a hex explored shows its hidden site.",
    topic: "Map",
    kind: "edit",
    input: z.strictObject({
      group: groupField,
      hexes: hexesField,
      as: choiceField("As", {
        unknown: "Unknown",
        seen: "Seen",
        visited: "Visited",
        explored: "Explored",
        revealed: "Seen, unless known better",
      }).default("seen"),
      everyone: switchField("For every group on the player screen"),
    }),
    find: ({ state }, _group, { hexes }) => ({ hexes: findPlaces(state, hexes) }),
    run(context, group, { hexes, ...input }) {
      const { state } = context;
      const groups = input.everyone ? shownGroups(state) : [group];
      for (const each of groups) redraw(state, each, hexes, input.as);
      // Showing a hex again shows what the GM has changed in it since.
      if (input.as !== "unknown" && groups.some(({ heldBack }) => !heldBack))
        for (const key of hexes.map(hexKey)) if (state.lastSeen[key]?.by === null) delete state.lastSeen[key];
      context.report(edited, { headline: `Mark ${count(hexes.length, "hex", "hexes")} ${input.as}` });
    },
  }),
];
