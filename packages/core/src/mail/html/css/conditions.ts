import { compileQuery, matches } from "media-query-fns";
import { longhands } from "./declarations.ts";
import { WINDOW } from "./lengths.ts";
import { split } from "./syntax.ts";

/** Whether the rules under a condition apply for a person at a desk, in light mode. */
export type Verdict = "holds" | "fails" | "unknown";

const SCREEN = {
  widthPx: WINDOW.width,
  heightPx: WINDOW.height,
  deviceWidthPx: WINDOW.width,
  deviceHeightPx: WINDOW.height,
  dppx: 1,
  prefersColorScheme: "light",
  scripting: "none",
} as const;

/** The library multiplies a query's conditions out, so their number is held down. */
const MAX_BRACKETS = 4;
const MAX_LENGTH = 1000;

function queryVerdict(query: string): Verdict {
  if (query.split("(").length - 1 > MAX_BRACKETS) return "unknown";
  const standard = query.replace(
    /-webkit-(m..-)device-pixel-ratio\s*:\s*([\d.]+)/g,
    "$1resolution:$2dppx",
  );
  try {
    return matches(compileQuery(standard), SCREEN) ? "holds" : "fails";
  } catch {
    return "fails";
  }
}

export function mediaVerdict(media: string): Verdict {
  if (/^\s*(?:(?:only )?(?:screen|all))?\s*$/i.test(media)) return "holds";
  if (media.length > MAX_LENGTH) return "unknown";
  const verdicts = split(media.toLowerCase(), "Comma").map(queryVerdict);
  if (verdicts.includes("holds")) return "holds";
  return verdicts.includes("unknown") ? "unknown" : "fails";
}

/** Properties that every browser of today has. */
const FEATURE =
  /^\(\s*(display|color|opacity|visibility|position|transform|gap|aspect-ratio|object-fit)\s*:([^()]*)\)$/;

function supportsVerdict(condition: string): Verdict {
  const isNegated = condition.startsWith("not ");
  const results = condition
    .replace(/^not /, "")
    .split(/ (?:and|or) /)
    .map((test) => {
      const [, property, value = ""] = FEATURE.exec(test.trim()) ?? [];
      return property ? longhands(property, value.trim()).length > 0 : undefined;
    });
  if (results.includes(undefined)) return "unknown";
  const holds = condition.includes(" or ") ? results.includes(true) : !results.includes(false);
  return holds === isNegated ? "fails" : "holds";
}

/** At-rules that hold no style rules, such as `@font-face`, fail. */
export function atRuleVerdict(head: string): Verdict {
  const [, name, condition = ""] = /^@([\w-]*)\s*(.*)/s.exec(head) ?? [];
  if (name === "media") return mediaVerdict(condition);
  if (name === "supports") return supportsVerdict(condition);
  if (name === "layer") return "holds";
  return name === "container" || name === "scope" ? "unknown" : "fails";
}
