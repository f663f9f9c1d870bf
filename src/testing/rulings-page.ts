import { rulingsOf } from "../kit/chapters";
import type { RuleSet } from "../kit/ruleset";

/** The manual's page of a game's rulings. `home` is the page that explains the game and gives its credit. */
export function rulingsPage(ruleset: RuleSet, home: string): string {
  const rulings = rulingsOf(ruleset);
  const chapters = [...new Set(rulings.map(({ chapter }) => chapter))];
  const blocks = [
    `<!-- Made by "npm run rulings" from the rulings.ts files in src/rulesets/${ruleset.id}. Change the words there. -->`,
    `# ${ruleset.name}: rulings`,
    `Each ruling says what the rules leave open, and then what Wayworn does. The **Rules** page has the same words, and so does a step of a proposal when you open its reasons. You can change most of the numbers on the **Rules** page, and any one result in its proposal. [${ruleset.name}](${home}) explains how the game is played, and gives its credit.`,
    ...chapters.flatMap((chapter) => [
      `## ${chapter}`,
      ...rulings
        .filter((ruling) => ruling.chapter === chapter)
        .flatMap(({ title, open, does, example }) => [
          `### ${title}`,
          `_${open}_`,
          ...does,
          ...(example === undefined ? [] : [`> **Example.** ${example}`]),
        ]),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
