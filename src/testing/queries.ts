import { isRefusal } from "../base/result";
import { answerTo } from "../kit/query";

/** What one of a game's queries answers, by its name within the game. */
export function askAbout(game, group, question) {
  const about = `${game.ruleset.id}/${question.about}`;
  const answers = answerTo(game, group, { ...question, about });
  return isRefusal(answers) ? answers : answers[about];
}
