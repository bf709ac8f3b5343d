import { entry, hoursBefore, type SampleEntry, UNREAD } from "./entry.ts";

export const INVOICE = {
  subject: "Invoice 2041 from Kilnworks Tile",
  query: "from:billing@kilnworks.example",
  filename: "invoice-2041.pdf",
  /** Stated only in the PDF, so that finding it proves that the file was read. */
  total: "1,482.60",
};

const ROWS: [string, string?][] = [
  ["Kilnworks Tile"],
  ["Invoice 2041"],
  ["Billed to: Harborlight Studio"],
  ["Glazed wall tile, sea green, 14 square metres", "952.00"],
  ["Bullnose edging, 9 metres", "198.50"],
  ["Pallet delivery", "85.00"],
  ["Subtotal", "1,235.50"],
  ["VAT at 20%", "247.10"],
  ["Total due", `EUR ${INVOICE.total}`],
  ["Payment is due within 30 days."],
];

function pageContent(): string {
  const show = (text: string, x: number, y: number): string =>
    `BT /F1 12 Tf ${x} ${y} Td (${text}) Tj ET`;
  return ROWS.flatMap(([label, amount], row) => {
    const y = 770 - row * 28;
    return amount ? [show(label, 60, y), show(amount, 440, y)] : [show(label, 60, y)];
  }).join("\n");
}

/** A one-page PDF. It is all ASCII, so string lengths are the byte offsets that `xref` needs. */
function invoicePdf(): Buffer {
  const content = pageContent();
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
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

export function invoiceMail(now: Date): Promise<SampleEntry> {
  return entry(hoursBefore(now, 3.1), [...UNREAD, "Bills/2026"], {
    from: "Kilnworks Tile <billing@kilnworks.example>",
    subject: INVOICE.subject,
    text: "Dear Maya,\n\nThe invoice for the sea green tiles that we delivered to Salt and Fig is attached. Please quote its number when you pay.\n\nWith thanks,\nRuth in accounts",
    attachments: [{ filename: INVOICE.filename, content: invoicePdf() }],
  });
}
