import { type Browser, expect, type Page } from "@playwright/test";
import { ordersPanel, proposalPanel, saved } from "./app";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
export const rollCard = (phone: Page) => phone.getByRole("article", { name: "Your roll" });
export const turnTo = (phone: Page, name: string) =>
  phone.getByRole("navigation").getByRole("button", { name }).click();

export async function takeSeat(browser: Browser, gm: Page, link: string, name: string) {
  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(link);
  await press(phone, "Take a seat");
  await press(phone, name);
  await press(gm, `Let in ${name}`);
  await expect(phone.getByRole("heading", { name: /^What will you( all)? do/ })).toBeVisible();
  return phone;
}

export async function rollReal(phone: Page, face: number) {
  await press(phone, /^I rolled/);
  for (const die of await rollCard(phone).getByRole("textbox").all()) await die.fill(String(face));
  await press(phone, "Send");
}

/** The GM rolls whatever is left and accepts, again if a player's answer had only just come. */
export async function finishTurn(gm: Page) {
  await expect(async () => {
    await saved(gm);
    const next = proposalPanel(gm).getByRole("button", { name: /^Roll (it|the rest) for me|^Accept/ });
    if (await proposalPanel(gm).isVisible()) await next.first().click({ timeout: 1000 });
    await expect(ordersPanel(gm)).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
}
