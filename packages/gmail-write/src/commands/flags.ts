import { switchFlag } from "@triptych-mcp/core/base";
import { SELFTEST_FLAGS } from "@triptych-mcp/core/cli";

export const WRITE_TEST_FLAGS = {
  ...SELFTEST_FLAGS,
  write: switchFlag("Also test changes, on a label and drafts of its own. It asks first."),
};
