import sharp from "sharp";
import { expect, test } from "vitest";
import { LARGEST_CAMPAIGN } from "../../formats/limits";
import { TREK } from "../../testing/home";
import { GM_KEY, served } from "../../testing/served";

test("Begin, Delete and Bring back each do one thing, however often they are sent", async () => {
  const { gm, campaigns } = await served({ ...TREK, name: "First" });
  const thrice = async (...request) => [
    ...(await Promise.all([gm(...request), gm(...request)])),
    await gm(...request),
  ];

  expect((await gm("campaigns.create", { ruleset: "chess", once: "a visit" })).refused).toMatch(
    /no rule set/,
  );
  expect(await thrice("campaigns.create", { ...TREK, once: "a visit" })).toEqual(
    Array(3).fill({ id: "trek" }),
  );
  expect(await gm("campaigns.create", { ...TREK, once: "another visit" })).toEqual({ id: "trek-2" });

  expect(await thrice("campaigns.delete", { id: "trek" })).toEqual(Array(3).fill(undefined));
  expect(campaigns.ids()).toEqual(["first", "trek-2"]);
  const [{ id }] = (await campaigns.list()).deleted;
  expect(await thrice("campaigns.bringBack", { id })).toEqual(Array(3).fill(undefined));
  expect(campaigns.ids()).toEqual(["first", "trek-2", "trek"]);
});

test("Begin from a picture makes one campaign, with the picture in it", async () => {
  const { gm, campaigns } = await served({ ...TREK, name: "First" });
  const png = await sharp({ create: { width: 400, height: 300, channels: 3, background: "tan" } })
    .png()
    .toBuffer();
  const { upload } = await gm("upload", png);
  const begin = () =>
    gm("imports.begin", {
      upload,
      fileName: "map.png",
      choices: {},
      ruleset: "polemic",
      name: "Drawn",
      once: "a visit",
    });
  expect(await Promise.all([begin(), begin()])).toEqual([{ id: "drawn" }, { id: "drawn" }]);
  const { store, game } = campaigns.open("drawn");
  expect(store.picture(game.state.map.picture.id)).toBeInstanceOf(Uint8Array);
});

test("input that does not fit a route is refused in plain words, as is a campaign that is not there", async () => {
  const { gm } = await served(TREK);
  expect(await gm("campaigns.create", {})).toEqual({ refused: '"ruleset" is needed.' });
  expect(await gm("search", { id: "none", text: "" })).toEqual({ refused: "There is no such campaign." });
  const empty = { ...(await gm("upload", new Uint8Array())), fileName: "key.csv", choices: {} };
  expect((await gm("imports.into", empty)).refused).toMatch(/^key\.csv: .*empty/);
});

test("an upload past the limit is refused before it is read", async () => {
  const { app } = await served(TREK);
  const headers = {
    authorization: `Bearer ${GM_KEY}`,
    "content-type": "application/octet-stream",
    "content-length": LARGEST_CAMPAIGN + 1,
  };
  const answer = await app.inject({ method: "POST", url: "/api/upload", headers });
  expect([answer.statusCode, answer.json().refused]).toEqual([413, "Request body is too large."]);
});
