import assert from "node:assert";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import { findPath, seeded } from "../dist/index.js";
import { race } from "./support.js";

const SIDE = 200;
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const random = seeded("bench");
const costs = Uint8Array.from({ length: SIDE * SIDE }, () => 1 + (random() % 4));
const onMap = (q, r) => q >= 0 && r >= 0 && q < SIDE && r < SIDE;
const distance = (a, b) =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

// Building the peer's graph is not timed.
const graph = createGraph();
for (let id = 0; id < costs.length; id++) graph.addNode(id, { q: id % SIDE, r: Math.floor(id / SIDE) });
graph.forEachNode(({ id, data: { q, r } }) => {
  for (const [across, down] of STEPS)
    if (onMap(q + across, r + down)) graph.addLink(id, id + down * SIDE + across);
});
const peer = ngraph.aStar(graph, {
  oriented: true,
  distance: (_from, _to, link) => costs[link.toId],
  heuristic: (a, b) => distance(a.data, b.data),
});

const stepCost = (_from, _direction, { q, r }) =>
  onMap(q, r) ? costs[r * SIDE + q] : Number.POSITIVE_INFINITY;
const ours = () => findPath({ q: 0, r: 0 }, { q: SIDE - 1, r: SIDE - 1 }, stepCost, 1).cost;
const theirs = () => peer.find(0, costs.length - 1).reduce((sum, { id }) => sum + costs[id], -costs[0]);
assert.equal(ours(), theirs());

const repeated = (search, times) => () => Array.from({ length: times }, search).length;
const [wayworn, other] = await race([repeated(ours, 20), repeated(theirs, 5)]);
console.table({
  [`${SIDE} by ${SIDE}`]: {
    "Wayworn, ms": Number((1000 / wayworn).toFixed(1)),
    "ngraph.path, ms": Number((1000 / other).toFixed(1)),
    ratio: Number((wayworn / other).toFixed(1)),
  },
});
