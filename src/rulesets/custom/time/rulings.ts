import type { Rulings } from "../../../kit/rulings";

export const needRulings = {
  shortage: {
    title: "Going short",
    sections: ["Needs"],
    open: "A procedure says what going without costs, and not who goes without when there is too little.",
    does: [
      "Everyone shares alike if that does anyone any good. Otherwise you choose who goes without. By default it is those with the most HP.",
    ],
    example:
      "Four people have two rations. If your procedure gives half a ration an effect, each has half. If it does not, two eat and two go without.",
  },
  settlements: {
    title: "Settlements",
    sections: ["Needs", "Events"],
    open: "A procedure is written for the wild, and does not say which of it goes on in a town.",
    does: [
      "A day that ends in a settlement uses no supplies. No event is rolled for a turn that is spent there.",
    ],
  },
  water: {
    title: "Water",
    sections: ["Needs"],
    open: "A need can be free beside fresh water, and a procedure does not say how long the group must stay there.",
    does: [
      "That need is met if they pass fresh water at any time that day. You can mark **Fresh water** on any hex.",
    ],
  },
  usageDice: {
    title: "Usage dice",
    open: "A procedure can keep a supply as a die that shrinks. It does not say how such a die is rolled for a whole group, or shared.",
    does: [
      "The group rolls it once for each use, however many they are. On a low roll it shrinks by one step, along d20, d12, d10, d8, d6 and d4, and after the d4 it is gone. Groups share out those steps when they split, and any steps above a d20 are kept as spare d20s.",
    ],
  },
  spoiling: {
    title: "Spoiling",
    sections: ["Supplies"],
    open: "Food can keep for only so many days, and a procedure does not say which of it is eaten first.",
    does: [
      "The oldest food is eaten first. When a group splits, each half takes its share of the old and of the new.",
    ],
  },
  rest: {
    title: "Rest",
    sections: ["Healing", "Pushing on"],
    open: "A procedure asks for sleep, and does not say which hours count toward it.",
    does: [
      "Waiting counts as rest, and a turn that is partly waited away covers less ground. Extra hours of travel come out of the night's rest. Only those who have had their sleep heal.",
    ],
  },
  death: {
    title: "Death",
    sections: ["Tracks", "Needs"],
    open: "A hardship can take a character's last HP, and each game has its own rules for dying.",
    does: [
      "A character falls at 0 HP from a hardship, or at the end of a deadly track. You then say whether they die. When days are passing unattended, Wayworn stops first if going without or pushing on could kill.",
    ],
  },
} satisfies Rulings;
