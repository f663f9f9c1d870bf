import type { Rulings } from "../../../kit/rulings";
import { EXHAUSTION, WEATHER } from "../sections";

export const weatherRulings = {
  whenWeatherComes: {
    title: "When weather comes",
    sections: [WEATHER],
    open: "The book says how long weather lasts, but not when it starts, or which extreme event comes.",
    does: [
      "A d8 picks the hour of the travel day at which it starts, and a d4 picks the extreme event. A group has the weather of the region where it stands at dawn.",
    ],
  },
  takingShelter: {
    title: "Taking shelter",
    sections: ["Exploration: Shelter Rules"],
    open: "The book does not say whether a party can see a storm coming and get out of it.",
    does: [
      "A party that stops for a storm is never harmed by it, but loses the hours that it lasts. With no tents or roof, they must also pass Survival DC 12 or lose one more hour in searching. Before you choose, the proposal shows how many saves it would take to press on.",
    ],
  },
  workInAStorm: {
    title: "Work in a storm",
    sections: ["Exploration: Shelter Rules"],
    open: "The book's storms are written for travellers, and not for a party that is working in one place.",
    does: [
      "Those who explore, forage or scavenge choose as travellers do, between sheltering and pressing on. If they shelter for more than half of the segment, its work is lost. An hour's scavenging, or an exertion that you enter, waits until the storm is over. Crafting goes on under whatever shelter the camp has.",
    ],
  },
  partialShelter: {
    title: "Partial shelter",
    sections: ["Exploration: Shelter Rules"],
    open: "The book does not say what partial shelter does to a save, or how much shelter each kind of vehicle gives.",
    does: [
      "A tarp, a lean-to or an open vehicle is partial shelter. It halves the weather's damage and penalties, and the number of saves against heat or cold. It does nothing against radiation. A tarp or lean-to that covers everyone also gives advantage on the Survival check to make adequate shelter.",
      "An enclosed vehicle is adequate shelter, but keeps out a radiation storm only if it is sealed.",
    ],
  },
  heatAndCold: {
    title: "Heat and cold",
    sections: [EXHAUSTION, WEATHER],
    open: "The book asks for saves after two or more hours of heat or cold, and does not say when the first one comes.",
    does: [
      "In a hot or cold hex, the first save comes at the end of the second hour, and another at the end of each hour after it. In a blizzard or a heat wave, the first comes at the end of the first hour. A hex's heat lasts for twelve hours from dawn. A party in camp tries to make shelter after each hour, and adequate shelter starts the count again.",
    ],
    example: "Eight hours of marching in the cold are seven saves, and can kill.",
  },
  acidAndRain: {
    title: "Acid and rain",
    sections: [WEATHER],
    open: "The book lets acid rain corrode gear, and lets rain spoil food and damp fire. It does not say how much, or where.",
    does: [
      "Acid rain threatens one Tier 1 item of each character who has no shelter, once in each storm. When rain spoils food, it spoils 1d4 rations, and a tarp prevents this. While rain falls it halves fire damage, except in a ruin, a settlement or the base.",
    ],
  },
} satisfies Rulings;
