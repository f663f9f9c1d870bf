import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** A theme changes only colours, and these are the rules that look at them. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function seriousFindings(page: Page, where: string, only?: string[]) {
  // Sending axe to the page takes longer than most runs of it, so it is sent once.
  const sent = await page.evaluate(() => "axe" in window);
  const { violations } = await new AxeBuilder({ page, axeSource: sent ? "undefined" : undefined })
    .options({ resultTypes: ["violations"], iframes: false, runOnly: only })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(
      ({ id, nodes }) =>
        `${where}: ${id} at ${nodes
          .map(({ target }) => target)
          .slice(0, 3)
          .join("; ")}`,
    );
}

/** What axe finds serious on the page as it stands, in either theme. */
export async function inBothThemes(page: Page, where: string) {
  const setTheme = (theme: string) =>
    page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
  await setTheme("light");
  const light = await seriousFindings(page, `${where}, light`);
  await setTheme("dark");
  return [...light, ...(await seriousFindings(page, `${where}, dark`, COLOUR_RULES))];
}
