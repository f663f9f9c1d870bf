import { nameList } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const nameLists: Tables["nameLists"] = {
  word: nameList(`
    Alkali Amber Anvil Asphalt Bitter Blister Borax Bracken Brass Buzzard Carbon Chalk Clinker Cobalt Copper
    Coyote Creosote Crow Diesel Dogleg Ember Fallow Flint Furlong Gasket Gravel Gypsum Halogen Hornet Iodine
    Jackal Juniper Kestrel Lime Locust Magpie Marrow Mica Nettle Nickel Ochre Pewter Pitch Pylon Quartz Ragwort
    Rust Sable Shale Slate Solder Sorrel Sulphur Tallow Tar Thistle Tin Tungsten Vesper Vulture Wormwood Zinc`),
  given: nameList(`
    Abel Ada Amp Anouk Bas Bex Bolt Cal Cass Dace Deni Dov Edda Eko Esme Fen Fitch Gale Gil Hale Hob Ida Ines
    Iso Jun Juno Kade Kit Koa Lark Lev Lio Mace Mika Moss Nadi Nico Noor Odile Oke Pax Pia Quill Rafe Remy Rue
    Sabe Sol Sunday Tam Tully Ula Uri Vash Vee Wick Wyn Xan Yara Yusa Zed Zia
    Arlo Bree Cato Cleo Dara Enzo Faye Gus Hana Ivo Jory Kip Lotte Milo Nell Otis Perrin Roz Shay Thea Vida Zeke`),
  family: nameList(`
    Abara Achterberg Adeyemi Baptiste Brandt Calloway Castellan Chaudry Corrigan Dacosta Dray Dunmore Eastlake
    Esposito Farrow Ferreira Galloway Grady Haddad Halloran Ibarra Ishida Jansky Joubert Kessler Kovac Kwan
    Lacey Lindqvist Maddox Marchetti Mbeki Nakamura Novak Okafor Orlov Pell Petrakis Quayle Quiroga Rask Reyes
    Sato Sokol Stroud Tanaka Tolliver Ulrich Umber Valdez Voss Wexler Whitlock Yeager Yilmaz Zabel Zhou
    Amundsen Bello Crane Delgado Engel Fontaine Gupta Hask Ito Jessop Kariuki Lund Moreau Nyland Oduya Pruitt`),
};

export const regionNames: Tables["regionNames"] = {
  plains: [
    "The {word} Flats",
    "{family}'s Walk",
    "The Long Thirst",
    "The {word} Barrens",
    "The Old Wheat",
    "Pylon Country",
    "The Blowing Counties",
    "The {word} Pan",
    "The Evacuated Area",
    "Nobody's Grazing",
  ],
  ruins: ["Greater {word}", "The Postcodes", "Old {family} City", "The Commuter Belt", "The {word} Sprawl"],
  forest: ["The {word} Regrowth", "The Green Belt", "{family}'s Timber", "The Red Pines", "The Unmown"],
  thicket: ["The {word} Tangle", "The Hedge", "The Creeping Mile", "{family}'s Garden"],
  swamp: ["The {word} Sump", "The Overflow", "The Rainbow Fens", "{family}'s Drain"],
  mountains: [
    "The {word} Teeth",
    "The Windbreak",
    "{family}'s Wall",
    "The Clean Heights",
    "The {word} Range",
  ],
  volcanic: ["The {word} Glass", "The Skillet", "The Bright Acres", "The Overkill"],
  strange: ["The {word} Scar", "The Misprint", "The Unravelling", "The Maybe"],
};
