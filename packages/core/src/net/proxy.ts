import { Failure } from "../base/failure.ts";

export function proxyVariable(name: "HTTPS_PROXY" | "NO_PROXY"): string | undefined {
  return process.env[name]?.trim() || process.env[name.toLowerCase()]?.trim() || undefined;
}

/** The proxy that the environment names for this host. `NO_PROXY` is read as curl reads it. */
export function proxyFor(host: string, port: number): URL | undefined {
  const proxy = proxyVariable("HTTPS_PROXY");
  const exceptions = (proxyVariable("NO_PROXY") ?? "").toLowerCase().split(/[\s,]+/);
  if (!proxy || exceptions.some((rule) => covers(rule, host, port))) return undefined;

  const url = URL.parse(proxy.includes("://") ? proxy : `http://${proxy}`);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new Failure(
    "unavailable",
    "HTTPS_PROXY is not an http:// or https:// URL. The operator must correct or unset it.",
  );
}

function covers(rule: string, host: string, port: number): boolean {
  const domain = rule.replace(/^\*?\./, "");
  return (
    rule === "*" || [`.${host}`, `.${host}:${port}`].some((name) => name.endsWith(`.${domain}`))
  );
}
