import type { z } from "zod";
import { compass } from "../../base/hex/layout";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";
import { leaveLeg, NEAR_ENOUGH, passPlaces } from "../../world/journey/journey";
import type { Movement, Route } from "../../world/journey/route";
import { isLost, isOffMap, stretchOf, surroundings } from "../../world/journey/stretches";
import { featuresToMark } from "../../world/map/features";
import type { Group } from "../../world/state";
import type { Context } from "../ruleset";
import * as events from "./events";
import { explore, findBearings, OverHexes } from "./hexes";

/** With no map to stray over, miles off course are added to the leg, and miles in the wrong direction gain nothing. */
class AlongLegs implements Movement {
  private veering = false;

  constructor(
    private readonly context: Context,
    private readonly group: Group,
  ) {}

  ahead() {
    const { legs, along } = this.group.journey;
    return legs[0] && stretchOf(legs[0], this.veering ? Number.NEGATIVE_INFINITY : along);
  }

  advance(miles: number) {
    const { context, group } = this;
    const { journey } = group;
    const leg = certain(journey.legs[0]);
    journey.onLeg = true;
    journey.spot = undefined;
    if (!this.veering) journey.along += miles;
    if (journey.along < leg.length - NEAR_ENOUGH) return;
    leaveLeg(journey);
    passPlaces(journey);
    context.report(events.legWalked, group, leg);
    context.alert();
  }

  direction() {
    return undefined;
  }

  veer(direction: number | null) {
    this.veering = direction !== null;
  }

  stray(_direction: number, miles: number) {
    this.group.journey.along -= miles;
  }
}

/** Reading JSON makes a fresh copy many times sooner than a schema does. */
const blankOf = remembered((features: z.ZodType) => JSON.stringify(features.parse({})));

function mark({ state, ruleset }: Context, group: Group): object {
  if (isOffMap(state, group)) {
    group.journey.spot ??= ruleset.schemas.features.parse(surroundings(state, group).features ?? {});
    return group.journey.spot;
  }
  return featuresToMark(state, group.at, () => JSON.parse(blankOf(ruleset.schemas.features)));
}

/** Rules ask for a route several times a turn, and a class shares its methods where closures would be made afresh. */
class GroupRoute implements Route {
  private readonly movement: Movement;

  constructor(
    private readonly context: Context,
    private readonly group: Group,
  ) {
    this.movement = new (group.journey.legs.length > 0 ? AlongLegs : OverHexes)(context, group);
  }

  ahead() {
    return this.movement.ahead();
  }

  advance(miles: number) {
    this.movement.advance(miles);
  }

  direction() {
    return this.movement.direction();
  }

  veer(direction: number | null) {
    this.movement.veer(direction);
  }

  stray(direction: number, miles: number, noticed?: boolean) {
    this.movement.stray(direction, miles, noticed);
  }

  here() {
    return surroundings(this.context.state, this.group);
  }

  mark() {
    return mark(this.context, this.group);
  }

  lost() {
    return isLost(this.group);
  }

  findBearings() {
    findBearings(this.context, this.group);
  }

  explore() {
    explore(this.context, this.group);
  }

  compass(toward: number) {
    return compass(this.context.state.map?.layout.orientation ?? "flat", toward);
  }
}

export function routeOf(context: Context, group: Group): Route {
  return new GroupRoute(context, group);
}
