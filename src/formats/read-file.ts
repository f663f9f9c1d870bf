import { isNote, isOwnFile } from "../base/note-files";
import { isRefusal, type Result, refuse } from "../base/result";
import { capitalised } from "../base/words";
import { holdsCampaign, readCampaignFile } from "./campaign";
import { HOUSE_RULES, isHouseRulesText } from "./house-rules-text";
import { asMap, type Imported, type ReadOptions } from "./imported";
import { type Note, namesAHex, readNotes } from "./keys/notes";
import { keyReadings } from "./keys/readings";
import { LARGEST_FILE, TOO_LARGE } from "./limits";
import { tablesIn } from "./markdown";
import { gunzipped, unzipped } from "./packed";
import type { Page } from "./page";
import { readPicture } from "./picture";
import { readBest } from "./readings";
import { readDelimited, readWorkbook } from "./sheets";
import { tableReadings } from "./tables/readings";
import { decodeText } from "./text";
import { textMapperReadings } from "./text-mapper";
import { unfenced } from "./unfenced";
import { readWorldographer } from "./worldographer";

const plain = (text: string) => text.normalize().replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");

function readSource(file: string, text: string, grids: Page[], options: ReadOptions): Result<Imported> {
  const stem = file.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");
  const source = { file, name: capitalised(stem.trim()) || "Table", text, grids };
  const readers = [textMapperReadings, keyReadings, tableReadings];
  return readBest(
    readers.flatMap((reader) => reader(source, options)),
    options,
  );
}

function readText(raw: string, file: string, options: ReadOptions): Result<Imported> {
  const text = unfenced(plain(raw));
  if (namesAHex(file) && (options.as ?? "key") === "key")
    return asMap(readNotes([{ path: file, text }], file, options));
  const opening = text.trimStart().slice(0, 2000);
  if (opening === "") return refuse("It is empty.");
  if (opening.includes("\0"))
    return refuse(
      "It holds NUL characters, so it is damaged or is no text. Wayworn reads maps, keys, tables, pictures (PNG, JPEG, WebP) and campaigns.",
    );
  if (/^<(\?xml|map\b)/.test(opening)) return asMap(readWorldographer(text.trimStart()));
  if (isHouseRulesText(text)) return HOUSE_RULES;
  const tables = /\.[ct]sv$/i.test(file) ? [] : tablesIn(text);
  // In a note, commas are only punctuation.
  const isNote = tables.length > 0 || /\.(md|markdown|docx)$/i.test(file);
  return readSource(file, text, isNote ? tables : [readDelimited(text)], options);
}

async function textOfDocx(bytes: Uint8Array): Promise<Result<string>> {
  const whole = unzipped(bytes, () => false);
  return isRefusal(whole) ? whole : (await import("./docx")).markdownOfDocx(bytes);
}

/** A Word document, a workbook, or notes. A folder is zipped on its way here. */
async function readZip(bytes: Uint8Array, file: string, options: ReadOptions): Promise<Result<Imported>> {
  const files = unzipped(bytes, (path) => isNote(path) && isOwnFile(path));
  if (isRefusal(files)) return files;
  const hasFolder = (folder: string) => [...files.keys()].some((path) => path.startsWith(folder));
  if (files.has("META-INF/manifest.xml"))
    return refuse("It is an OpenDocument file. Save it as .xlsx, CSV or .docx.");
  if (files.has("[Content_Types].xml") && hasFolder("word/")) {
    const text = await textOfDocx(bytes);
    return isRefusal(text) ? text : readText(text, file, options);
  }
  if (hasFolder("xl/")) {
    const sheets = await readWorkbook(bytes);
    return isRefusal(sheets) ? sheets : readSource(file, "", sheets, options);
  }
  const notes: Note[] = [];
  for (const [path, content] of files) {
    const text = content && (/\.docx$/i.test(path) ? await textOfDocx(content) : decodeText(content));
    if (isRefusal(text)) return refuse(`${path}: ${text.refused}`);
    if (isOwnFile(path) && !path.endsWith("/"))
      notes.push({ path: path.normalize(), text: text && plain(text) });
  }
  return asMap(readNotes(notes, file, options));
}

/** Reads whatever a GM hands over. Its kind is told from its contents, and its name names its tables. */
export async function readFile(
  bytes: Uint8Array,
  file = "",
  options: ReadOptions = {},
): Promise<Result<Imported>> {
  const magic = Buffer.from(bytes.subarray(0, 16)).toString("latin1");
  if (holdsCampaign(bytes)) {
    const file = readCampaignFile(bytes);
    return isRefusal(file) ? file : { kind: "campaign", bytes: file };
  }
  if (bytes.length > LARGEST_FILE) return TOO_LARGE;
  if (/^(\x89PNG|\xFF\xD8\xFF|RIFF.{4}WEBP)/s.test(magic)) {
    const picture = await readPicture(bytes);
    return isRefusal(picture) ? picture : { kind: "picture", ...picture };
  }
  if (magic.startsWith("\x1F\x8B")) {
    const xml = gunzipped(bytes);
    return isRefusal(xml) ? xml : asMap(readWorldographer(decodeText(xml)));
  }
  if (magic.startsWith("\xD0\xCF"))
    return refuse("It is an old or locked Excel or Word file. Save it as .xlsx, CSV or .docx.");
  if (magic.startsWith("%PDF"))
    return refuse("Wayworn does not read PDFs. Copy a key or a table out of it and paste that.");
  const isZip = ["PK\x03\x04", "PK\x05\x06"].includes(magic.slice(0, 4));
  return isZip ? readZip(bytes, file, options) : readText(decodeText(bytes), file, options);
}
