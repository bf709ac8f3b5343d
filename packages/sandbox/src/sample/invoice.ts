import { entry, hoursBefore, type SampleEntry, UNREAD } from "./entry.ts";
import { type PdfRow, rowsPdf } from "./pdf.ts";

export const INVOICE = {
  subject: "Invoice 2041 from Kilnworks Tile",
  query: "from:billing@kilnworks.example",
  filename: "invoice-2041.pdf",
  /** Stated only in the PDF, so that finding it proves that the file was read. */
  total: "1,482.60",
};

const ROWS: PdfRow[] = [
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

export function invoiceMail(now: Date): Promise<SampleEntry> {
  return entry(hoursBefore(now, 3.1), [...UNREAD, "Bills/2026"], {
    from: "Kilnworks Tile <billing@kilnworks.example>",
    subject: INVOICE.subject,
    text: "Dear Maya,\n\nThe invoice for the sea green tiles that we delivered to Salt and Fig is attached. Please quote its number when you pay.\n\nWith thanks,\nRuth in accounts",
    attachments: [{ filename: INVOICE.filename, content: rowsPdf([ROWS]) }],
  });
}
