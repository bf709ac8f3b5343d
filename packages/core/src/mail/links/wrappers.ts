/** A service that rewrites every link of a mail on its way, to check or to count it. */
interface Wrapper {
  /** Tested on the host and the path together. */
  at: RegExp;
  /** Absent where only the service knows the address. */
  open?(url: URL): string | null | undefined;
}

const parameter =
  (name: string) =>
  (url: URL): string | null =>
    url.searchParams.get(name);

/** A letter of this alphabet after `**` gives the length of a run in bytes, from 2. */
const RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Version 3 puts `*` for some characters of the address, and lists them after it in base64. */
function openProofpoint3({ href }: URL): string | undefined {
  const [, address, list = ""] = /^\w+:\/\/[^/]+\/v3\/__(.+?)__;([\w=-]*)!/.exec(`${href}!`) ?? [];
  let left = Buffer.from(list, "base64url");
  let isShort = false;
  const opened = address?.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) => {
    const [character = "*"] = left.subarray(0, 4).toString();
    const length = run ? RUN_LENGTHS.indexOf(run) + 2 : Buffer.byteLength(character);
    const taken = left.subarray(0, length);
    left = left.subarray(length);
    isShort ||= taken.length < length;
    return taken.toString();
  });
  return isShort ? undefined : opened;
}

function openProofpoint2(url: URL): string | undefined {
  const escaped = url.searchParams.get("u")?.replaceAll("-", "%").replaceAll("_", "/");
  return escaped && decodeURIComponent(escaped);
}

const WRAPPERS: Wrapper[] = [
  { at: /^[^/]+\.safelinks\.protection\.(?:outlook\.com|office365\.us)\//, open: parameter("url") },
  { at: /^urldefense(?:\.proofpoint)?\.(?:com|us)\/v1\//, open: parameter("u") },
  { at: /^urldefense(?:\.proofpoint)?\.(?:com|us)\/v2\//, open: openProofpoint2 },
  { at: /^urldefense(?:\.proofpoint)?\.(?:com|us)\//, open: openProofpoint3 },
  {
    at: /^(?:www\.)?google\.com\/url$/,
    open: (url) => url.searchParams.get("q") || url.searchParams.get("url"),
  },
  { at: /^linkprotect\.cudasvc\.com\//, open: parameter("a") },
  { at: /^[^/]+\.trendmicro\.com\/wis\/clicktime\//, open: parameter("url") },
  { at: /^clicktime\.symantec\.com\//, open: parameter("u") },
  {
    at: /^secure-web\.cisco\.com\//,
    open: ({ pathname }) => decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1)),
  },
  {
    at: /^[^/]+\.protection\.sophos\.com\//,
    open: (url) => Buffer.from(url.searchParams.get("u") ?? "", "base64").toString(),
  },
  {
    at: /^[^/]+\.awstrack\.me\/L0\/http/,
    open: ({ pathname }) => decodeURIComponent(pathname.split("/")[2] ?? ""),
  },
  { at: /^(?:protect[\w-]*\.mimecast|[^/]+\.mimecastprotect|protect\.checkpoint)\.com\// },
  { at: /^url\.avanan\.click\// },
];

/** Mail that passes between companies is wrapped once by each. */
const MAX_LAYERS = 5;

function wrapperOf(url: URL): Wrapper | undefined {
  const place = url.hostname + url.pathname;
  return WRAPPERS.find(({ at }) => at.test(place));
}

function opened(url: URL): URL | undefined {
  try {
    const inner = URL.parse(wrapperOf(url)?.open?.(url) ?? "");
    return inner && /^(?:https?|ftp|mailto):$/.test(inner.protocol) ? inner : undefined;
  } catch {
    return undefined;
  }
}

/** The address inside a wrapped link. A wrapper that cannot be opened is left as it is. */
export function unwrap(link: URL): URL {
  let url = link;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const inner = opened(url);
    if (!inner) break;
    url = inner;
  }
  return url;
}

export function isWrapper(url: URL): boolean {
  return wrapperOf(url) !== undefined;
}
