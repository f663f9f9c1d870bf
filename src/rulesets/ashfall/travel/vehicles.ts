import { sumOf } from "../../../base/numbers";
import { names } from "../../../base/words";
import type { Fleet } from "../../../kit/ruleset";
import type { Ashfall, Party } from "../schemas";
import type { Rules } from "../tables";
import type { Shelter } from "../tables/terms";

export type Vehicle = Rules["vehicles"][string];

const LEAST_SHELTER_FIRST: readonly Shelter[] = ["none", "partial", "adequate"];

function idsOf({ orders, tally }: Party): string[] {
  return [...(orders.vehicle === null ? [] : [orders.vehicle]), ...(tally.convoy ?? [])];
}

/** A vehicle needs a day's upkeep each month. Ruling: until it has that, it burns more fuel. */
export function isDueForService({ servicing }: Rules, { tally }: Party): boolean {
  return (tally.unserviced ?? 0) >= servicing.days;
}

/** Ruling (convoys): several vehicles count as one, which burns all their fuel and shelters as the worst does. */
export function vehicleOf(rules: Rules, party: Party): Vehicle | undefined {
  if (party.orders.vehicle === null && party.tally.convoy === undefined) return undefined;
  const convoy = idsOf(party)
    .flatMap((id) => rules.vehicles[id] ?? [])
    .map((vehicle) =>
      isDueForService(rules, party) ? { ...vehicle, fuel: vehicle.fuel * rules.servicing.fuel } : vehicle,
    );
  if (convoy.length < 2) return convoy[0];
  const total = (field: "price" | "seats" | "cargo" | "fuel") => sumOf(convoy, (vehicle) => vehicle[field]);
  return {
    name: names(convoy),
    price: total("price"),
    seats: total("seats"),
    cargo: total("cargo"),
    fuel: total("fuel"),
    shelter: LEAST_SHELTER_FIRST.find((least) => convoy.some(({ shelter }) => shelter === least)) ?? "none",
    sealed: convoy.every(({ sealed }) => sealed),
  };
}

export const fleet: Fleet<Ashfall> = {
  of: ({ rules }, party) => idsOf(party).map((id) => ({ id, name: rules.vehicles[id]?.name ?? id })),
  set({ orders, tally }, ids) {
    const [first = null, ...others] = ids.toSorted();
    orders.vehicle = first;
    tally.convoy = others.length === 0 ? undefined : others;
  },
  fuel: "fuel",
};
