import { citationsOf } from "../../kit/rulings";

export const rulings = {
  "This campaign": {
    noTables: {
      title: "No tables",
      open: "Ramble has no random tables, and does not say whether a GM may bring some.",
      does: ["The list of tables starts empty. You can add your own on the **Rules** page."],
    },
  },
};

export const RULINGS = citationsOf(rulings);
