import { count, figure } from "../../../base/words";
import { effectText } from "../characters/events";
import type { Rules } from "../procedure";
import type { Hindrance } from "../procedure/forms";
import type { WeatherKind } from "../procedure/time";
import { turnOf } from "../procedure/turn-words";

function hindranceLines({ speed, harder, halts, noRecovery }: Hindrance): string[] {
  const lines = [
    halts && "Nobody can travel.",
    speed !== 1 && `Speed ×${figure(speed)}.`,
    harder !== 0 && `Travel is ${count(Math.abs(harder), "step")} ${harder > 0 ? "harder" : "easier"}.`,
    noRecovery && "Nobody heals or recovers.",
  ];
  return lines.flatMap((line) => line || []);
}

/** What a kind of weather does, in sentences. */
export function weatherLines(
  rules: Rules,
  { hindrance, effect, everyTurn, sail, thirst, harsh, blinding }: WeatherKind,
): string[] {
  const cost =
    effect && [effect, effect.or].flatMap((each) => (each ? effectText(rules, each) : [])).join(", or ");
  const lines = [
    cost && `${everyTurn ? `Each ${turnOf(rules)} of travel` : "Travel"} costs ${cost}.`,
    sail !== 1 && `Speed under sail ×${figure(sail)}.`,
    thirst !== 1 && `Thirst ×${figure(thirst)}.`,
    harsh && "A night in it needs shelter.",
    blinding && "It hides the country round them.",
  ];
  return [
    ...(hindrance === undefined ? [] : hindranceLines(hindrance)),
    ...lines.flatMap((line) => line || []),
  ];
}

/** Whether it is worth stopping the game for. */
export const troubles = ({ hindrance, effect, harsh }: WeatherKind) =>
  hindrance !== undefined || effect !== undefined || harsh;
