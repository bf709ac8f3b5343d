/** A line of a page: its text, and perhaps an amount on the right. ASCII, without brackets. */
export type PdfRow = [label: string, amount?: string];

function pageContent(rows: PdfRow[]): string {
  const show = (text: string, x: number, y: number): string =>
    `BT /F1 12 Tf ${x} ${y} Td (${text}) Tj ET`;
  return rows
    .flatMap(([label, amount], row) => {
      const y = 770 - row * 28;
      return amount ? [show(label, 60, y), show(amount, 440, y)] : [show(label, 60, y)];
    })
    .join("\n");
}

/** A PDF of up to 26 rows a page. It is all ASCII, so string lengths are the offsets of `xref`. */
export function rowsPdf(pages: PdfRow[][]): Buffer {
  const kids = pages.map((_, index) => `${4 + index * 2} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages
      .map(pageContent)
      .flatMap((content, index) => [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${5 + index * 2} 0 R /Resources << /Font << /F1 3 0 R >> >> >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ]),
  ];
  const size = objects.length + 1;
  let body = "%PDF-1.4\n";
  let xref = `xref\n0 ${size}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    xref += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + xref + trailer);
}
