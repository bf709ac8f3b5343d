export { briefTarget, linkTarget, SHORTENED } from "./links/targets.ts";
export { type Address, parseAddresses } from "./parse/addresses.ts";
export { bodyParts } from "./parse/body-parts.ts";
export { charsetInHtml, decodeText, isKnownCharset } from "./parse/charset.ts";
export {
  isBareAddress,
  isDomain,
  isMessageId,
  MAX_BODY_CHARS,
  MAX_RECIPIENTS,
  MAX_REFERENCES,
  MAX_SUBJECT_CHARS,
  onOneLine,
  toBareAddress,
} from "./parse/header-syntax.ts";
export { decodeHeader, type Header, headerValue, headerValues } from "./parse/headers.ts";
export { HIDDEN_TEXT_WARNING, stripInvisible } from "./parse/invisible.ts";
export {
  type Attachment,
  findAttachment,
  inlineBytes,
  isFile,
  isMultipart,
  type LoadPart,
  listAttachments,
  type MailPart,
  mediaType,
  typeParameter,
} from "./parse/parts.ts";
export { inSymbolFont } from "./parse/symbol-fonts.ts";
export { unsubscribeMail, unsubscribeTarget } from "./parse/unsubscribe.ts";
