/** A page is 250 by 184 mm, which fits on both A4 and Letter. */
export const PRINT_STYLE = `
@page { size: landscape; margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
body { width: 250mm; margin: auto; background: #fff; color: #000; font: 10pt/1.3 Barlow, Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
section + section { break-before: page; }
h2 { margin-bottom: 3mm; font-size: 14pt; }
h2 small { font-size: 10pt; font-weight: normal; }
h3 { font-size: 11pt; }
.sheet > svg { display: block; width: 250mm; height: 178mm; }
.sheet h2 { margin: 0; font-size: 11pt; }
.key { column-count: 3; column-gap: 7mm; }
.key article { padding: 1.5mm 0; border-top: 0.3mm solid #000; break-inside: avoid; }
.key h2 { margin: 0 0 1mm; break-after: avoid; }
.key article + h2 { margin-top: 4mm; }
.key p { white-space: pre-line; }
.facts { font-size: 9pt; font-style: italic; }
table { width: 100%; margin: 2mm 0 6mm; border-collapse: collapse; }
th, td { padding: 1.5mm 2mm; border: 0.3mm solid #000; text-align: left; vertical-align: top; overflow-wrap: break-word; }
tbody tr { height: 13mm; break-inside: avoid; }
td { white-space: pre-line; }
.plan { margin-bottom: 2mm; }
.blank { width: 45mm; }
@media screen { section { margin: 12mm 0; } }
`;
