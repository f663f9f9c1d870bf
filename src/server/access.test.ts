import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { follow } from "../../scripts/gm-routes.js";
import { RULE_SETS } from "../rulesets";
import { GM_KEY, served } from "../testing/served";
import { playerLinks, playerPath } from "./player-links";
import { gmRouter } from "./routes";

const EXAMPLE = { ruleset: RULE_SETS[0].id, example: true };
const TURN = { act: "do", call: { name: "turn" } };
/** The GM's page and its scripts are the same for every campaign, and hold nothing of one. */
const PAGES = ["/*", "/campaign/*"];

/** A server, with every route that it registered. */
async function withRoutes() {
  const routes = [];
  const listen = ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) =>
      routes.push(...[method].flat().map((each) => [each, url])),
    );
  subscribe("fastify.initialization", listen);
  const server = await served(EXAMPLE).finally(() => unsubscribe("fastify.initialization", listen));
  const gmRoutes = routes
    .filter(([, url]) => !url.startsWith("/player/") && !PAGES.includes(url))
    // `fetch` will not send a TRACE, and a QUERY with no body is malformed.
    .filter(([method]) => method !== "TRACE" && method !== "QUERY")
    .map(([method, url]) => [method, url.replace(":id", server.id).replace(/:\w+|\*/g, "ping")])
    .concat(Object.keys(gmRouter._def.procedures).map((name) => ["POST", `/api/${name}`]));
  expect(gmRoutes).toContainEqual(["POST", "/api/act"]);
  expect(gmRoutes).toContainEqual(["GET", `/api/stream/${server.id}`]);
  return { ...server, routes, gmRoutes };
}

/** Turns the phones' switch on, and returns the link that the GM's page then shows. */
async function letPhonesIn({ gm, openPage }) {
  await gm("share", { lan: true });
  return (await openPage()).view.sharing.urls[0];
}

describe("the GM's routes", () => {
  test("each one refuses the player link, and no link", async () => {
    const { app, path, gmRoutes } = await withRoutes();
    const token = path().split("/")[2];
    for (const [method, url] of gmRoutes) {
      const statuses = [
        await app.inject({ method, url }),
        await app.inject({ method, url, headers: { authorization: `Bearer ${token}` } }),
        await app.inject({
          method,
          url: `${url}?key=${token}`,
          headers: { referer: `http://localhost${path()}` },
        }),
        await app.inject({ method, url: path() + url.slice(1) }),
      ].map(({ statusCode }) => statusCode);
      expect(statuses, `${method} ${url}`).toEqual([401, 401, 401, 404]);
    }
  });

  test("each one refuses another computer, even with the GM's key", async () => {
    const { app, gmRoutes } = await withRoutes();
    const headers = { authorization: `Bearer ${GM_KEY}` };
    for (const [method, url] of gmRoutes) {
      const { statusCode } = await app.inject({ method, url, headers, remoteAddress: "192.0.2.7" });
      expect(statusCode, `${method} ${url}`).toBe(403);
    }
  });

  test("the stream needs the key too, and another site's page cannot open it even with the key", async () => {
    const { origin, id, path } = await served(EXAMPLE);
    const url = `${origin}/api/stream/${id}`;
    await expect(follow(url)).rejects.toThrow("401");
    await expect(follow(url, `key.${path().split("/")[2]}`)).rejects.toThrow("401");
    const foreign = new WebSocket(url, `key.${GM_KEY}`, { origin: "http://example.test" });
    await expect(once(foreign, "open")).rejects.toThrow("403");
    expect((await follow(url, `key.${GM_KEY}`)).view.loaded.screen.day).toBe(1);
  });

  test("none exists on the listener that phones reach, and nor does the GM's page", async () => {
    const { gm, openPage, gmRoutes } = await withRoutes();
    const link = await letPhonesIn({ gm, openPage });
    expect(await (await fetch(link)).text()).toBe("The players' page");
    const pages = ["/", "/index.html", "/campaign/1", "/player/index.html"].map((url) => ["GET", url]);
    for (const [method, url] of [...gmRoutes, ...pages]) {
      const answer = await fetch(new URL(url, link), {
        method,
        headers: { authorization: `Bearer ${GM_KEY}` },
      });
      expect(answer.status, `${method} ${url}`).toBe(404);
    }
    expect(await (await fetch(`${link}..%2Findex.html`)).text()).not.toContain("The GM's page");
  });
});

