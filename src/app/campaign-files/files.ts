// The server and the command line reach storage only through the library.
export { scratchFile } from "../../storage/scratch";
export { isDamage } from "../../storage/sqlite";
export { namesIn, readJson, writeWhole } from "../../storage/whole-file";
