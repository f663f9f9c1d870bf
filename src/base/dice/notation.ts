import { certain, isRefusal, type Result, refuse } from "../result";

const MOST_DICE = 1000;
export const MOST_SIDES = 10_000;
const LARGEST_NUMBER = 1_000_000;
const LONGEST_NOTATION = 200;

/** Like dice, thrown together. The sum of those kept is multiplied by `times`, which carries the sign. */
export interface Pool {
  count: number;
  /** A d66 is two d6 read as digits. */
  sides: number | "d66";
  keep: number;
  keepLowest: boolean;
  times: number;
}

interface Sum {
  pools: Pool[];
  constant: number;
}

export interface Dice extends Sum {
  notation: string;
  /** The size of every die to throw, in the order that faces are given. */
  sides: number[];
}

const POOL = /^(\d*)d(\d+|%)(?:(kh|kl|dh|dl|k|d)(\d*))?$/;
const TOKEN = /\d*d(?:\d+|%)(?:(?:kh|kl|dh|dl|k|d)\d*)?|\d+|\S/g;

function readPool(token: string): Result<Sum> {
  const [, counted = "", size = "", suffix, amount = ""] = POOL.exec(token) ?? [];
  if (size === "") return refuse(`"${token}" is neither a die nor a number`);
  const count = counted === "" ? 1 : Number(counted);
  const faces = size === "%" ? 100 : Number(size);
  if (count < 1 || count > MOST_DICE) return refuse(`throw from 1 to ${MOST_DICE} dice`);
  if (faces < 1 || faces > MOST_SIDES) return refuse(`a die has from 1 to ${MOST_SIDES} sides`);
  if (suffix === "d") return refuse("rollers disagree about a second d; write dl to drop the lowest");

  const chosen = amount === "" ? 1 : Number(amount);
  const keep = suffix === undefined ? count : suffix.startsWith("k") ? chosen : count - chosen;
  if (keep < 1 || keep > count) return refuse(`it must keep from 1 to ${count} of its dice`);
  const keepLowest = suffix === "kl" || suffix === "dh";
  return {
    pools: [{ count, sides: size === "66" ? "d66" : faces, keep, keepLowest, times: 1 }],
    constant: 0,
  };
}

function scaled(sum: Sum, by: number): Sum {
  return {
    pools: sum.pools.map((pool) => ({ ...pool, times: pool.times * by })),
    constant: sum.constant * by,
  };
}

function readFactor(tokens: string[]): Result<Sum> {
  const token = tokens.shift();
  if (token === undefined) return refuse("it ends where a die or a number should be");
  if (/^\d+$/.test(token)) return { pools: [], constant: Number(token) };
  if (token !== "(") return readPool(token);
  const inner = readSum(tokens);
  return isRefusal(inner) || tokens.shift() === ")" ? inner : refuse("a bracket is not closed");
}

function readProduct(tokens: string[]): Result<Sum> {
  let product = readFactor(tokens);
  while (!isRefusal(product) && tokens[0] === "x") {
    tokens.shift();
    const factor = readFactor(tokens);
    if (isRefusal(factor)) return factor;
    if (product.pools.length > 0 && factor.pools.length > 0) return refuse("multiply dice by a number only");
    product = factor.pools.length > 0 ? scaled(factor, product.constant) : scaled(product, factor.constant);
  }
  return product;
}

function readSum(tokens: string[]): Result<Sum> {
  const sum: Sum = { pools: [], constant: 0 };
  const signAhead = () => tokens[0] === "+" || tokens[0] === "-";
  do {
    const sign = signAhead() && tokens.shift() === "-" ? -1 : 1;
    const product = readProduct(tokens);
    if (isRefusal(product)) return product;
    const term = scaled(product, sign);
    sum.pools.push(...term.pools);
    sum.constant += term.constant;
  } while (signAhead());
  return sum;
}

function readDice(notation: string): Result<Dice> {
  if (notation.length > LONGEST_NOTATION) return refuse(`it is over ${LONGEST_NOTATION} characters`);
  const plain = notation
    .toLowerCase()
    .replace(/[×*]/g, "x")
    .replace(/[−–]/g, "-")
    .replace(/\s*(kh|kl|dh|dl|d)\s*/g, "$1");
  const tokens = [...(plain.match(TOKEN) ?? [])];
  const sum = readSum(tokens);
  if (isRefusal(sum)) return sum;
  if (tokens.length > 0) return refuse(`"${tokens.join(" ")}" is left over`);
  if ([sum.constant, ...sum.pools.map((pool) => pool.times)].some((n) => !(Math.abs(n) <= LARGEST_NUMBER))) {
    return refuse(`numbers go up to ${LARGEST_NUMBER}`);
  }
  const sides = sum.pools.flatMap((pool) =>
    pool.sides === "d66" ? Array<number>(pool.count * 2).fill(6) : Array<number>(pool.count).fill(pool.sides),
  );
  if (sides.length > MOST_DICE) return refuse(`throw from 1 to ${MOST_DICE} dice`);
  return { pools: sum.pools, constant: sum.constant, notation, sides };
}

export function parseDice(text: string): Result<Dice> {
  const read = readDice(text.trim());
  if (!isRefusal(read)) return read;
  return refuse(`Cannot read the dice "${text.slice(0, 40)}": ${read.refused}. Write them like 2d6+1.`);
}

/** "2d6!+1": each die that shows its top face is thrown again and added. Only a table's text may ask for it. */
export function parseExploding(text: string): { count: number; die: Dice; plus: number } | undefined {
  const [, count, sides, plus = 0] = /^([1-9]\d?)?d([2-9]|[1-9]\d{1,3})!([+-]\d{1,6})?$/i.exec(text) ?? [];
  if (sides === undefined) return undefined;
  return {
    count: Number(count ?? 1),
    die: dice(sides === "66" ? "1d066" : `1d${sides}`),
    plus: Number(plus),
  };
}

const compiled = new Map<string, Dice>();

/** Dice named by the rules in force, whose schemas have already checked the notation. */
export function dice(notation: string): Dice {
  let found = compiled.get(notation);
  if (found === undefined) {
    found = certain(parseDice(notation));
    compiled.set(notation, found);
  }
  return found;
}

const singles: Dice[] = [];

/** One die, of any size. */
export function die(sides: number): Dice {
  singles[sides] ??= dice(`1d${sides}`);
  return singles[sides];
}

const d20s = new Map<number, Dice>();

/** A d20 with one extra die for each step of advantage (above 0) or disadvantage (below). */
export function d20With(edge: number): Dice {
  let found = d20s.get(edge);
  if (found === undefined) {
    found = dice(edge === 0 ? "1d20" : `${Math.abs(edge) + 1}d20${edge > 0 ? "kh" : "kl"}1`);
    d20s.set(edge, found);
  }
  return found;
}

/** The dice that count. A d20 has the same with advantage, with disadvantage and with neither. */
function countedIn(notation: string): string {
  const { pools, sides } = dice(notation);
  return pools.length === 1 ? `${pools[0]?.keep}d${pools[0]?.sides}` : sides.join();
}

/** Whether the faces of one throw can stand for those of another. */
export const areSameDice = (a: string, b: string) => countedIn(a) === countedIn(b);