describe("the players' link", () => {
  test("alone it only reads and asks for a seat, and each of its routes refuses a wrong link", async () => {
    const { app, routes } = await withRoutes();
    for (const [method, url] of routes.filter(([, each]) => each.startsWith("/player/"))) {
      if (!url.includes("/seat")) expect(["GET", "HEAD"]).toContain(method);
      expect((await app.inject({ method, url: url.replace(":token", "a".repeat(24)) })).statusCode).toBe(404);
    }
  });

  test("without a seat's key, it opens none of a seat's routes", async () => {
    const [{ routes }, { app, path }] = [await withRoutes(), await served(EXAMPLE)];
    const own = routes.filter(([, url]) => url.includes("/:token/seat") && !url.endsWith("/knock"));
    expect(own.length).toBeGreaterThan(3);
    for (const [method, url] of own) {
      const answer = await app.inject({ method, url: url.replace("/player/:token/", path()) });
      expect(answer.statusCode, `${method} ${url}`).toBe(403);
    }
  });

  test("phones are let in only while the switch is on", async () => {
    const { gm, openPage, watch } = await served(EXAMPLE);
    expect((await openPage()).view.sharing.urls).toEqual([]);
    const link = await letPhonesIn({ gm, openPage });
    const phone = await watch(link);
    expect(phone.latest().day).toBe(1);
    await Promise.all([once(phone.socket, "close"), gm("share", { lan: false })]);
    await expect(fetch(link)).rejects.toThrow();
  });

  test("on a computer with no network, the switch says so", async () => {
    const { gm } = await served(EXAMPLE, []);
    expect((await gm("share", { lan: true })).refused).toMatch(/no network/);
  });

  test("revoking it closes open screens for good, and the new link outlives a restart", async () => {
    const { app, gm, path, watch, campaigns, id } = await served(EXAMPLE);
    const [old, screen] = [path(), await watch()];
    await Promise.all([once(screen.socket, "close"), gm("share", { revoke: true })]);
    expect((await app.inject(`${old}view`)).statusCode).toBe(404);
    const restarted = playerLinks(campaigns);
    expect([old, path()].map((each) => restarted.find(each.split("/")[2]))).toEqual([undefined, id]);
  });

  test("it opens its own campaign and no other", async () => {
    const { app, path, campaigns, links } = await served(EXAMPLE);
    const other = campaigns.create({ ...EXAMPLE, name: "Other" });
    const theirs = playerPath(links.of(other));
    const nameAt = async (link) => (await app.inject(`${link}view`)).json().name;
    expect([await nameAt(path()), await nameAt(theirs)]).toEqual([RULE_SETS[0].example().name, "Other"]);
  });

  test("wrong links are limited to 30 a minute, which does not shut out the right one", async () => {
    const { app, path } = await served(EXAMPLE);
    const statuses = [];
    for (let guess = 0; guess < 32; guess++)
      statuses.push((await app.inject(`/player/${guess}/`)).statusCode);
    expect(statuses).toEqual([...Array(30).fill(404), 429, 429]);
    expect((await app.inject(path())).statusCode).toBe(200);
  });

  test("a large body or socket message is refused", async () => {
    const { gm, openPage, watch } = await served(EXAMPLE);
    const link = await letPhonesIn({ gm, openPage });
    expect((await fetch(link, { method: "POST", body: "a".repeat(2000) })).status).toBe(413);
    const { socket } = await watch(link);
    socket.send("a".repeat(2000));
    await once(socket, "close");
  });

  test("its page is under a content security policy that works over plain HTTP", async () => {
    const { app, path } = await served(EXAMPLE);
    const { headers } = await app.inject(path());
    expect(headers["content-security-policy"]).toContain("script-src 'self';");
    expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
    expect(headers["strict-transport-security"]).toBeUndefined();
    expect(headers["referrer-policy"]).toBe("no-referrer");
  });

  test("a frame is pushed for an Accept and an undo, and none for a proposal or a secret note", async () => {
    const { gm, watch, openPage } = await served(EXAMPLE);
    const screen = await watch();
    await gm("act", { act: "do", call: { name: "note", input: { text: "Hush" } } });
    const { proposal } = await (await openPage()).act({ ...TURN, act: "propose" });
    await screen.settled();
    expect(screen.frames).toHaveLength(1);
    await gm("act", { act: "accept", proposal: proposal.id });
    await expect.poll(() => screen.frames).toHaveLength(2);
    await gm("act", { act: "undo" });
    await expect.poll(() => screen.frames).toHaveLength(3);
    expect(screen.frames[2]).toBe(screen.frames[0]);
  });

  test("blank screens are sent nothing of the game until they are brought back", async () => {
    const { app, gm, path, watch, openPage } = await served(EXAMPLE);
    const screen = await watch();
    await gm("share", { blank: true });
    await gm("act", TURN);
    await screen.settled();
    expect(screen.frames.slice(1)).toEqual(["null"]);
    expect((await app.inject(`${path()}view`)).body).toBe("null");
    expect((await app.inject(`${path()}journal`)).body).toBe("[]");
    await gm("share", { blank: false });
    await expect.poll(() => screen.latest()?.period).toBe((await openPage()).view.loaded.screen.period);
  });
});
