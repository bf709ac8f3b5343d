import { invalidInput, valueFlag } from "@triptych-mcp/core/base";
import { SELFTEST_FLAGS } from "@triptych-mcp/core/cli";
import { isBareAddress } from "@triptych-mcp/core/mail";

export const SEND_TEST_FLAGS = {
  ...SELFTEST_FLAGS,
  to: valueFlag("ADDRESS", "Also send at most two messages there. It asks first.", (text, name) => {
    if (isBareAddress(text)) return text;
    throw invalidInput(`${name} takes one bare ASCII address, with no name or spaces.`);
  }),
};
