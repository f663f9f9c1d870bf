import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { gmPage, ordersPanel, proposalPanel, propose, test, visit } from "./app";
import { finishTurn, press, rollCard, rollReal, takeSeat, turnTo } from "./phones";

const MARKUP = '<img src=x onerror="alert(1)">';

test("a GM, a TV and three phones play a day, and plan a week by code", async ({
  app,
  page,
  browser,
}, info) => {
  const { file, links } = await app.openExample(page, "ashfall");
  const tv = await page.context().newPage();
  await tv.goto(links.Players);
  await page.bringToFront();
  const mara = await takeSeat(browser, page, links.Players, "Mara");
  const joss = await takeSeat(browser, page, links.Players, "Joss");
  const teke = await takeSeat(browser, page, links.Players, "Teke");

  await test.step("they pick jobs, and agree on a pace", async () => {
    await press(joss, /^Carry the Load/);
    await press(teke, /^Forage/);
    await expect(mara.getByRole("button", { name: /^Forage/ })).toContainText("Teke has this");
    await joss.getByText("Suggest something").click();
    await press(joss, "Pace: Cautious");
    await press(mara, "Agree to Cautious");
    await press(mara, "Ready");
    const fromSeats = page.getByRole("region", { name: "From the players" });
    await expect(fromSeats).toContainText("Mara ready");
    await expect(fromSeats).toContainText("Joss and Mara suggest Cautious");
    await press(page, "Take up Cautious");
  });

  await test.step("the navigator rolls, and the turn takes the jobs with it", async () => {
    await propose(page);
    await expect(rollCard(mara)).toContainText("Navigate");
    await rollReal(mara, 19);
    await expect(proposalPanel(page)).toContainText("Mara's phone");
    await finishTurn(page);
    await expect(tv.getByRole("banner")).toContainText("Segment 2");
    await expect(ordersPanel(page).getByLabel("Joss")).toHaveValue("carry-the-load");
  });

  await test.step("saves are asked at once, with a phone asleep and a restart in the middle", async () => {
    await propose(page);
    await finishTurn(page);
    await teke.goto("about:blank");
    await expect(page.getByRole("region", { name: "From the players" })).toContainText("Teke asleep");
    await press(page, "Forced march");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^(Propose|Forced march)/ })
      .click();
    for (const phone of [mara, joss]) await expect(rollCard(phone)).toContainText(/forced march/i);
    await expect(proposalPanel(page)).toContainText("their phone is asleep");
    await Promise.all([
      rollReal(mara, 17),
      rollCard(joss).getByRole("button", { name: "Roll", exact: true }).click(),
    ]);
    for (const name of ["Mara", "Joss"]) await expect(proposalPanel(page)).toContainText(`${name}'s phone`);
    // The GM is shown an answer before it is saved, and a phone only after.
    for (const phone of [mara, joss])
      await expect(phone.getByRole("list", { name: "Your rolls" })).toBeVisible();

    await app.kill();
    await expect(mara.getByText("Reconnecting…")).toBeVisible();
    await app.serve(file);
    await expect(mara.getByText("Reconnecting…")).toBeHidden();
    await joss.reload();
    await expect(joss.getByRole("list", { name: "Your rolls" })).toContainText("Wayworn rolled");
    await expect(mara.getByRole("list", { name: "Your rolls" })).toContainText("You rolled 17");
    await finishTurn(page);
  });

  await test.step("the night passes, and the sleeper wakes in their seat", async () => {
    await propose(page);
    await finishTurn(page);
    await teke.goto(links.Players);
    for (const screen of [tv, teke]) await expect(screen.getByRole("banner")).toContainText("2 Thaw");
    await expect(teke.getByRole("button", { name: /^Forage/ })).toHaveAttribute("aria-pressed", "true");
    await expect(rollCard(teke)).toBeHidden();
  });

  await test.step("a note stays text, and no page scrolls sideways", async () => {
    await turnTo(teke, "Story");
    await teke.getByLabel("A note for the party").fill(MARKUP + "w".repeat(200));
    await teke.keyboard.press("Enter");
    await turnTo(mara, "Story");
    await expect(mara.getByRole("region", { name: "Story" })).toContainText(`Teke: ${MARKUP}`);
    const wide = (parts: Element[]) => parts.filter((part) => part.scrollWidth > part.clientWidth).length;
    expect(await teke.locator("html, [data-shown]").evaluateAll(wide)).toBe(0);
    const { violations } = await new AxeBuilder({ page: joss }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  });

  await test.step("back in town, they plan a week on a page that needs no network", async () => {
    const posted = info.outputPath("posted.html");
    const { act } = await gmPage(links.GM);
    const home = { at: "Lantern Ford", believed: "Lantern Ford", reason: "They went home" };
    await act({ act: "do", call: { name: "correct-group", input: home } });
    await visit(page, "Players");
    const saving = page.waitForEvent("download");
    await press(page, "Download the players' page");
    await (await saving).saveAs(posted);

    await joss.context().setOffline(true);
    // As on a phone that gives a file from a chat no storage.
    await joss.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
    await joss.goto(pathToFileURL(posted).href);
    await joss.getByRole("region", { name: "Map" }).tap();
    await expect(joss.getByRole("heading", { name: "Lantern Ford", exact: true })).toBeVisible();
    await turnTo(joss, "Story");
    await expect(joss.getByRole("region", { name: "Journal" })).toContainText(`Teke: ${MARKUP}`);
    await turnTo(joss, "Downtime");
    const downtime = joss.getByRole("region", { name: "Downtime" });
    const chat = [];
    for (const [name, activity] of [
      ["Joss", /^Work for Credits/],
      ["Wren", /^Earn Capital/],
    ] as const) {
      await downtime.getByRole("button", { name }).click();
      await press(joss, "Add an activity");
      await press(joss, activity);
      await downtime.getByLabel("Days").fill("3");
      await expect(downtime).toContainText("3 of 5 days");
      await press(joss, "Copy the code");
      await expect(downtime.getByRole("button", { name: "Copied" })).toBeVisible();
      chat.push(`19:04 ${await joss.evaluate(() => String(getSelection()))} see you Friday`);
    }

    await visit(page, "Home");
    const plans = page.getByRole("region", { name: "Players' plans" });
    await plans.getByText("Let players plan by code").click();
    await plans.getByLabel("Players' codes").fill([...chat, chat[0].slice(0, 45)].join("\n"));
    await press(page, "Read the codes");
    await expect(plans).toContainText("The grid has what Joss and Wren planned.");
    await expect(plans).toContainText("is damaged or cut short");
    await press(page, "Play the week");
    await proposalPanel(page).getByRole("button", { name: "Roll the rest for me" }).click();
    for (const title of ["Work for Credits", "Earn Salvage"])
      await expect(proposalPanel(page)).toContainText(title);
  });
});

test("a player's item and downtime wait for the GM, and never take the keys", async ({
  app,
  page,
  browser,
}) => {
  const { links } = await app.openExample(page, "ashfall");
  const mara = await takeSeat(browser, page, links.Players, "Mara");
  const job = ordersPanel(page).getByLabel("Teke");
  await job.focus();
  await turnTo(mara, "Mara");
  await press(mara, "Hand over Tarp");
  await press(mara, "To Wren");
  await expect(page.getByRole("complementary", { name: "Players ask" })).toContainText("hand Tarp to Wren");
  await expect(job).toBeFocused();
  await press(page, /^Allow Mara to hand Tarp/);
  await expect(mara.getByRole("button", { name: "Use Tarp" })).toBeHidden();

  await turnTo(mara, "Now");
  await press(mara, "Add an activity");
  await press(mara, /^Work for Credits/);
  await expect(mara.getByRole("article", { name: "Work for Credits" })).toContainText("credits a day");
  await press(mara, "Send your plan");
  await visit(page, "Home");
  await expect(page.getByRole("region", { name: "Players' plans" })).toContainText("It will be played");
  await press(page, "Play the week");
  await expect(proposalPanel(page)).toContainText("Work for Credits");
});
