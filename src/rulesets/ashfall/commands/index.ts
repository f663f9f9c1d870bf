import type { Command } from "../../../kit/ruleset";
import { baseCommands } from "../base/commands";
import { craftingCommands } from "../crafting/commands";
import { downtimeCommands } from "../downtime/commands";
import { ruinCommands } from "../ruins/commands";
import type { Ashfall } from "../schemas";
import { forecast } from "../weather/forecast";
import { handOverCredits, inherit } from "./belongings";
import { buy } from "./buying";
import { characterCommands } from "./characters";
import { conditionCommands } from "./conditions";
import { exposureCommands } from "./exposure";
import { afterFight } from "./fights";
import { magicCommands } from "./magic";
import { medicineCommands } from "./medicine";
import { restCommands } from "./rests";
import { ruinKeyingCommands } from "./ruin-keying";
import { stressCommands } from "./stress";
import { surrenderCommands } from "./surrender";
import { travelCommands } from "./travel";

export const commands: Command<Ashfall>[] = [
  ...travelCommands,
  forecast,
  ...restCommands,
  afterFight,
  ...surrenderCommands,
  ...conditionCommands,
  ...medicineCommands,
  ...magicCommands,
  ...exposureCommands,
  ...stressCommands,
  ...ruinCommands,
  ...ruinKeyingCommands,
  ...craftingCommands,
  ...downtimeCommands,
  ...baseCommands,
  ...characterCommands,
  handOverCredits,
  inherit,
  buy,
];
