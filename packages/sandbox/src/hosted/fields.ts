import type { HostedSettings } from "./settings.ts";

/** The fields without which a result could not be told from another, or followed up. */
const ESSENTIAL = [
  ...["id", "labelId", "nextPageToken"],
  ...["threads", "messages", "drafts", "labels", "filters"],
];

/** What stands in a field that has no value, where that is not an empty string. */
const BLANKS: Record<string, unknown> = {
  omittedContent: { omittedReasonCounts: [] },
  resultCountEstimate: "0",
  labelListVisibility: "LABEL_SHOW",
  messageListVisibility: "SHOW",
  color: { textColor: "#000000", backgroundColor: "#ffffff" },
  colorPreset: "LABEL_COLOR_PRESET_WHITE",
  hasAttachment: false,
  size: 0,
  sizeComparison: "SIZE_COMPARISON_UNSPECIFIED",
};

export type Fields = Record<string, unknown>;

/** Rewrites every object in a result, from the outside in. */
export function mapObjects(output: object, change: (fields: Fields) => Fields): Fields {
  function within(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(within);
    return typeof value === "object" && value !== null ? mapObjects(value, change) : value;
  }
  const fields = Object.entries(change({ ...output }));
  return Object.fromEntries(fields.map(([name, value]) => [name, within(value)]));
}

/** Usually Google drops empty fields, zeros included, as Protocol Buffers' JSON does. */
export function withOptionalFields(output: object, { optionalFields }: HostedSettings): Fields {
  return mapObjects(output, (fields) => {
    const entries = Object.entries(fields);
    return Object.fromEntries(
      optionalFields === "all"
        ? entries.map(([name, value]) => [name, value ?? BLANKS[name] ?? ""])
        : entries
            .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
            .filter(([name]) => optionalFields === "usual" || ESSENTIAL.includes(name)),
    );
  });
}

export function withExtraFields(output: object, { extraFields }: HostedSettings): object {
  if (!extraFields) return output;
  return mapObjects(output, (fields) => ({ ...fields, fieldFromTheFuture: ["unknown"] }));
}
