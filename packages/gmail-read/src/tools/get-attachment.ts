import {
  type Call,
  described,
  Failure,
  GmailId,
  textThat,
  unlessEmpty,
} from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { DocumentContent, FileSummary, PageRange, ReadOptions } from "../documents/content.ts";
import { Find, NOTHING_FOUND, passagesOf } from "../find/argument.ts";
import { defineTool, type Mailbox } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { shortText } from "../view/message-view.ts";

const FileOutput = {
  filename: v.optional(v.string()),
  mimeType: v.optional(v.string()),
  size: v.number(),
};

type FileView = Partial<FileSummary> & { size: number };

/** A file's result before it is cut into pages. */
interface Whole {
  head: FileView & { reason?: string; warnings?: string[]; note?: string };
  attachments?: (FileView & { partId: string })[];
  text?: string;
  lastPage?: number;
}

const UNSEARCHED = "find does not search images or the files inside. Read those by themselves.";

export const getAttachment = defineTool({
  name: "get_attachment",
  title: "Read an attachment",
  description:
    "Read an attachment by its partId: the text of a PDF, Office or text file, invitation or attached mail, or an image. Files inside a zip or mail get partIds too.",
  showsImages: true,
  uses: ["getAttachment"],
  input: v.strictObject({
    messageId: GmailId,
    partId: textThat(
      (id) => /^[\w.-]{1,400}(\/\d{1,5}){0,100}$/.test(id),
      'must be a partId from get_message, such as "1"',
    ),
    find: Find,
    pages: v.optional(
      described(
        textThat(
          (text) => pageRange(text) !== undefined,
          'must be a page or a range, such as "45-48"',
        ),
        'Of a PDF or slides, such as "45-48".',
      ),
    ),
    charset: v.optional(described(v.string(), 'For garbled text, such as "shift_jis".')),
    includeHidden: v.optional(v.boolean()),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    ...FileOutput,
    attachments: v.optional(v.array(v.object({ partId: v.string(), ...FileOutput }))),
    text: v.optional(v.string()),
    reason: v.optional(v.string()),
    warnings: v.optional(v.array(v.string())),
    ...PARTIAL_OUTPUT,
  }),
  async run({ pageToken, ...wanted }, { mailbox, call, pager, showImage }) {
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
  },
});

async function readPart(
  wanted: { messageId: string; partId: string; pages?: string } & Omit<ReadOptions, "pages">,
  mailbox: Pick<Mailbox, "getAttachment">,
  call: Call,
): Promise<{ about: FileView; content: Exclude<DocumentContent, { kind: "absent" }> }> {
  const { messageId, partId, pages, charset, includeHidden, lastPage } = wanted;
  const { checkCharset, readDocument } = await import("../documents/read-document.ts");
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

/** From "3", "45-48", or "45-" for all from there on. */
function pageRange(text = ""): PageRange | undefined {
  const [, from, dash, to] =
    /^(\d{1,6})(?:([-–])(\d{1,6})?)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const first = Number(from);
  const last = dash ? Number(to ?? Number.MAX_SAFE_INTEGER) : first;
  return first >= 1 && last >= first ? { first, last } : undefined;
}

function noSuchPart(): Failure {
  return new Failure(
    "not_found",
    "The message has no attachment with that partId. See get_message.",
  );
}
