import { type Call, Failure, unlessEmpty } from "@triptych-mcp/core/base";
import type { DocumentContent, FileSummary, ReadOptions } from "../documents/content.ts";
import { pageRange } from "../documents/page-range.ts";
import { checkCharset, readDocument } from "../documents/read-document.ts";
import { NOTHING_FOUND, passagesOf } from "../find/argument.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Pager } from "../paging/pager.ts";
import { shortText } from "./message-view.ts";

type Wanted = { messageId: string; partId: string; pages?: string } & Omit<ReadOptions, "pages">;

interface Context {
  mailbox: Pick<Mailbox, "getAttachment">;
  call: Call;
  pager: Pager;
  showImage(bytes: Uint8Array, mimeType: string): void;
}

type FileView = Partial<FileSummary> & { size: number };

/** A file's result before it is cut into pages. */
interface Whole {
  head: FileView & { reason?: string; warnings?: string[]; note?: string };
  attachments?: (FileView & { partId: string })[];
  text?: string;
  lastPage?: number;
}

const UNSEARCHED = "find does not search images or the files inside. Read those by themselves.";

/** One page of a file's text. Its images and its list of files come with the first. */
export async function readAttachment(
  { pageToken, ...wanted }: Wanted & { find?: string; pageToken?: string },
  { mailbox, call, pager, showImage }: Context,
): Promise<Whole["head"] & Pick<Whole, "attachments" | "text"> & { nextPageToken?: string }> {
  const { messageId, partId, pages, charset, includeHidden } = wanted;
  const find = wanted.find?.trim() || undefined;
  const scope = ["attachment", messageId, partId, pages, charset, includeHidden, find];
  const paging = pager.open(scope, pageToken);

  const read = async (): Promise<Whole> => {
    const { about, content } = await readPart(
      { ...wanted, lastPage: paging.extent },
      mailbox,
      call,
    );
    if (content.kind === "unreadable") return { head: { ...about, reason: content.reason } };
    const { images = [], files = [], warnings } = content;
    if (!pageToken && !find) for (const image of images) showImage(image.bytes, image.mimeType);

    // A long list goes on in the text, which has pages.
    const inner = files.map((each, index) => ({
      partId: `${partId}/${index + 1}`,
      ...fileView(each),
    }));
    const listed = pager.fitField(inner);
    const more = inner.slice(listed.length).map((each) => `[File] ${JSON.stringify(each)}`);
    const all = [content.text, ...more].filter(Boolean).join("\n");
    const text = find ? await passagesOf(all, find) : all;
    const unsearched = find && images.length + files.length > 0 ? [UNSEARCHED] : [];
    const note = find && !text ? NOTHING_FOUND : undefined;
    const head = { ...about, warnings: unlessEmpty([...warnings, ...unsearched]), note };
    return { head, attachments: unlessEmpty(listed), text, lastPage: content.lastPage };
  };

  const isOfToken = ({ lastPage }: Whole): boolean => lastPage === (paging.extent ?? lastPage);
  return pager.resume(scope, pageToken, async (keep) => {
    const { text, lastPage, ...whole } = await keep("file", read, isOfToken);
    const head = { ...whole.head, attachments: pageToken ? undefined : whole.attachments };
    return text ? { ...head, ...paging.text(text, head, lastPage) } : head;
  });
}

async function readPart(
  wanted: Wanted,
  mailbox: Pick<Mailbox, "getAttachment">,
  call: Call,
): Promise<{ about: FileView; content: Exclude<DocumentContent, { kind: "absent" }> }> {
  const { messageId, partId, pages, charset, includeHidden, lastPage } = wanted;
  checkCharset(charset);

  // "2/1" is the first file inside part 2.
  const [outermost = "", ...places] = partId.split("/");
  const file = await mailbox.getAttachment(messageId, outermost);
  if (!file) throw noSuchPart();
  const { bytes, filename, mimeType, charset: declaredCharset } = file;
  const options = {
    path: places.map(Number),
    pages: pageRange(pages),
    charset,
    includeHidden,
    lastPage,
  };
  const content = await readDocument(
    { bytes, filename, mimeType, declaredCharset, ...options, seconds: call.remainingMs() / 1000 },
    call.signal,
  );
  if (content.kind === "absent") throw noSuchPart();
  return { about: fileView(content.inner ?? { filename, mimeType, size: bytes.length }), content };
}

function fileView({ filename, mimeType, size }: FileSummary): FileView {
  return { filename: shortText(filename, 255), mimeType: shortText(mimeType, 100), size };
}

function noSuchPart(): Failure {
  return new Failure(
    "not_found",
    "The message has no attachment with that partId. See get_message.",
  );
}
