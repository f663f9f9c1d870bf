import { certain, type Refusal, type Result, refuse } from "../result";
import { signed } from "../words";
import type { Dice, Pool } from "./notation";
import { spoken } from "./spoken";

export interface Throw {
  total: number;
  /** For each face, whether it counted. */
  kept: boolean[];
}

/** What one die of the pool can show, lowest first. */
export function valuesOf(pool: Pool): number[] {
  if (pool.sides !== "d66") return Array.from({ length: pool.sides }, (_, index) => index + 1);
  return Array.from({ length: 36 }, (_, index) => 11 + Math.floor(index / 6) * 10 + (index % 6));
}

export function readThrow(dice: Pick<Dice, "pools" | "constant">, faces: readonly number[]): Throw {
  const kept = faces.map(() => false);
  let total = dice.constant;
  let next = 0;
  for (const pool of dice.pools) {
    const width = pool.sides === "d66" ? 2 : 1;
    const thrown = Array.from({ length: pool.count }, (_, index) => {
      const at = next + index * width;
      const face = certain(faces[at]);
      return { at, value: width === 2 ? face * 10 + certain(faces[at + 1]) : face };
    });
    next += pool.count * width;
    thrown.sort((a, b) => (pool.keepLowest ? a.value - b.value : b.value - a.value));
    for (const { at, value } of thrown.slice(0, pool.keep)) {
      total += value * pool.times;
      kept.fill(true, at, at + width);
    }
  }
  return { total, kept };
}

/** A face as read off a real die: a d10 prints its ten as 0, and percentile dice their hundred as 00. */
export function readFace(sides: number, typed: number): Result<number> {
  if (typed === 0 && (sides === 10 || sides === 100)) return sides;
  if (Number.isInteger(typed) && typed >= 1 && typed <= sides) return typed;
  return refuse(`A d${sides} cannot show ${typed}. Type a number from 1 to ${sides}.`);
}

/** Why a total that a player calls out cannot be taken, if it cannot. It includes `bonus`. */
export function refuseTotal(dice: Dice, bonus: number, total: number): Refusal | undefined {
  const [pool, ...others] = dice.pools;
  if (pool === undefined || others.length > 0 || pool.sides === "d66") {
    return refuse(`Type each face of ${spoken(dice.notation)}.`);
  }
  const sum = (total - bonus - dice.constant) / pool.times;
  if (Number.isInteger(sum) && sum >= pool.keep && sum <= pool.keep * pool.sides) return undefined;
  const ends = [pool.keep, pool.keep * pool.sides].map((end) => end * pool.times + dice.constant + bonus);
  const thrown = `${spoken(dice.notation).replace(/^the/, "The")}${bonus === 0 ? "" : ` ${signed(bonus)}`}`;
  return refuse(
    `${thrown} cannot make ${total}. Its totals run from ${Math.min(...ends)} to ${Math.max(...ends)}.`,
  );
}
