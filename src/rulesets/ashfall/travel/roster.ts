import { add, explain, type Modifier, set } from "../../../base/modifiers";
import { isAlive, isPerson, membersOf } from "../../../world/groups";
import { comfortsOf } from "../base/figures";
import { bestAt } from "../characters/bonus";
import { hasTrait, isHand } from "../characters/figures";
import { isTrueOf, type Profile, profileOf } from "../characters/profile";
import type { AshfallGame, Party, Survivor } from "../schemas";
import type { Rules } from "../tables";
import type { Activity } from "../tables/terms";

export const NAVIGATING = ["survival", "navigation"] as const;

export function activityOf({ orders }: Party, who: Survivor): Activity {
  return orders.activities[who.id] ?? "none";
}

/** All that a roster takes from a member. */
interface Member extends Pick<Survivor, "name" | "role" | "fate"> {
  who: Survivor;
  activity: Activity;
  profile: Profile;
  atBase: boolean;
}

function memberOf(game: AshfallGame, party: Party, who: Survivor): Member {
  const { name, role, fate, sheet } = who;
  const atBase = comfortsOf(game, who).length > 0;
  return {
    who,
    name,
    role,
    fate,
    activity: activityOf(party, who),
    profile: profileOf(game.rules, sheet),
    atBase,
  };
}

/** A base's upgrades bear on who navigates best, and are in no profile, so nobody there is taken to be the same. */
function isStill(game: AshfallGame, party: Party, who: Survivor, was: Member | undefined): boolean {
  return (
    who === was?.who &&
    who.fate === was.fate &&
    who.name === was.name &&
    who.role === was.role &&
    activityOf(party, who) === was.activity &&
    isTrueOf(was.profile, game.rules, who.sheet) &&
    !was.atBase &&
    comfortsOf(game, who).length === 0
  );
}

/** Whoever has been told to, or else the best at it. Ruling: the better of Survival and Navigation. */
function navigatorAmong(game: AshfallGame, hands: readonly Member[]): Survivor | undefined {
  const named = hands.filter(({ activity }) => activity === "navigate");
  const candidates = (named.length > 0 ? named : hands).map(({ who }) => who);
  return bestAt(game, candidates, NAVIGATING, { about: ["navigate", "sight"] })?.who;
}

/** Who walks, who is carried and what they can bear, whatever the load. */
function columnOf({ load, activities }: Rules, members: readonly Member[]) {
  const slow: Survivor[] = [];
  const carried: Survivor[] = [];
  const bearers: Survivor[] = [];
  const steeds: Survivor[] = [];
  const bearing: Modifier[] = [];
  const helping: Modifier[] = [];
  let riders = 0;
  let onBeasts = 0;
  for (const { who, name, activity, profile } of members) {
    const feet = profile.helpless ? 0 : profile.speed.value;
    if (isPerson(who)) riders++;
    if (feet <= load.slowFeet) slow.push(who);
    (feet > load.carriedFeet ? bearers : carried).push(who);
    if (feet <= load.carriedFeet) continue;
    bearing.push((bearing.length === 0 ? set : add)(name, profile.capacity.value));
    if (activity === "carry-the-load") helping.push(add(`${name}: Carry the Load`, activities.load));
    if (isPerson(who)) continue;
    onBeasts += profile.capacity.value;
    if (hasTrait(who, "mount")) steeds.push(who);
  }
  return {
    riders,
    slow,
    carried,
    bearers,
    onFoot: explain("Can carry", bearing.concat(helping)),
    steeds: riders > 0 && steeds.length >= riders ? steeds : [],
    saddleRoom: onBeasts - riders * load.rider,
  };
}

function drawUp(game: AshfallGame, party: Party) {
  const everyone = membersOf(game.state, party).map((who) => memberOf(game, party, who));
  const members = everyone.filter(({ who }) => isAlive(who));
  const hands = members.filter(({ who }) => isHand(game, who));
  const navigator = navigatorAmong(game, hands);
  const guidance = members.find(({ who }) => who === navigator)?.profile.guidance ?? [];
  return { everyone, members, hands, navigator, guidance, column: columnOf(game.rules, members) };
}

/** Who does what on the road. It follows from the members' profiles and activities, and not from pace or load. */
export type Roster = Readonly<ReturnType<typeof drawUp>>;

const rosters = new WeakMap<Party, Roster>();

/** Like a profile, it is checked at every asking, and drawn up again when what it came from has changed. */
export function rosterOf(game: AshfallGame, party: Party): Roster {
  const last = rosters.get(party);
  const holds = (who: Survivor, at: number) => isStill(game, party, who, last?.everyone[at]);
  if (last?.everyone.length === party.members.length && membersOf(game.state, party).every(holds))
    return last;
  const roster = drawUp(game, party);
  rosters.set(party, roster);
  return roster;
}
