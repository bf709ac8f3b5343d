export type { Roster } from "./roster.ts";
export type { LocalCheck, ServerDefinition, Setup, Upstream } from "./server-definition.ts";
export { defineTool, type ToolContext } from "./tool.ts";
