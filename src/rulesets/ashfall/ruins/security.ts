import { d20With, dice } from "../../../base/dice/notation";
import { add, type Explained, explain, set } from "../../../base/modifiers";
import { edgeFrom } from "../characters/bonus";
import { passes } from "../characters/checks";
import { modifierOf } from "../characters/figures";
import { findGear, itemName } from "../characters/gear";
import { conditionId } from "../characters/influences";
import { influencesOn } from "../characters/profile";
import { hurt, rollDamage } from "../health/damage";
import { RULINGS } from "../rulings";
import type { AshfallContext, AshfallGame, Survivor } from "../schemas";
import { RUINS } from "../sections";
import * as events from "./events";
import { damageRoll, request, type Strike } from "./harm";
import { TURRETS } from "./schemas";

/** The rows of a table, by condition, that bear on someone now. A suppressed or dormant condition has none. */
function rowsOn<Row>({ rules }: AshfallGame, who: Survivor, table: Record<string, Row>) {
  const influences = influencesOn(rules, who.sheet);
  return Object.entries(table).flatMap(([condition, row]) => {
    const held = influences.find(({ id }) => id === conditionId(condition));
    return held === undefined ? [] : { label: held.label, row };
  });
}

function defenceOf(game: AshfallGame, who: Survivor): Explained {
  const { rules } = game;
  const worn = findGear(game, [who], ({ item, stowed }) => !stowed && item in rules.armour)?.possession;
  const armour = worn && rules.armour[worn.item];
  const agility = modifierOf(game, who, "AGI");
  const nimbleness = Math.min(agility, armour?.agility ?? agility);
  const hindrances = rowsOn(game, who, rules.conditionDv).map(({ label, row }) =>
    add(label, -row.less - (row.noAgility ? Math.max(nimbleness, 0) : 0)),
  );
  return explain("DV", [
    set("Base", rules.baseDv),
    add("AGI", nimbleness),
    worn && armour && add(itemName(rules, worn), armour.dv),
    worn?.rigged && add("Jury-rigged", -rules.repairs.rigPenalty),
    ...hindrances,
  ]);
}

function fireTurret(context: AshfallContext, { ruin, victims: [who] }: Strike): void {
  if (who === undefined) return;
  const { attack, damage, dv, hp } = context.rules.turrets[ruin.turrets];
  const against = defenceOf(context, who);
  const edges = rowsOn(context, who, context.rules.attacked).map(({ label, row }) => edgeFrom(label, row));
  const bonus = explain("Attack", [add(TURRETS[ruin.turrets], attack), ...edges]);
  const { outcome } = context.check({
    ...request("turret", "The turret fires"),
    rule: `${RUINS}; ${RULINGS.turretsAttack}`,
    who,
    by: "gm",
    dice: d20With(bonus.edge),
    bonus,
    against,
    outcomes: { miss: "Miss", hit: "Hit", critical: "Critical hit" },
    judge: (total, natural) =>
      natural === 20 ? "critical" : natural > 1 && total >= against.value ? "hit" : "miss",
  });
  context.report(events.turretWoke, dv, hp);
  if (outcome === "miss") return;
  const critical = outcome === "critical";
  const notation = critical ? `${damage}+${damage}` : damage;
  rollDamage(context, who, notation, { ...request("hazard-damage", "Damage"), type: "piercing", critical });
}

function dischargeGrid(context: AshfallContext, { victims }: Strike): void {
  const { grid, gridDc: dc } = context.rules.hazardHarm;
  const damage = damageRoll(context, "The shock grid discharges", grid);
  context.report(events.gridDischarged, context.rules.hazardHarm);
  for (const who of victims) {
    const dodged = passes(context, who, "reflex", { ...request("dodge", "Reflex"), dc });
    hurt(context, who, damage, { type: "electric", share: dodged ? 0.5 : 1 });
  }
}

function soundAlarm(context: AshfallContext): void {
  const response = context.choose({
    ...request("alarm", "The alarm sounds"),
    secret: true,
    options: { patrol: "A patrol comes", ambush: "An ambush is set", exits: "The exits are blocked" },
    default: "patrol",
  });
  context.report(events.alarmSounded);
  if (response !== "patrol") return;
  const patrol = dice(context.rules.hazardHarm.patrol);
  context.roll({
    ...request("patrol", "It arrives in"),
    by: "app",
    secret: true,
    dice: patrol,
    unit: "round",
  });
}

/** A turret or a grid stays armed. A lockdown or an alarm has done all that it can. */
export function activate(context: AshfallContext, strike: Strike): void {
  const { danger, spot } = strike;
  if (danger.variant === "shock-grid") dischargeGrid(context, strike);
  else if (danger.variant === "alarm") {
    danger.cleared = true;
    soundAlarm(context);
  } else if (danger.variant === "lockdown") {
    danger.cleared = true;
    spot.barrier = "doors";
    context.report(events.lockedDown, context.rules.hazardHarm);
  } else fireTurret(context, strike);
}
