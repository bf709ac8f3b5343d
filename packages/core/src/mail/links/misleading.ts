import { parse } from "tldts";
import type { Claim } from "./claims.ts";
import { isClickCounter } from "./long-links.ts";

/** Most newer endings are ordinary words, which also end the names of files and products. */
const WELL_KNOWN_ENDING = /^(?:com|org|net|edu|gov|info|biz|app|dev|bank|example|test)$/;
/** Countries whose code is better known as a type of file. */
const FILE_ENDING = /^(?:ai|am|cc|md|mk|ml|mo|pl|pm|ps|py|rs|sh|so|tf)$/;

/** The name that its owner registered. Each name under a host such as `github.io` is a site. */
function siteOf(host: string): string {
  return parse(host, { allowPrivateDomains: true, validateHostname: false }).domain ?? host;
}

function namesASite({ named, isBare }: Claim): boolean {
  if (!isBare) return true;
  const { publicSuffix, isIcann, domain } = parse(named);
  if (!publicSuffix || !domain) return false;
  if (publicSuffix.includes(".") || WELL_KNOWN_ENDING.test(publicSuffix)) return true;
  return isIcann === true && publicSuffix.length === 2 && !FILE_ENDING.test(publicSuffix);
}

/** Whether a link names one site and leads to another, which is not the sender's own. */
export function misleads(claim: Claim, sender = ""): boolean {
  const own = siteOf(sender.slice(sender.lastIndexOf("@") + 1).toLowerCase());
  const [named, target] = [siteOf(claim.named), siteOf(claim.target)];
  if (named === target || target === own || !namesASite(claim)) return false;
  // Newsletters name their own site on links that pass through their mailing service.
  return !(named === own && isClickCounter(claim.target));
}
