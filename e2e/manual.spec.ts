import { expect } from "@playwright/test";
import { openStep, openTool, proposalPanel, propose, test, visit } from "./app";

test("the manual opens at the screen's page, over a half-typed form, and has the words of a step's ruling", async ({
  page,
  app,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.openExample(page, "ashfall");
  const manual = page.getByRole("dialog", { name: "Manual" });
  const heading = (name) => manual.getByRole("heading", { name, exact: true });

  await propose(page);
  const step = await openStep(page, "Navigate");
  await step.getByRole("button", { name: "Ruling: Getting lost" }).click();
  const words = await step.getByTestId("ruling").getByRole("paragraph").nth(1).innerText();
  expect(words).toContain("Only one result applies");
  expect(fetched.filter((url) => url.includes("/reader-"))).toEqual([]);

  await page.getByRole("button", { name: "Manual" }).click();
  await expect(heading("A turn")).toBeInViewport();
  await manual.getByLabel("Search the manual").fill("one result applies");
  await manual.getByRole("link", { name: /^Ashfall: rulings Getting lost/ }).click();
  await expect(manual.getByText(words)).toBeInViewport();
  await page.goBack();
  await expect(heading("A turn")).toBeInViewport();
  // Esc would discard the proposal, were it not the manual's.
  await page.keyboard.press("Escape");
  await expect(manual).toBeHidden();
  await expect(proposalPanel(page)).toBeVisible();

  await visit(page, "Rules");
  await page.getByLabel("Find a rule").fill("one result applies");
  await page.getByRole("button", { name: "Ruling: Getting lost" }).first().click();
  await expect(page.getByTestId("ruling")).toContainText(words);

  await visit(page, "Plan");
  const address = page.url();
  await openTool(page, "Note");
  await page.keyboard.type("Half a");
  await page.keyboard.press("F1");
  await expect(heading("The planner")).toBeInViewport();
  await expect(manual.getByRole("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await page.keyboard.press("Escape");
  await expect(manual).toBeHidden();
  await page.keyboard.type(" thought");
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue("Half a thought");
  expect(page.url()).toBe(address);
  expect(
    fetched.filter((url) => url.startsWith("http") && new URL(url).origin !== new URL(address).origin),
  ).toEqual([]);
});
