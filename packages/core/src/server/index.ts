export type { MailboxOf, Operation, OperationsFor } from "./operations.ts";
export type { Options } from "./options.ts";
export type { Prompt } from "./prompt.ts";
export type { ServerDefinition, Setup } from "./server-definition.ts";
export { type ToolContext, toolDefiner } from "./tool.ts";
