import { add, explain, type Modifier, set } from "../../../base/modifiers";
import { sumOf } from "../../../base/numbers";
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
  const feet = ({ profile }: Member) => (profile.helpless ? 0 : profile.speed.value);
  const slowerThan = (most: number) => members.filter((each) => feet(each) <= most).map(({ who }) => who);
  const bearers = members.filter((each) => feet(each) > load.carriedFeet);
  const beasts = bearers.filter(({ role }) => role === "animal");
  const steeds = beasts.map(({ who }) => who).filter((who) => hasTrait(who, "mount"));
  const riders = members.filter(({ who }) => isPerson(who)).length;
  const bearing: Modifier[] = [
    ...bearers.map(({ name, profile }, place) => (place === 0 ? set : add)(name, profile.capacity.value)),
    ...bearers
      .filter(({ activity }) => activity === "carry-the-load")
      .map(({ name }) => add(`${name}: Carry the Load`, activities.load)),
  ];
  return {
    riders,
    slow: slowerThan(load.slowFeet),
    carried: slowerThan(load.carriedFeet),
    bearers: bearers.map(({ who }) => who),
    onFoot: explain("Can carry", bearing),
    steeds: riders > 0 && steeds.length >= riders ? steeds : [],
    saddleRoom: sumOf(beasts, ({ profile }) => profile.capacity.value) - riders * load.rider,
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
