import type { AshfallGame, Party } from "../schemas";
import { visitOf } from "./visit";

function placeInRuin(game: AshfallGame, party: Party): string {
  const delve = visitOf(game, party)?.delve;
  return delve === undefined ? "outside the ruin" : `in room ${delve.section} of the ruin`;
}

export function apart(game: AshfallGame, a: Party, b: Party): string | undefined {
  const [here, there] = [placeInRuin(game, a), placeInRuin(game, b)];
  if (here !== there) return `${a.name} is ${here}, and ${b.name} is ${there}.`;
  return visitOf(game, a)?.delve.passed === visitOf(game, b)?.delve.passed
    ? undefined
    : `A hazard lies between ${a.name} and ${b.name}.`;
}
