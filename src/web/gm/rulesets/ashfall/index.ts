import type { Panels } from "../panels";
import { HealthPage } from "./health-page";
import { Orders } from "./orders";
import { Sky } from "./sky";
import "./field.css";

export const ashfallPanels: Panels = {
  Orders,
  Corner: Sky,
  pages: [{ id: "health", title: "Health", glyph: "health-normal", Page: HealthPage, showsProposals: true }],
  shortcuts: ["explore"],
  addCharacter: "add-from-chassis",
};
