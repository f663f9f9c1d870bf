import { remembered } from "../../../base/remembered";
import { COLLECTION_OF } from "../../../world/gazetteer/records";
import { hexLabel } from "../../../world/map/atlas";
import { linkFinder, type Target } from "../../../world/map/links";
import { addressOf, go } from "../routing";
import { everyoneOn, type Session, useSession } from "../session";

/** The address of whatever a link leads to. */
export function addressOfTarget({ id, atlas }: Session, target: Target): string {
  if (target.kind === "hex") return `${addressOf(id, "map")}/${hexLabel(atlas, target.hex)}`;
  return `${addressOf(id, target.kind === "character" ? "party" : COLLECTION_OF[target.kind])}/${target.id}`;
}

export function useGoTo(): (target: Target) => void {
  const session = useSession();
  return (target) => go(addressOfTarget(session, target));
}

/** One for each session's state, however many texts are on the screen. */
const worldOf = remembered(({ atlas, gazetteer, screen }: Session) => {
  const characters = Object.fromEntries(everyoneOn(screen).map(({ id, name }) => [id, { id, name }]));
  const world = { ...atlas, ...gazetteer, characters };
  return { world, find: linkFinder(world) };
});

/** All that a link may name, and the function that finds it. */
export const useWorld = () => worldOf(useSession());
