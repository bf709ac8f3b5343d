import { switchFlag } from "../../base/flags.ts";

export const SELFTEST_FLAGS = { json: switchFlag("Print the report as JSON.") };
