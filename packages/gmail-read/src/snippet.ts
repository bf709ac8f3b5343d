import { decodeXML } from "entities/decode";

/** Gmail escapes a snippet for HTML, using only numeric references and the five of XML. */
export function unescapeSnippet(snippet: string): string {
  return decodeXML(snippet);
}
