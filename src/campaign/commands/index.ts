import { remembered } from "../../base/remembered";
import type { Command, RuleSet } from "../../kit/ruleset";
import { characterCommands } from "./characters";
import { correctionCommands } from "./corrections";
import { gazetteerCommands } from "./gazetteer";
import { houseRuleCommands } from "./house-rules";
import { mapCommands } from "./map";
import { brushCommands, featuresCommand } from "./map-brushes";
import { mapShapeCommands } from "./map-shape";
import { stockingCommands } from "./map-stocking";
import { mergeCommand } from "./merging";
import { removingCommands } from "./removing";
import { settingCommands } from "./settings";
import { sharingCommands } from "./sharing";
import { looksCommand, showingCommands } from "./showing";
import { splittingCommands } from "./splitting";
import { tableCommands } from "./table";
import { travelCommands } from "./travel";

const needingMap = (command: Command): Command => ({ ...command, needsMap: true });

/** Everything that can be done in a campaign: the rule set's own commands, and those that all share. */
export const commandsOf = remembered((ruleset: RuleSet): readonly Command[] => [
  ...travelCommands(ruleset),
  ...ruleset.commands,
  ...splittingCommands,
  mergeCommand,
  ...characterCommands(ruleset),
  looksCommand,
  ...removingCommands,
  ...correctionCommands(ruleset),
  ...tableCommands,
  ...[...mapCommands, ...stockingCommands, ...brushCommands, featuresCommand(ruleset)].map(needingMap),
  ...showingCommands,
  ...gazetteerCommands,
  ...sharingCommands,
  ...mapShapeCommands.map(needingMap),
  ...settingCommands,
  ...houseRuleCommands,
]);
