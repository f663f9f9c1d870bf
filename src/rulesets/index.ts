import type { RuleSet } from "../core/play/ruleset";
import { ashfall } from "./ashfall";

export const RULE_SETS: readonly RuleSet[] = [ashfall];
