import { add, advantage, disadvantage, type Explained, explain, type Modifier } from "../../core/modifiers";
import { type AshfallGame, SKILLS, type Survivor } from "./shapes";

type Attribute = keyof Survivor["sheet"]["attributes"];

export function modifierOf({ sheet }: Survivor, attribute: Attribute): number {
  return Math.floor((sheet.attributes[attribute] - 10) / 2);
}

function proficiencyBonus({ sheet }: Survivor): number {
  return 1 + Math.ceil(sheet.level / 4);
}

/** The modifier for a table entry that gives advantage, disadvantage or neither. */
export function edgeFrom(label: string, edge: "advantage" | "plain" | "disadvantage"): Modifier | false {
  return edge !== "plain" && (edge === "advantage" ? advantage(label) : disadvantage(label));
}

export function checkBonus(
  { rules }: AshfallGame,
  character: Survivor,
  attribute: Attribute,
  skill: keyof typeof SKILLS,
  situation: readonly (Modifier | false)[] = [],
): Explained {
  const { skills, exhaustion } = character.sheet;
  return explain("Bonus", [
    add(attribute, modifierOf(character, attribute)),
    skills.includes(skill) && add(SKILLS[skill], proficiencyBonus(character)),
    exhaustion >= rules.exhaustion.checksFrom &&
      disadvantage(`Exhaustion ${exhaustion}`, "Conditions: Exhaustion Levels"),
    ...situation,
  ]);
}

/** Ruling: meeting the DC succeeds, and a natural 20 or 1 decides a check in its mildest band. */
export function marginOf(total: number, natural: number, dc: number): number {
  if (natural === 20) return Math.max(total - dc, 0);
  if (natural === 1) return Math.min(total - dc, -1);
  return total - dc;
}
