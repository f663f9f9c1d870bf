import { anyOf, count, figure, listed, signed } from "../../../base/words";
import { nameOfNumber } from "../characters/numbers";
import type { Rules } from "../procedure";
import type { Goods, Job, Need, Track } from "../procedure/party";
import { numbersAskedFor } from "../procedure/references";
import { turnsText } from "../procedure/turn-words";
import { given, hindranceText, nameIn, rollText, sentences, tollText } from "./forms";

/** The most that a night can be set to heal, which stands for all of it. */
const ALL_HP = 9999;

const suppliesText = (rules: Rules, ids: readonly string[]) =>
  anyOf(ids.map((id) => nameIn(rules.supplies, id).toLowerCase())) || "supplies";

export function jobSentence(rules: Rules, { turns, roll, yields, explores, risky, ask }: Job): string {
  const [least, ...more] = yields?.dice ?? [];
  const dice = `${least}${more.length > 0 ? ` to ${more.at(-1)}` : ""}${yields && yields.times > 1 ? ` ×${yields.times}` : ""}`;
  const usage = yields?.supplies.every((id) => rules.supplies[id]?.usageDie);
  const gives = given([
    yields && `finds ${usage ? "a die size of" : dice} ${suppliesText(rules, yields.supplies)}`,
    explores && "reveals what is in the hex",
    ask && "is yours to settle",
    risky && "brings an extra event roll",
  ]);
  return sentences(
    turns === 0 ? "it is done on the move" : `it takes ${turnsText(rules, turns)}`,
    roll && `roll ${rollText(rules, roll)}`,
    gives.length > 0 && `it ${listed(gives)}`,
  );
}

function wantText(rules: Rules, { kind, supplies, amount, animals }: Need): string {
  const everyone = animals ? "everyone, animals too," : "everyone";
  const goods = rules.supplies[supplies[0] ?? ""];
  if (kind === "sleep") return `${everyone} needs a night's sleep`;
  if (kind === "rest-day") return `${everyone} needs days of rest`;
  if (kind === "shelter")
    return `a night of harsh weather needs shelter${supplies.length > 0 ? ` or ${suppliesText(rules, supplies)}` : ""}`;
  return goods?.usageDie
    ? `each day, roll the usage die for ${goods.name.toLowerCase()}, which shrinks on ${shrinksOn(goods)}`
    : `each day, ${everyone} takes ${figure(amount)} from the ${suppliesText(rules, supplies)}`;
}

const shrinksOn = ({ dropsOn }: Goods) => (dropsOn > 2 ? `1 to ${dropsOn}` : dropsOn === 2 ? "1 or 2" : "1");

export function needSentence(rules: Rules, need: Need): string {
  const { kind, found, enough, scant, toll, hindrance } = need;
  const lasting = hindrance && hindranceText(hindrance);
  const supply = kind === "supply";
  return sentences(
    wantText(rules, need),
    supply && found && "it is free by fresh water",
    supply && enough < 1 && `${enough === 0.5 ? "half" : `${figure(enough * 100)}%`} will do`,
    supply && scant && `too little costs ${tollText(rules, scant, "day")}`,
    `${kind === "rest-day" ? "travelling without one" : "going without"} costs ${tollText(rules, toll, "day")}`,
    lasting && `meanwhile, ${lasting}`,
  );
}

export function trackSentence(rules: Rules, track: Track): string {
  const { most, mostNumber, rolls, speed, end, beyond, save, recovers } = track;
  const last = mostNumber === undefined ? most : `their ${nameOfNumber(rules, mostNumber)}`;
  const each = given([
    rolls !== 0 && `${signed(rolls)} to rolls`,
    speed !== 0 && `${signed(speed)} to speed`,
  ]);
  const ends = {
    nothing: "it goes no higher",
    death: "they die",
    save: `they roll ${save ? rollText(rules, save) : "a save"}, or die`,
    ask: "you say what happens",
  };
  const all = mostNumber === undefined && recovers >= most;
  return sentences(
    each.length > 0 && `each level is ${listed(each)}`,
    `${beyond ? "past" : "at"} ${last}, ${ends[end]}`,
    recovers === 0
      ? "sleep removes none"
      : `a night's sleep removes ${all ? "it all" : count(recovers, "level")}`,
  );
}

export function healingSentence(rules: Rules): string {
  const { night, settlement, number } = rules.healing;
  const heals = (hp: number) =>
    hp >= ALL_HP
      ? "all HP"
      : `${given([hp > 0 && String(hp), number && `their ${nameOfNumber(rules, number)} in`]).join(" + ") || "no"} HP`;
  return sentences(
    `a night's sleep heals ${heals(night)}${settlement === night ? "" : `, or ${heals(settlement)} in a settlement`}`,
  );
}

export function supplySentence(goods: Goods): string {
  return sentences(
    goods.usageDie ? `it is a usage die, which shrinks on ${shrinksOn(goods)}` : "it is counted",
    goods.keeps !== undefined && `it spoils in ${count(goods.keeps, "day")}`,
  );
}

export function sheetSentence(rules: Rules): string {
  return sentences(
    `a character has ${listed(["a name", "HP", "a speed", ...numbersAskedFor(rules).map(({ name }) => name)])}`,
  );
}
