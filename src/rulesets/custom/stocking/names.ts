import { nameList } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const nameLists: Tables["nameLists"] = {
  word: nameList(`
    Adder Alder Aspen Badger Barley Bittern Bramble Briar Burdock Candle Cinder Clover Cress Cuckoo Curlew Damson
    Elder Fennel Ferret Finch Foxglove Gander Gorse Hart Hazel Hemlock Heron Holly Honey Hound Lark Linden Madder
    Mallow Marten Medlar Merlin Osier Otter Owl Plover Quince Raven Rook Rowan Rush Saffron Sedge Shrike Sloe Sparrow
    Stoat Swan Tansy Teasel Thorn Weasel Whin Willow Woad Wren Yarrow`),
  given: nameList(`
    Agnes Aldith Alaric Amice Anselm Avice Baldwin Barnaby Beatrix Benet Bertram Cecily Clemence Col Crispin Denis
    Dunstan Edith Edric Elspeth Emmot Erasmus Estrild Fulk Gervase Gilly Godwin Griselda Gunnora Hamo Hawise Hodge
    Idony Isaut Jocelyn Jankin Kenelm Lambert Lettice Lovell Mabel Malkin Maud Merrin Nesta Nicol Odo Orla Osbert
    Parnel Piers Quenild Ralf Rohese Sabeth Sayer Sibyl Sim Swithin Tamsin Theobald Tibby Ulric Ursel Wat Wilmot
    Wymond Yvain Zillah Amaru Bashir Chiamaka Dagny Farid Ilya Kesi Leofric Marisol Nuala Ragna Soraya Tove`),
  family: nameList(`
    Applegarth Arkwright Ashlock Barleycorn Bellwether Bulmer Brockle Bundy Catchpole Chandler Coldiron Crake
    Culpepper Dimmock Doggett Drinkwater Fairweather Fenwick Fettle Gathercole Goodlamb Gotobed Grice Hackett
    Halfpenny Harbottle Hogben Inchbald Jellicoe Kettle Larkin Lightfoot Lovejoy Mallender Merriman Mudge Noakes
    Nutbeam Oddy Ormerod Pennifold Pickerel Pounce Prowse Quennell Rainbird Rudge Sallow Scattergood Shackle Smallbone
    Sparke Tarbuck Thrupp Tidmarsh Toogood Trinder Turnbull Underhay Varley Wagstaff Whitlow Winterflood Woolnough`),
};

export const regionNames: Tables["regionNames"] = {
  plains: [
    "The {word} Leas",
    "{family}'s Hundred",
    "The King's Fallow",
    "The {word} Ridings",
    "The Widow's Portion",
    "The Long Acre",
    "{word} Vale",
    "The Debatable Meadows",
    "The Unploughed",
    "The {word} March",
  ],
  forest: [
    "{word} Wood",
    "The {word} Chase",
    "The Listening Wood",
    "{family}'s Holt",
    "The Unhewn",
    "Evenfall Forest",
  ],
  jungle: [
    "The {word} Deeps",
    "The Green Roof",
    "The Dripping Country",
    "{family}'s Mistake",
    "The Second Night",
  ],
  swamp: ["The {word} Fens", "{word} Moss", "The Sunken Parishes", "{family}'s Wash", "The Candle Marshes"],
  hills: [
    "The {word} Downs",
    "The Sleepers",
    "{word} Wolds",
    "The Hollow Hills",
    "{family}'s Fells",
    "The Knuckles",
  ],
  mountains: [
    "The {word} Horns",
    "The Giants' Stair",
    "The Cold Crowns",
    "{family}'s Rampart",
    "The Nine Judges",
  ],
  desert: ["The {word} Sands", "The Sun's Anvil", "The Forgiven Sea", "{family}'s Penance", "The Hourglass"],
  tundra: [
    "The White Silence",
    "The {word} Snows",
    "Winter's Demesne",
    "{family}'s End",
    "The Starving Ground",
  ],
};
