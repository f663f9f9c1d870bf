import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { RULE_SETS } from "../dist/index.js";
import { gmPage } from "../scripts/gm-routes.js";
import { knock } from "../scripts/phone.js";
import { percentile, serve, startServer, wayworn } from "./support.js";

const SEATS = 50;
const ANSWERS = 40;
const WARM_UP = 15;
const TARGET = 2;

/** Resolves to the time at which a socket has read and parsed a message that holds some text. */
function arrival(socket, text) {
  return new Promise((resolve) => {
    socket.on("message", function look(data) {
      if (!JSON.stringify(JSON.parse(data)).includes(text)) return;
      socket.off("message", look);
      resolve(performance.now());
    });
  });
}

/** Waits until all that was sent to some streams has come. */
const settle = (streams) =>
  Promise.all(streams.map(({ socket }) => Promise.all([once(socket, "pong"), socket.ping()])));

async function seatEveryone(gm, link) {
  const members = () => gm.view.loaded.screen.groups[0].members;
  while (members().length < SEATS)
    await gm.act({
      act: "do",
      call: { name: "add-character", input: { name: `Porter ${members().length}` } },
    });
  const phones = [];
  for (const { name } of members()) {
    phones.push(await knock(link, name));
    await settle([gm]);
    await gm.call("seats", { ruling: { type: "admit", seat: gm.view.sharing.seats.seats.at(-1).id } });
  }
  return phones;
}

/** Proposes something that asks a phone for a roll, and returns that phone. */
async function ask(gm, phones) {
  for (const name of ["forage", "work", "turn"]) {
    await gm.act({ act: "propose", call: { name } });
    await settle(phones);
    const asked = phones.find(({ view }) => view.characters[0].roll);
    if (asked) return asked;
  }
  throw new Error("No phone was asked for a roll.");
}

async function measure(ruleset, relay) {
  const file = `${ruleset}.wayworn`;
  // The bare procedure of "Your own game" has no roll for a player.
  const preset = ruleset === "custom" ? ["--preset", "srd-5-2"] : [];
  wayworn("new", file, "--ruleset", ruleset, ...preset, "--example", "--seed", "bench");
  const { links, stop } = await serve(file);
  const gm = await gmPage(links.GM);
  const phones = await seatEveryone(gm, links.Players);

  const [{ jobs, turn }] = phones[0].view.characters;
  const job = jobs.findLast(({ bonus, barred }) => bonus && !barred);
  if (job) await phones[0].say({ type: "job", job: job.id, turn });
  await gm.act({ act: "do", call: { name: "orders" } });

  const rounds = [];
  for (let round = 0; round < WARM_UP + ANSWERS; round++) {
    const phone = await ask(gm, phones);
    const { roll, name } = phone.view.characters[0];
    const answer = { type: "roll", id: roll.id, typed: roll.sides };

    const relayed = arrival(relay.gm, roll.id);
    const posted = performance.now();
    await fetch(relay.link, { method: "POST", body: JSON.stringify(answer) });
    const bare = (await relayed) - posted;
    await settle(relay.seats);

    const arrivals = [`from ${name}'s phone`, '"proposal"'].map((text) => arrival(gm.socket, text));
    const start = performance.now();
    const { refused } = await phone.say(answer);
    if (refused) throw new Error(refused);
    const [shown, worked] = (await Promise.all(arrivals)).map((at) => at - start);
    rounds.push({ bare, shown, worked });
    await gm.act({ act: "discard" });
  }
  await stop();

  const median = (key) =>
    percentile(
      rounds.slice(WARM_UP).map((round) => round[key]),
      0.5,
    );
  const rounded = (value) => Number(value.toFixed(2));
  return {
    "answer shown ms": rounded(median("shown")),
    "bare relay ms": rounded(median("bare")),
    "× bare relay": rounded(median("shown") / median("bare")),
    "proposal run again ms": rounded(median("worked")),
  };
}

const bare = await startServer(fileURLToPath(new URL("bare-relay.js", import.meta.url)));
const sockets = [];
// The GM's socket is opened first, so the relay serves it first.
while (sockets.length <= SEATS) {
  sockets.push(new WebSocket(bare.links.Relay.replace("http", "ws")));
  await once(sockets.at(-1), "message");
}
const relay = {
  link: bare.links.Relay,
  gm: sockets[0],
  seats: sockets.slice(1).map((socket) => ({ socket })),
};
const results = {};
for (const { id: ruleset } of RULE_SETS) results[ruleset] = await measure(ruleset, relay);
await bare.stop();

console.log(
  `A roll from one of ${SEATS} seats reaching the GM's page, over ${ANSWERS} answers. The target is ${TARGET} times.`,
);
console.table(results);
