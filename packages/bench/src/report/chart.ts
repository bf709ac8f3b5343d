import { type Column, type Row, shown } from "./figures.ts";
import { HEADINGS } from "./table.ts";

const PANELS = [
  "Start to tools/list in 2025-06-18, gmail-read",
  "Start to the first search result",
  "Idle memory, gmail-read",
  "Installed size, all servers",
  "List 25 conversations: time",
  "List 25 conversations: characters",
  "Read the 20-message chain: characters",
  "Read the newsletter: characters",
];
const BARS: Column[] = ["triptych", "gmail-mcp", "gongrzhe"];

const MARGIN = 24;
const TOP = 72;
const PANEL = { width: 420, height: 116 };
const BAR = { left: 84, longest: 240, height: 16, step: 22 };

/** Small bar charts, two abreast, each on its own scale from zero. */
export function chart(rows: Row[]): string {
  const width = 2 * PANEL.width + MARGIN;
  const height = TOP + Math.ceil(PANELS.length / 2) * PANEL.height;
  const panels = PANELS.map((measure, index) => {
    const row = rows.find((each) => each.measure === measure);
    if (!row) throw new Error(`The figures have no row "${measure}" to draw.`);
    const x = MARGIN + (index % 2) * PANEL.width;
    const y = TOP + Math.floor(index / 2) * PANEL.height;
    return `<g transform="translate(${x} ${y})">\n${panel(row)}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">
<title>Triptych beside two other Gmail MCP servers</title>
<rect width="${width}" height="${height}" rx="8" fill="#ffffff"/>
<text x="${MARGIN}" y="32" font-size="17" font-weight="600">Triptych beside two other Gmail MCP servers</text>
<text x="${MARGIN}" y="52" fill="#59636e">Medians against a sandbox on loopback. Shorter is better; each panel has its own scale.</text>
${panels.join("\n")}
</svg>
`;
}

function panel({ measure, unit, values }: Row): string {
  const most = Math.max(...BARS.map((column) => values[column] ?? 0));
  const bars = BARS.flatMap((column, index) => {
    const value = values[column] ?? 0;
    const length = Math.round((value / most) * BAR.longest);
    const top = 26 + index * BAR.step;
    const isOurs = column === "triptych";
    const text = `y="${top + 13}"${isOurs ? ' font-weight="600"' : ""}`;
    return [
      `<text x="0" ${text}>${HEADINGS[column]}</text>`,
      `<rect x="${BAR.left}" y="${top}" width="${length}" height="${BAR.height}" fill="${isOurs ? "#0f766e" : "#afb8c1"}"/>`,
      `<text x="${BAR.left + length + 6}" ${text}>${shown(value, unit)}</text>`,
    ];
  });
  return [`<text y="16" font-size="14" font-weight="600">${measure}</text>`, ...bars].join("\n");
}
