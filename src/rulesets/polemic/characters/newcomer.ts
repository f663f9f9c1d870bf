import { stillListed } from "../../../kit/newcomers";
import type { Newcomer } from "../../../kit/ruleset";
import type { Polemic } from "../schemas";

export const newcomer: Newcomer<Polemic> = {
  sheet: ({ newcomer, gear }) => ({ gear: stillListed(newcomer.gear, gear), coins: newcomer.coins }),
  supplies: ({ rules }, { role }) => ({ rations: role === "animal" ? 0 : rules.newcomer.days }),
};
