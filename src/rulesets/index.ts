import type { RuleSet } from "../kit/ruleset";
import { ashfall } from "./ashfall";
import { cursebearer } from "./cursebearer";
import { custom } from "./custom";
import { polemic } from "./polemic";

export const RULE_SETS: readonly RuleSet[] = [ashfall, polemic, cursebearer, custom];
