import { expect, test } from "vitest";
import { routesDrawn } from "./route-drawing";

test.each([
  [0, 2],
  [0.5, 4],
])(
  "where %d of trips arrive, a route with deaths in its second hex is coloured to hex %i",
  (arrived, last) => {
    const plan = { route: "Fastest", start: { q: 0, r: 0 }, path: [1, 2, 3, 4].map((q) => ({ q, r: 0 })) };
    const { lines } = routesDrawn([plan], plan, { arrived, trouble: { "2,0": 0.5 } });
    const end = (some) => Math.max(...some.flatMap(({ hexes }) => hexes.map(({ q }) => q)));
    expect([end(lines.filter(({ ink }) => ink)), end(lines)]).toEqual([last, 4]);
  },
);
