import type { LocalCheck } from "../../base/check.ts";
import { Failure } from "../../base/failure.ts";
import { TOKEN_HOST } from "../../credentials/names.ts";
import { refuseSecondSource } from "../../credentials/source.ts";
import type { CredentialSource } from "../../credentials/tokens.ts";
import { httpToken } from "../../mcp/http-token.ts";
import { allowlistOf } from "../../server/allowlist.ts";
import type { Roster } from "../../server/roster.ts";
import { type Invocation, say } from "../command.ts";
import { awaitsConsent } from "../consent/login-on-demand.ts";
import { credentialSource } from "../credentials.ts";
import { accessNotChecked, checkAccess } from "../doctor/check-access.ts";
import { checkNetwork } from "../doctor/check-network.ts";
import { anyFailed, type Finding, failed, notChecked, passed } from "../doctor/finding.ts";
import type { DOCTOR_FLAGS } from "../flags.ts";

const OLDEST_NODE_20 = "20.19.0";
const OLDEST_LATER_NODE = "22.12.0";
const LABELS = { ok: "ok", failed: "FAILED", not_checked: "not checked" };

export async function run(roster: Invocation<typeof DOCTOR_FLAGS>): Promise<void> {
  const { server, options } = roster;
  const { name, version } = server;
  const { profile, upstream } = options;
  const checks = await examine(roster);
  const ok = !anyFailed(checks);
  if (options.json) {
    say(JSON.stringify({ name, version, profile, upstream, ok, checks }, null, 2));
  } else {
    say(`${name} ${version}, profile ${profile}, upstream ${upstream}\n\n${report(checks)}`);
  }
  if (!ok) process.exitCode = 1;
}

async function examine(roster: Invocation): Promise<Finding[]> {
  const node = checkNode();
  if (anyFailed([node])) return [node, notChecked("the rest", "It needs a newer Node.")];

  const { source, findings: credential } = await checkCredential(roster);
  const hosts = new Set((await allowlistOf(roster)).map(({ host }) => host));
  if (!source || source.tokens.refreshes) hosts.add(TOKEN_HOST);
  const network = await checkNetwork([...hosts], roster.options.timeout);
  const access =
    source && !anyFailed(network)
      ? await checkAccess(roster, source)
      : accessNotChecked(`It needs ${source ? "a connection to Google" : "a usable credential"}.`);
  const local = await Promise.all((roster.setup.checks ?? []).map(checkLocal));
  return [node, ...credential, ...network, ...access, ...local, ...checkListening(roster)];
}

function checkListening({ server, options }: Invocation): Finding[] {
  if (!options.listen) return [];
  try {
    const who = httpToken(server, options.noHttpToken)
      ? "Only a client with the token"
      : "Any local process";
    return [passed("listen", `${who} is let in.`)];
  } catch (error) {
    return [failed("listen", error)];
  }
}

function checkNode(): Finding {
  const { node } = process.versions;
  const oldest = node.startsWith("20.") ? OLDEST_NODE_20 : OLDEST_LATER_NODE;
  if (node.localeCompare(oldest, "en", { numeric: true }) >= 0) return passed("node", node);
  const remedy = `This is Node ${node}. Install ${OLDEST_LATER_NODE} or later, or ${OLDEST_NODE_20} or a later 20.`;
  return failed("node", new Failure("unsupported", remedy));
}

async function checkCredential(
  roster: Roster,
): Promise<{ source?: CredentialSource; findings: Finding[] }> {
  try {
    if (awaitsConsent(roster)) {
      refuseSecondSource(roster.options);
      const detail = "There is none yet. The first call will open the consent page.";
      return { findings: [notChecked("credential", detail)] };
    }
    const source = await credentialSource(roster);
    return { source, findings: describe(source) };
  } catch (error) {
    return { findings: [failed("credential", error)] };
  }
}

function describe({ origin, inPrivateFile }: CredentialSource): Finding[] {
  if (!inPrivateFile) return [passed("credential", `From ${origin}.`)];
  return [
    passed("credential", `From ${origin}`),
    // Elsewhere, reading the file has already refused a mode that lets others in.
    process.platform === "win32"
      ? notChecked("file mode", "Windows has none. Keep the file inside your user profile.")
      : passed("file mode", "Only its owner can read it."),
  ];
}

function checkLocal({ name, run }: LocalCheck): Promise<Finding> {
  return run().then(
    (detail) => passed(name, detail),
    (error: unknown) => failed(name, error),
  );
}

function report(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ check }) => check.length));
  const rows = findings.map(
    ({ check, status, detail }) =>
      `  ${LABELS[status].padEnd(11)}  ${check.padEnd(width)}  ${detail}`,
  );
  const count = (wanted: Finding["status"]): number =>
    findings.filter(({ status }) => status === wanted).length;
  const totals = `${count("ok")} ok, ${count("failed")} failed, ${count("not_checked")} not checked.`;
  return [...rows, "", totals].join("\n");
}
