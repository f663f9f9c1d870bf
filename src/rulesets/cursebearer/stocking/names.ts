import { nameList } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const nameLists: Tables["nameLists"] = {
  word: nameList(`
    Adder Alder Ember Bane Barley Beggar Bittern Bramble Briar Candle Carrion Chaff Crake Crook Curlew Darnel
    Dirge Dole Elder Ergot Fennel Flax Gall Gannet Gorse Grist Hallow Harrow Hemlock Henbane Hob Ivy Lammas
    Lent Linnet Madder Mallow Marl Martin Mould Mumming Nether Owl Pall Penny Plover Quince Raven Rowan Rue
    Rush Sallow Shrike Shrove Sloe Sorrow Stoat Tansy Teal Thrall Vetch Wake Weld Whin Widow Withy Woad Yew`),
  given: nameList(`
    Agnes Alard Alys Amice Ansel Avice Bardolf Beatrix Benet Blaise Cecily Clement Colm Crispin Denis Dorcas
    Drogo Eudo Edith Elspeth Emmot Everard Fulk Gamel Gervase Gisla Godith Griet Hamo Hawise Hild Hodge Idony
    Ilbert Isaut Jehan Jocosa Jude Kenelm Lambert Lettice Linus Mabel Malkin Maurin Merrin Milo Nesta Noll
    Odo Orla Osbert Parnel Piers Quenild Ralf Rohese Sabeth Sayer Sidony Tamsin Thurstan Tibb Ulf Ursel
    Vidal Warin Wilmot Wymarc Yvain Zillah Annot Barnaby Cade Damaris Esmond Frith Gunnor Jory Mungo`),
  family: nameList(`
    Ashlock Aumery Backhouse Barleycorn Blackadder Bodkin Brack Cantle Chandler Cobbold Coffin Crake Crowther
    Daw Dimmock Drinkwater Fallowes Farthing Fettle Gallimore Gaunt Goodbody Grice Hackett Halfpenny Hatch
    Inchbald Jessamy Kemp Ketch Lack Latchford Loveless Makepeace Maule Mordaunt Mudge Nettleship Noakes
    Orrell Pardoe Pask Peverel Pinnock Quarrel Quill Rackham Reddle Sallis Scrope Shadwell Skerrit Sowerby
    Tench Thrale Toller Tranter Uttley Varley Verrill Wakelin Wimble Winterbourne Wrack Yelland Youle`),
};

export const regionNames: Tables["regionNames"] = {
  plains: [
    "{word} Moor",
    "The {word} Hundred",
    "The Widow's Portion",
    "{family}'s Forfeit",
    "The Unploughed",
    "Nine Parishes",
    "The Long Fallow",
    "The {word} Commons",
    "The King's Regret",
    "Gallows Country",
  ],
  forest: [
    "{word} Chase",
    "The Listening Wood",
    "{family}'s Weald",
    "The Uncounted Trees",
    "The {word} Holt",
    "The Forest of Debts",
    "Old Mother's Hair",
  ],
  hills: [
    "The {word} Downs",
    "The Sleepers",
    "{family}'s Barrows",
    "The Knuckles",
    "The Hollow Wolds",
    "The {word} Fells",
  ],
  mountains: ["The {word} Horns", "The Judges", "God's Doorstep", "The {word} Stair", "The Seven Refusals"],
  tundra: ["The White Lent", "The {word} Shroud", "{family}'s Last March", "The Hush"],
  desert: ["The Salted Kingdom", "The {word} Sands", "The Great Fast", "{family}'s Penance"],
  swamp: ["The {word} Levels", "The Drowned Hundred", "The Agues", "{family}'s Wash", "The Soft Country"],
  jungle: ["The Green Fever", "The {word} Smother", "{family}'s Mission", "The Overgrowth"],
  volcanic: ["The Hearth", "The {word} Cinders", "The Burnt Offering", "{family}'s Answer"],
  ruins: ["Old {word}", "The Late Kingdom", "The Thousand Doorsteps", "{family}'s Boast"],
  strange: ["The Unforgiven", "The {word} Canker", "The Place Where It Was Said", "The Bruise"],
};
