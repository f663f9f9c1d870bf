import { once } from "node:events";
import { applyPatches } from "immer";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { RULE_SETS } from "../../rulesets";
import { served } from "../../testing/served";
import { playersViewer } from "./players-viewer";
import { openStreams } from "./streams";

/** A socket whose frames leave only when it is drained. */
function slowSocket() {
  const sent = [];
  const waiting = [];
  let view = null;
  return {
    sent,
    view: () => view,
    send(text, _options, done) {
      view = applyPatches(view, JSON.parse(text));
      sent.push(view?.pins.length ?? "blank");
      waiting.push(done);
    },
    drain: () => waiting.shift()?.(),
    on() {},
    terminate() {},
  };
}

test("a stalled phone has nothing queued for it, holds up no other, and wakes to the latest frame", async () => {
  const { campaigns, id, campaign, links, seats, streams } = await served({ ruleset: RULE_SETS[0].id });
  const [stalled, tv] = [slowSocket(), slowSocket()];
  for (const socket of [stalled, tv])
    streams.follow(playersViewer({ campaigns, links, seats, streams }, id), socket);

  for (const text of ["One", "Two", "Three"]) {
    tv.drain();
    campaign.do({ name: "pin", input: { text } });
    streams.refresh();
  }
  expect([tv.sent, stalled.sent]).toEqual([[0, 1, 2, 3], [0]]);
  stalled.drain();
  expect(stalled.sent).toEqual([0, 3]);
  links.setBlank(id, true);
  streams.refresh();
  stalled.drain();
  expect(stalled.sent).toEqual([0, 3, "blank"]);
});

test("a probe is sent back, so that a phone can tell a quiet table from a dead connection", async () => {
  const server = await served({ ruleset: RULE_SETS[0].id });
  const socket = new WebSocket(`${server.origin.replace("http", "ws")}${server.path()}stream?changes`);
  await once(socket, "message");
  socket.send("");
  expect(String((await once(socket, "message"))[0])).toBe("");
  socket.close();
});

test("a long message holds up no other screen, and what changes while it is written comes after it", async () => {
  const streams = openStreams();
  onTestFinished(streams.close);
  const mapOf = (text) => Object.fromEntries(Array.from({ length: 600 }, (_, at) => [at, text.repeat(1000)]));
  let view = { pins: [], map: mapOf("é") };
  const [gm, tv] = [slowSocket(), slowSocket()];
  streams.follow({ campaign: "c", role: "gm", outline: { map: {} }, view: () => view }, gm);
  streams.follow({ campaign: "c", role: "players", outline: {}, view: () => ({ pins: view.pins }) }, tv);
  expect([gm.sent, tv.sent]).toEqual([[], [0]]);

  view = { pins: ["One"], map: mapOf("🌲") };
  tv.drain();
  streams.refresh();
  expect([gm.sent, tv.sent]).toEqual([[], [0, 1]]);
  await expect.poll(() => gm.sent).toEqual([0]);
  gm.drain();
  expect(gm.sent).toEqual([0]);
  await expect.poll(gm.view).toEqual(view);
});

test("views that are slow to make are made a slice at a time, and a screen is sent the latest", async () => {
  const streams = openStreams(0);
  onTestFinished(streams.close);
  const tv = slowSocket();
  let pins = [];
  function* prepare() {
    yield;
  }
  streams.follow({ campaign: "slow", role: "players", outline: {}, prepare, view: () => ({ pins }) }, tv);
  expect(tv.sent).toEqual([]);
  pins = ["Meanwhile"];
  await expect.poll(() => tv.sent).toEqual([1]);
});
