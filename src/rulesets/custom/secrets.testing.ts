export const features = { plain: { water: true, shelter: true }, hidden: { eventDice: "1d4" } };

export const scenes = {
  "whether the weather is held, and its place on a chart": {
    keep: (table) => table.correctWorld({ held: true, marker: { hex: 3, heading: 2 } }),
  },
};

export function scramble(state) {
  state.world.marker = { hex: 4, heading: 1 };
  return features.hidden;
}
