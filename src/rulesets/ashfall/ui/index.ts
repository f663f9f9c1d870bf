import type { Panels } from "../../../web/gm/rulesets/panels";
import { TRACKS } from "../characters/sheet";
import { DelvePage } from "./delve/delve-page";
import { HomePage } from "./home/home-page";
import { Infirmary } from "./infirmary";
import { lists } from "./lists";
import { Orders } from "./orders";
import { panelOf } from "./panel";
import { Patient } from "./patient";
import { prefills } from "./prefills";
import { ShopDialog } from "./shop-dialog";
import { Sky } from "./sky";
import { WeatherChartRule } from "./weather-chart";

export const panels: Panels = {
  Orders,
  Weather: Sky,
  rules: { weatherChart: WeatherChartRule },
  GroupCare: Infirmary,
  MemberCare: Patient,
  tracks: () => Object.values(TRACKS),
  pages: [
    {
      id: "delve",
      title: "Delve",
      glyph: "dungeon-gate",
      Page: DelvePage,
      manual: "ashfall-home.md#playing-it",
      showsProposals: true,
      shown: (group) => panelOf(group).lead?.page === "delve",
    },
    {
      id: "home",
      title: "Home",
      glyph: "house",
      Page: HomePage,
      manual: "ashfall-home.md#the-downtime-week",
      showsProposals: true,
    },
  ],
  quickFeatures: [
    { field: "ruin", label: "Ruin", glyph: "dungeon-gate", command: "key-ruin" },
    { field: "water", label: "Spring", glyph: "water-drop" },
    { field: "shelter", label: "Shelter", glyph: "house" },
  ],
  lists,
  prefills,
  dialogs: { buy: ShopDialog },
  shortcuts: ["after-fight", "explore"],
  suggested: (group) => panelOf(group).suggested,
  addCharacter: "add-from-chassis",
};
