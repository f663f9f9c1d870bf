import { once } from "node:events";
import { knock } from "../../scripts/phone.js";
import { seatView } from "../app/seats/seat-view";
import { seatingSchema } from "../app/seats/seating";
import { served } from "./served";

/** Resolves once all that the server has sent down a stream so far has arrived. */
async function settle({ socket }) {
  socket.ping();
  await once(socket, "pong");
}

/** A rule set's example behind a server, with the GM's page open and the first few characters on phones. */
export async function seatedTable(ruleset: string, players = 2, preset?: string, patience?: number) {
  const server = await served({ ruleset, preset, example: true }, undefined, patience);
  const page = await server.openPage();
  const link = server.origin + server.path();
  const everyone = Object.values(server.campaign.game.state.characters);
  const rule = (ruling) => server.gm("seats", { ruling });

  /** What the GM is shown of the seats. */
  async function side() {
    await settle(page);
    return page.view.sharing.seats;
  }

  async function seat({ id, name }) {
    const phone = await knock(link, name);
    const { id: seat } = (await side()).seats.at(-1);
    await rule({ type: "admit", seat });
    const seen = () => settle(phone).then(() => phone.view);
    const me = async () => (await seen()).characters[0];
    /** Says something about the turn that the phone shows. */
    const intend = async (message) => phone.say({ turn: (await me()).turn, ...message });
    return Object.assign(phone, { id, name, seat, seen, me, intend });
  }

  const phones = [];
  for (const who of everyone.slice(0, players)) phones.push(await seat(who));
  return { ...server, page, link, everyone, phones, rule, side, seat, act: (act) => server.gm("act", act) };
}

/** All that the seats of some characters are sent, each seat having one. */
export function sentToSeats(campaign, characters: string[]): string {
  const views = characters.map((id) => seatView(campaign, seatingSchema.parse({}), { characters: [id] }));
  return JSON.stringify(views, null, 1);
}
