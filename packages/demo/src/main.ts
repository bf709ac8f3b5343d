import { parseArgs } from "node:util";
import { startRig, UPSTREAMS } from "@triptych-mcp/harness/rig";
import * as v from "valibot";
import { startAgent } from "./agent.ts";
import { followUp, triage } from "./morning.ts";
import { heading, remark } from "./screen.ts";
import { answerAConversation, archiveInBulk, forwardAnInvoice, loseAReply } from "./story.ts";

const { values, positionals } = parseArgs({
  strict: false,
  options: { upstream: { type: "string", default: "rest" } },
});
const { upstream, ...others } = values;
// Without a "--", npm keeps the flag in a variable, and the wrong demo would run.
const hasStray =
  [...positionals, ...Object.keys(others)].length > 0 || process.env.npm_config_upstream;
if (!v.is(v.picklist(UPSTREAMS), upstream) || hasStray) {
  console.error("Usage: npm run demo [-- --upstream rest|hosted]");
  process.exit(1);
}

// A pager that quits early must not keep the demo from cleaning up.
process.stdout.on("error", () => {});

const rig = await startRig();
try {
  const { sandbox } = rig;
  heading("Triptych");
  remark(
    "Three built servers, a real MCP client, and a fake Google on loopback. No account is used.",
  );
  const agent = await startAgent(rig, upstream);

  if (upstream === "rest") {
    await triage(agent, sandbox);
    await followUp(agent);
  }
  await answerAConversation(agent, sandbox);
  if (agent.offers("save_attachments")) await forwardAnInvoice(agent, sandbox);
  if (agent.offers("count_messages")) await archiveInBulk(agent, sandbox);
  await loseAReply(agent, sandbox);

  heading("What the fake Google saw");
  const hosts = sandbox.requests.filter(({ inBatch }) => !inBatch).map(({ host }) => host);
  const counts = [...new Set(hosts)].map(
    (host) => `${hosts.filter((each) => each === host).length} to ${host}`,
  );
  remark(`Requests: ${counts.join(", ")}. Messages sent: ${sandbox.mailbox.sent().length}.`);
  remark("To point your own agent at this mailbox: npm run sandbox\n");
} finally {
  await rig.close();
}
