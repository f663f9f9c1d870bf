import type { Tables } from "./kinds";

const LODGING = { water: true, shelter: true };

export const SETTLEMENTS: Tables["settlementKinds"] = {
  village: {
    name: "Village",
    glyph: "village",
    names: ["{word} Green", "Much {word}", "{word} End", "{family}'s Ash"],
    sights: [
      "Thatched roofs round a pond, and a maypole with a cage on top.",
      "Strip fields and a squat church. The scarecrows all face outward, and are armed.",
      "One street of cottages, each with its door painted blue except the last.",
    ],
    finds: [
      "Strangers are handed an iron nail to hold, and watched. Then everyone is very friendly.",
      "A place is laid in every house for someone called the Lodger. Nobody has seen him, and he is no trouble.",
      "The village has one sword, and it is somebody's turn to have it each week. This week she is nine.",
    ],
    occupants: [
      "{person}, the reeve, has told the king's assessors for years that there is plague here. One is coming anyway, and volunteers are wanted to look ill.",
      "{person} was made head of the village by pulling a hoe out of a stone, and wants it put back before anyone asks for a decision.",
      "{person} owns the only bull, and rules by it. They want to know where it goes on Thursday nights, and why it comes back plaited.",
    ],
    dangers: [
      "Every child born this year has the same face. It is an old man's, and the grandmothers know whose.",
      "The dead have begun to come home at dusk and sit in their old chairs. There is something in the churchyard that they do not like.",
      "The boundary stones move inward a few yards each night. The outermost farm has not been seen since Sunday.",
    ],
    prizes: [
      "A cottage and a cow, for whoever sets things right.",
      "A sheepdog that can count, and will herd anything, even soldiers.",
      "The village's luck, which is a stone in a sock. It may be borrowed for a week.",
    ],
    traces: ["a corn dolly with a nail through it", "a round cheese stamped with a thumb"],
    features: LODGING,
  },
  "market-town": {
    name: "Market town",
    glyph: "shop",
    names: ["Chipping {word}", "{word} Market", "{word} Cross", "King's {family}"],
    sights: [
      "Tall houses lean together over a square, and every road in is full of geese.",
      "A town with two clock towers, which disagree.",
      "Red roofs inside a wall that was built for a much bigger place. Sheep graze in the spare streets.",
    ],
    finds: [
      "A bargain is sealed by both parties putting a hand in a stone lion's mouth. Several merchants wear a hook.",
      "One stall in the market is always left empty, and does a good trade.",
      "A pig is on trial in the guildhall. It has the better lawyer.",
    ],
    occupants: [
      "{person}, the mayor, has pawned the town charter to {faction}, and wants it back before it must be read out at the fair.",
      "{person} is head of both the watch and the thieves' guild, to save money. They want outsiders to look into a theft that was done by neither.",
      "{person}, the richest merchant, sold a shadow to get started, and wants it bought back quietly. It has done well too.",
    ],
    dangers: [
      "One coin in ten turns into a beetle overnight. Nobody will sell after noon, and strangers are suspected.",
      "The town did not pay its rat catcher. He has been seen on the hill, tuning something.",
      "The bakers and the butchers are at war over who walks first in a procession. It has reached crossbows.",
    ],
    prizes: [
      "The freedom of the town, with no tolls and the right to be hanged with silk.",
      "A letter of credit for 300 gold, good wherever there are merchants.",
      "A pair of scales that weighs what a thing is worth to its owner.",
    ],
    traces: ["a lead market token", "a brass weight, hollowed out"],
    features: LODGING,
  },
  "castle-town": {
    name: "Border castle",
    glyph: "medieval-gate",
    names: ["{word} Ward", "{family}'s Gate", "{word} Bailey", "Castle Stubborn"],
    sights: [
      "A grey castle, with a town huddled against it like chicks against a hen.",
      "A stockade and a stone tower. The beacon is laid, and someone stands by it with a torch.",
      "Walls patched in five colours of stone, one for each time that they fell.",
    ],
    finds: [
      "The gate guards write down your names, your business, and what you would like done with your bodies.",
      "A monster's head is nailed over the gate. It calls out the hours, and abuse.",
      "Every night the whole town shouts 'Still here!' from the walls. Every night something far off says 'Yes.'",
    ],
    occupants: [
      "{person}, the castellan, draws pay for two hundred soldiers and has thirty. An inspection is due, and anyone who can wear a helmet is wanted.",
      "{person} holds the castle for a lord who rode out eight years ago. His horse came back yesterday, and wants to be followed.",
      "{person} inherited the place at twelve, and has survived three uncles. They want to hire someone who is not related to anybody.",
    ],
    dangers: [
      "A patrol of six went out, and seven came back. All seven are known and loved.",
      "Something is tunnelling toward the keep. The bowls of water in the cellar give it about ten days.",
      "A hostage from {faction} has died of a fishbone, and the yearly visit from the family is next week.",
    ],
    prizes: [
      "A knighthood, with a ruined manor and whatever lives in it.",
      "The loan of six spearmen for a month. Five of them are good.",
      "A warhorse that has outlived four riders, and knows when to leave.",
    ],
    traces: ["a crossbow bolt with a garrison's mark", "a pass for one, to be back by dark"],
    features: LODGING,
  },
  "pilgrim-town": {
    name: "Pilgrims' town",
    glyph: "church",
    names: ["Saint {family}'s", "{word} Minster", "Bishop's {word}", "Kneeling"],
    sights: [
      "Half a cathedral, with a town living in the scaffolding.",
      "A gilded spire. The last mile of road has two grooves in it, worn by knees.",
      "A town under a haze of candle smoke, from which bells never quite stop.",
    ],
    finds: [
      "Three shops each sell the saint's true skull. One is of the saint as a child.",
      "Sins are bought at the gate by poor people, who eat them on bread. They can tell you what is in season.",
      "The saint's empty shoes walk round the town each noon, and stop outside one house. People come out to see whose.",
    ],
    occupants: [
      "{person}, the dean, has arranged a miracle every feast day for years. The last one was not arranged, and they want to know who did it.",
      "{person} keeps the shrine, and has found the tomb empty and a note that says 'Gone for a walk'. The saint is wanted back by the feast.",
      "{person} runs the hostel, and counts more pilgrims going into the crypt than coming out. They want someone to join the queue.",
    ],
    dangers: [
      "The cures have begun to wear off, in order, starting with the newest. The oldest was a raising from the dead, and is the bishop.",
      "A child preacher means to lead all the other children off to a holy war on the first fine day.",
      "Forty murderers have claimed sanctuary, and their forty days all end on the same morning.",
    ],
    prizes: [
      "A pardon, signed and sealed, with the sin left blank.",
      "One raising from the dead, on account.",
      "A pilgrim's staff that is never more than a day from a bed.",
    ],
    traces: ["a tin pilgrim's badge", "a saint's knuckle, from a pig"],
    features: LODGING,
  },
  "ferry-town": {
    name: "River town",
    glyph: "anchor",
    beside: "river",
    names: ["{word} Ferry", "{word} Hythe", "{family}'s Staithe", "Wetfoot"],
    sights: [
      "Houses on stilts, each with a boat tied to the bedroom window.",
      "A town on both banks, with a chain between. The two halves have their backs to each other.",
      "Forty barges that tied up for the night a century ago, and now have chimneys and a pear tree.",
    ],
    finds: [
      "The first slice of every loaf goes into the river. A hand takes it.",
      "Flood marks go up the wall of the inn, with dates. The highest is for next spring.",
      "Rents, fines and dowries are all reckoned in eels.",
    ],
    occupants: [
      "{person} works the ferry, and cannot stop until another takes the pole. They are honest about it, and want someone found who deserves it.",
      "{person} is married to the river, as every mayor is, and has met someone else. They want a go-between who can swim.",
      "{person}, the toll keeper, has impounded a barge with no crew and a cargo of earth in long boxes, and wants it gone by dusk.",
    ],
    dangers: [
      "The river takes three people a year. It has had none, the year is nearly out, and everyone is being nice to strangers.",
      "Cradles have been floating down from upstream, one a day, each with a healthy baby. There is no village upstream.",
      "A pike has swallowed the town's seal, and by law is now in charge.",
    ],
    prizes: [
      "A coracle that folds up into a hat.",
      "Free passage on any boat on the river, and no questions.",
      "A net that catches one thing a day that somebody has thrown away to be rid of.",
    ],
    traces: ["a smoked eel tied with a ribbon", "a ferry token, good for one way"],
    features: LODGING,
  },
};
