import { knock } from "../scripts/phone.js";
import { plannerOf } from "./support.js";

// The longest things that a GM can ask for in play, for the long-work benchmark. `before` is not timed.

const give = ({ act }, name, input) => act({ act: "do", call: { name, input } });
const propose = ({ act }, name, input, overrule) => act({ act: "propose", call: { name, input, overrule } });
const groupsOf = ({ view }) => view.loaded.screen.groups;
const unlessNoWay = (error) => (/no way/.test(error.message) ? undefined : Promise.reject(error));

async function played(page, ...call) {
  const { proposal } = await propose(page, ...call);
  await page.act({ act: "accept", proposal: proposal.id });
}

/** A square of hexes, by its first corner. */
const square = (column, row, side) =>
  Array.from({ length: side * side }, (_, at) => `${column + (at % side)}.${row + Math.floor(at / side)}`);

/** Sends each group to dry land in a corner of the map. */
export async function sendFar(page, side) {
  for (const [at, { id: group }] of groupsOf(page).entries()) {
    const [across, down] = [at % 2 === 0, at % 4 < 2];
    for (let inland = 10 + at, bound; bound === undefined; inland += 10) {
      const destination = [across, down].map((near) => (near ? inland : side - inland)).join(".");
      bound = await give(page, "orders", { group, destination }).catch(unlessNoWay);
    }
  }
}

/** Gives every character's player a phone. */
async function seatEveryone(page, { Players }) {
  const phones = [];
  for (const { name } of groupsOf(page).flatMap(({ members }) => members)) {
    const phone = await knock(Players, name);
    const seat = () => page.view.sharing.seats.seats.find(({ asks }) => asks === name);
    await page.until(seat);
    await page.call("seats", { ruling: { type: "admit", seat: seat().id } });
    phones.push(phone);
  }
  return phones;
}

export function playRequests(side) {
  const middle = side >> 1;
  const corners = [`10.10`, `${side - 10}.10`, `${side - 10}.${side - 10}`, `10.${side - 10}`];
  const reason = "A gate";
  return [
    {
      title: "Move a group, or give it its bearings",
      async work(page) {
        await give(page, "correct-group", { group: "1", believed: `${side - 60}.${side - 60}`, reason });
        await give(page, "find-bearings", { group: "1" });
        await give(page, "correct-group", { group: "1", at: `${side - 60}.${side - 60}`, reason });
      },
    },
    {
      title: "Paint one hex",
      work: (page) => give(page, "paint", { hexes: [`${middle}.${middle + 9}`], terrain: "water" }),
    },
    {
      title: "Cut every group off",
      work(page) {
        const [near, far] = [side >> 3, side - (side >> 3)];
        const along = Array.from({ length: far - near + 1 }, (_, at) => near + at);
        const hexes = along.flatMap((at) =>
          [near, far].flatMap((edge) => [`${at}.${edge}`, `${edge}.${at}`]),
        );
        return give(page, "paint", { hexes, terrain: "water" });
      },
    },
    {
      title: "Draw a road across the map",
      work: (page) => give(page, "draw-way", { hexes: corners }),
    },
    {
      title: "Fill half the map, and undo it",
      async before(page) {
        await give(page, "resize-map", { east: -(side >> 2), discard: true });
        await give(page, "resize-map", { east: side >> 2 });
      },
      async work(page) {
        await give(page, "paint", { hexes: [`${side - 2}.2`], fill: true, terrain: "woodland" });
        await page.act({ act: "undo" });
      },
    },
    {
      title: "Set the features of 50,000 hexes",
      work: (page) => give(page, "key-features", { hexes: square(2, 2, 223), features: { bleak: true } }),
    },
    {
      title: "Reveal 10,000 hexes to everyone",
      work: (page) => give(page, "reveal", { hexes: square(2, 2, 100), everyone: true }),
    },
    {
      title: "Roll every site again",
      work: (page) => give(page, "roll-site-again", { hex: `${middle}.${middle}`, rings: 999 }),
    },
    {
      title: "Send a caravan round the map",
      work: (page) => give(page, "add-band", { name: "Salters", stops: corners }).catch(unlessNoWay),
    },
    { title: "Travel in one go", work: (page) => played(page, "one-go") },
    {
      title: "Continue until needed",
      async work({ act }) {
        for (let press = 0; press < 5; press++) {
          const { proposal } = await act({ act: "continue", call: { name: "turn" } });
          if (proposal) await act({ act: "accept", proposal: proposal.id });
        }
      },
    },
    {
      title: "Wait for up to a year",
      async before(page) {
        for (const { id: group } of groupsOf(page).slice(1)) await give(page, "stay", { group });
      },
      work: (page) => played(page, "wait", { group: "1", hours: 24 * 366, regardless: true }),
    },
    {
      title: "A month's downtime",
      async work(page) {
        for (let left = groupsOf(page).length; left > 0; left--) {
          const { members } = groupsOf(page).find(({ id }) => id === page.view.loaded.screen.nextToAct);
          const tasks = members.map(({ name }) => ({ activity: "earn-capital", character: name, days: 30 }));
          await played(page, "downtime", { tasks, freeDays: 30 }, "They make do");
        }
      },
    },
    {
      title: "A round with everyone seated",
      before: seatEveryone,
      async work(page, _links, phones) {
        for (const _group of groupsOf(page)) {
          await propose(page, "turn");
          for (const phone of phones) {
            const { roll } = phone.view.characters[0];
            if (roll) await phone.say({ type: "roll", id: roll.id });
          }
          await page.act({ act: "discard" });
          await give(page, "turn");
        }
      },
    },
    {
      title: "Search the campaign",
      async work({ call }) {
        for (const text of ["needle", "the", "marsh"]) await call("search", { text });
      },
    },
    { title: "How far can we get?", work: (_page, { GM }) => plannerOf(GM).reach({ question: {} }) },
  ];
}
