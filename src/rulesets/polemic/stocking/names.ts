import { nameList } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const nameLists: Tables["nameLists"] = {
  word: nameList(`
    Addle Adder Barley Bleak Blight Bramble Brim Burdock Candle Canker Catch Clag Cockle Cold Cope Croak Crook
    Damson Darnel Dodder Dreary Elder Fallow Fever Flax Fuller Gall Gander Gleaner Goose Grim Harrow Hassock
    Hemlock Hob Kettle Lent Madder Malt Mallow Marl Mildew Murrain Nether Ousel Parson Pease Pinch Plover Quince
    Rennet Rook Rue Sallow Sexton Shrove Sloe Starve Tansy Teasel Thrift Tithe Wether Whin Widow Woad Yarrow`),
  given: nameList(`
    Abney Agnes Alban Amice Ansel Avis Barnaby Bede Bettris Caleb Cecily Clem Constance Crispin Damaris Digory
    Dorcas Eben Edony Elias Emmot Enoch Ezra Faith Fulke Gamel Gideon Godith Grizel Hamo Hester Hodge Ibbot Isaac
    Jabez Jennet Joan Josias Judith Keziah Lambert Lettice Mabel Malachi Marjory Mercy Nahum Nan Obed Osric
    Parnell Patience Piers Prudence Quentin Rafe Rhoda Sabra Silas Sukey Tabitha Tamsin Thirza Tobit Ursula
    Verity Wilmot Winifred Zillah`),
  family: nameList(`
    Ashpole Babbage Barleycorn Bellamy Blunden Brimble Buckle Catchpole Chaffin Clegg Cobbold Crake Culpepper
    Dabney Dimmock Drabble Dunnage Eames Fairweather Feakes Fitchett Frome Gaunt Gedge Goodbody Grice Hackwood
    Hobday Huckle Inchbald Jellicoe Kemble Larkin Lightfoot Loveday Maggs Mildmay Mudge Nettleship Oddie Pargeter
    Peachey Pickering Pounce Quill Rudge Sallis Scrope Shadwell Smallbone Sowerby Stubbs Tapsell Thrale Tunnicliffe
    Twyford Upjohn Varley Wadlow Whitelaw Winterbottom Yelland`),
};

export const regionNames: Tables["regionNames"] = {
  plains: [
    "The {word} Hundred",
    "{family}'s Acres",
    "The Long Stubble",
    "The Lost Harvest",
    "{word} Common",
    "The Threshing Floor",
    "The Vale of {word}",
    "The Unsaid Grace",
    "The Late Parishes",
    "The Great Fallow",
  ],
  hills: [
    "The {word} Downs",
    "The Shorn Wolds",
    "{family}'s Knuckles",
    "The Bald Uncles",
    "The Wheezes",
    "{word} Edge",
    "The Last Sheepwalk",
  ],
  forest: [
    "{word} Chase",
    "The Standing Dead",
    "The Kindling",
    "{family}'s Coppice",
    "The Leafless",
    "{word} Weald",
  ],
  swamp: ["The {word} Levels", "The Poultice", "The Stockpot", "{family}'s Mistake", "{word} Carr"],
  ruins: ["Old {word}minster", "The Vacancies", "The Late Borough", "{word}chester Without", "The Chimneys"],
  mountains: ["The {word} Fells", "The Last Breath", "The High Sweet", "{family}'s Stair", "The Snuffers"],
};
