import { once } from "node:events";
import { applyPatches } from "immer";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { RULE_SETS } from "../../rulesets";
import { served } from "../../testing/served";
import { playersViewer } from "./players-viewer";

/** A socket whose frames leave only when it is drained. */
function slowSocket() {
  const sent = [];
  const waiting = [];
  let view = null;
  return {
    sent,
    send(text, done) {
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
