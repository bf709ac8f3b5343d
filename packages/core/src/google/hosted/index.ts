export { callHosted, oneRound, withApprovals } from "./call.ts";
export { COMPOSE_KEYS, composeArguments } from "./compose.ts";
export { hostedEndpoint } from "./endpoint.ts";
export { HostedLabel, HostedLabels, LIST_LABELS } from "./labels.ts";
