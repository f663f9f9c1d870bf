// The server and the command line reach storage only through the library.
export { scratchFile, withScratchFile } from "../../storage/scratch";
export { isDamage } from "../../storage/sqlite";
export { namesIn, piecesOf, readJson, writeWhole } from "../../storage/whole-file";
