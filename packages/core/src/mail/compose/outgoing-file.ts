export interface OutgoingFile {
  filename: string;
  mimeType: string;
  bytes: Uint8Array;
  /** Of a text file: the charset that its sender named, and an invitation's method (RFC 6047). */
  charset?: string;
  method?: string;
  /** Without angle brackets. An HTML body that names it shows the file in place. */
  contentId?: string;
}
