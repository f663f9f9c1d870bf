import { follow } from "./gm-routes.js";

/** Asks for a seat under the players' link and follows it, as a phone does. The GM has yet to let it in. */
export async function knock(link, character) {
  let key;
  async function post(route, body) {
    const answer = await fetch(`${link}seat/${route}`, {
      method: "POST",
      headers: { authorization: `Seat ${key}`, "content-type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: answer.status, ...(await answer.json()) };
  }
  const knocked = await post("knock", { character });
  if (knocked.refused) return knocked;
  key = knocked.key;
  const reconnect = () => follow(`${link}seat/stream`, `seat.${key}`);
  const say = (message) => post("say", { character, ...message });
  return Object.assign(await reconnect(), { post, say, reconnect });
}
