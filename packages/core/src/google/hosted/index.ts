export { callHosted } from "./call.ts";
export { COMPOSE_KEYS, composeArguments } from "./compose.ts";
export { hostedEndpoint } from "./endpoint.ts";
export { notServed } from "./failures.ts";
export { HostedLabel, HostedLabels } from "./labels.ts";
