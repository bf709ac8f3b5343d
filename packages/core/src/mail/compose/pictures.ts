import { invalidInput } from "../../base/failure.ts";
import type { OutgoingFile } from "./outgoing-file.ts";

const CID_SOURCE = /(?<=\bsrc\s{0,9}=\s{0,9})(?:"cid:([^"]*)"|'cid:([^']*)'|cid:([^\s>]*))/gi;

/** A `cid:` URL holds its id in percent-encoding (RFC 2392). */
function idsNamedBy(written: string): string[] {
  const id = written.replaceAll("&amp;", "&");
  try {
    return [id, decodeURIComponent(id)];
  } catch {
    return [id];
  }
}

/** The Content-IDs of the pictures that the HTML shows. */
export function contentIdsIn(html: string): Set<string> {
  const sources = [...html.matchAll(CID_SOURCE)].map((match) => match.slice(1).join(""));
  const backgrounds = html.match(/(?<=cid:)[^\s"'<>)]+/gi) ?? [];
  return new Set([...sources, ...backgrounds].flatMap(idsNamedBy));
}

/** Ties each `<img src="cid:NAME">` to the file of that Content-ID or name, so that it shows. */
export function placePictures(
  html: string,
  attachments: OutgoingFile[],
): { html: string; attachments: OutgoingFile[] } {
  const files = attachments.map((file) => ({ ...file }));
  const placed = html.replace(CID_SOURCE, (_, double = "", single = "", bare = "") => {
    const names = idsNamedBy(double + single + bare);
    const file =
      files.find(({ contentId }) => contentId && names.includes(contentId)) ??
      files.find(({ filename }) => names.includes(filename));
    if (!file) {
      throw invalidInput(
        "A cid: in htmlBody names no attachment. Give a picture's filename there.",
      );
    }
    file.contentId ??= /^[\w.-]+$/.test(file.filename) ? file.filename : crypto.randomUUID();
    return `"cid:${encodeURIComponent(file.contentId).replaceAll("%40", "@")}"`;
  });
  return { html: placed, attachments: files };
}
