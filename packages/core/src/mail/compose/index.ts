export { withLinks } from "./bare-links.ts";
export { composeMail, type OutgoingMail } from "./compose.ts";
export { escapeHtml } from "./escape-html.ts";
export { hasFormatting, typedBody } from "./formatting.ts";
export {
  type Bodies,
  historyBodies,
  htmlTwin,
  joinBodies,
  layOut,
  splitBodies,
  type TwinFormat,
  textOf,
} from "./layout/bodies.ts";
export { signatureBodies, typedSignature } from "./layout/signature.ts";
export { joinText, type Layout, splitText } from "./layout/text.ts";
export { checkRecipientCount, checkTagDepth } from "./limits.ts";
export type { OutgoingFile } from "./outgoing-file.ts";
export { contentIdsIn, placePictures } from "./pictures.ts";
export { savedBodies } from "./saved-bodies.ts";
