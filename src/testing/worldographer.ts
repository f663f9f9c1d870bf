import { gzipSync } from "node:zlib";

/** Worldographer's XML for four columns of three hexes: forest, but for a GM-only marsh at the foot of the second. */
export function worldographerXml({ orientation = "COLUMNS", numbering = "", more = "" } = {}) {
  const column = (last = "7\t1\t0\t0\t0\tZ") =>
    `<tilerow>\n7\t1\t0\t0\t0\tZ\n7\t1\t0\t0\t0\t1\t2\t3\t4\t5\t6\n${last}\n</tilerow>`;
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${orientation}">
<gridandnumbering numberSeparator="." ${numbering}/>
<terrainmap>Classic/Flat Marsh\t0\tBlank\t3\tClassic/Flat Forest Mixed\t7</terrainmap>
<tiles viewLevel="KINGDOM">${column()}${column("0\t1\t0\t1\t0\tZ\t0.1,0.2,0.3,1.0")}${column()}${column()}</tiles>
${more}
</map>`;
}

export const wxx = (xml: string) => gzipSync(Buffer.from(`\uFEFF${xml}`, "utf16le").swap16());
