import type { z } from "zod";
import type { Refusal } from "../base/result";

// What a game's own screens are sent travels by routes that all games share. So each game adds its types to these two
// lists, with `declare module`, and what it sends is filed under the same name. The compiler then checks both ends.

/** What each game's `panel` gives, by the game's id. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface PanelData {}

/** Each game's queries, by a name such as "ashfall/shop". */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface Questions {}

/** An entry of `Questions`, from the schema of its input and the function that answers it. */
export interface Question<Input extends z.ZodType, Answering extends (...given: never[]) => unknown> {
  asked: z.input<Input>;
  read: z.output<Input>;
  answer: Exclude<ReturnType<Answering>, Refusal>;
}

export type Answers = { [About in keyof Questions]: Questions[About]["answer"] };
