import type { RuleSet } from "../core/play/ruleset";
import { ashfall } from "./ashfall";
import { cursebearer } from "./cursebearer";
import { polemic } from "./polemic";

export const RULE_SETS: readonly RuleSet[] = [ashfall, polemic, cursebearer];
