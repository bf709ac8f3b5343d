import { errorCode, Failure } from "../../base/failure.ts";
import { connect } from "../../net/agent.ts";
import { explain } from "../../net/exchange.ts";
import { proxyFor } from "../../net/proxy.ts";
import { type Finding, failed, notChecked, passed } from "./finding.ts";

const HTTPS_PORT = 443;
const LONGEST_WAIT_SECONDS = 10;

/**
 * Opens a connection to each host just as a request would, and closes it without sending one. So
 * it needs no credential, and suits a server that has no read.
 */
export async function checkNetwork(hosts: string[], timeoutSeconds: number): Promise<Finding[]> {
  const waitMs = Math.ceil(Math.min(timeoutSeconds, LONGEST_WAIT_SECONDS) * 1000);
  const attempts = await Promise.allSettled(
    hosts.map(async (host) => {
      (await connect(host, HTTPS_PORT, AbortSignal.timeout(waitMs))).destroy();
    }),
  );
  const errors = attempts.flatMap((each): unknown[] =>
    each.status === "rejected" ? [each.reason] : [],
  );

  // The only `Failure` here is for a proxy variable that cannot be read.
  const atProxy = errors.find(
    (error) => error instanceof Failure || errorCode(error).startsWith("PROXY_"),
  );
  if (atProxy) {
    return [
      failed("proxy", atProxy instanceof Failure ? atProxy : explain(atProxy)),
      notChecked("tls", "It needs a tunnel through the proxy."),
    ];
  }

  // The proxy's URL is never shown: it can hold a password.
  const proxied = hosts.filter((host) => proxyFor(host, HTTPS_PORT));
  return [
    passed(
      "proxy",
      proxied.length > 0
        ? `HTTPS_PROXY gave a tunnel to ${proxied.join(" and ")}.`
        : "None is used: Google is dialled directly.",
    ),
    errors.length > 0
      ? failed("tls", explain(errors[0]))
      : passed("tls", `Verified ${hosts.join(" and ")}.`),
  ];
}
