const LONGEST_VALUE = 80;
const LONG_LIST = 3;

/** JSON with each value on one line where it fits. A long list of objects shows only its first. */
export function printJson(value: unknown, indent = ""): string {
  const line = onOneLine(value);
  if (typeof value !== "object" || !value || indent.length + line.length <= LONGEST_VALUE)
    return line;
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(
      ([key, each]) => `${inner}"${key}": ${printJson(each, inner)}`,
    );
    return `{\n${fields.join(",\n")}\n${indent}}`;
  }
  const isLong = value.length >= LONG_LIST && typeof value[0] === "object";
  const items = (isLong ? value.slice(0, 1) : value).map((each) => inner + printJson(each, inner));
  const rest = isLong ? [`${inner}// and ${value.length - 1} more`] : [];
  return `[\n${[...items, ...rest].join(",\n")}\n${indent}]`;
}

function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, each]) => `"${key}": ${onOneLine(each)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}
