import type { Command } from "../../../core/play/command";
import type { Ashfall } from "../shapes";
import { characterCommands } from "./characters";
import { travelCommands } from "./travel";

export const commands: Command<Ashfall>[] = [...travelCommands, ...characterCommands];
