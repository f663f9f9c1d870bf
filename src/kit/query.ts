import type { z } from "zod";
import { isRefusal, type Result, refuse } from "../base/result";
import { readInput } from "../base/schemas";
import type { GameTypes, Group } from "../world/state";
import type { Answers, Questions } from "./page-data";
import type { Game, Query } from "./ruleset";

export function query<T extends GameTypes, About extends keyof Questions>(
  about: About,
  schema: z.ZodType<Questions[About]["read"]>,
  answering: (game: Game<T>, group: Group<T>, input: Questions[About]["read"]) => Result<Answers[About]>,
): Query<T> {
  return {
    about,
    answer(game, group, question) {
      const input = readInput(schema, question);
      const found = isRefusal(input) ? input : answering(game, group, input);
      if (isRefusal(found)) return found;
      const answers: Partial<Answers> = {};
      answers[about] = found;
      return answers;
    },
  };
}

/** Puts a page's question to the query that it is `about`. */
export function answerTo(game: Game, group: Group, question: { about: string }) {
  const found = game.ruleset.queries?.find(({ about }) => about === question.about);
  return (
    found?.answer(game, group, question) ?? refuse(`${game.ruleset.name} has no query "${question.about}".`)
  );
}
