import { escapeHtml } from "../html.ts";
import type { RecordedRequest } from "../net/record.ts";
import { type Reply, type Service, urlOf } from "../net/service.ts";
import { CONSENT_PATH, type ConsentRequest, parseConsentRequest } from "./consent-request.ts";
import type { OAuth } from "./oauth.ts";
import { OAuthError } from "./oauth-error.ts";

/** accounts.google.com: the consent page, and the form that it posts back to its own URL. */
export function consentService(oauth: OAuth): Service {
  return {
    name: (request) => (urlOf(request).pathname === CONSENT_PATH ? "consent" : "unknown"),
    answer(request): Reply {
      if (request.name !== "consent") return page(404, "Not found", "");
      try {
        return answer(oauth, request);
      } catch (error) {
        if (!(error instanceof OAuthError)) throw error;
        const text = escapeHtml(`Error ${error.status}: ${error.code}. ${error.message}`);
        return page(error.status, "Access blocked", `<p>${text}</p>`);
      }
    },
  };
}

function answer(oauth: OAuth, request: RecordedRequest): Reply {
  const url = urlOf(request);
  const consent = parseConsentRequest(url, oauth.client.client_id);
  if (request.method !== "POST") {
    return page(200, "An app wants access to your mail", consentForm(consent, oauth.account));
  }
  const form = new URLSearchParams(request.body.toString());
  const location = oauth.consent(url.href, {
    deny: form.get("decision") !== "allow",
    untick: consent.scopes.filter((scope) => !form.getAll("scope").includes(scope)),
  });
  return { status: 302, headers: { location } };
}

function consentForm({ scopes, loginHint }: ConsentRequest, account: string): string {
  const boxes = scopes
    .map(escapeHtml)
    .map(
      (scope) =>
        `<label><input type="checkbox" name="scope" value="${scope}" checked> ${scope}</label>`,
    );
  return `<p>Signed in as <b>${escapeHtml(account)}</b>.</p>
${loginHint ? `<p>The app asked for <b>${escapeHtml(loginHint)}</b>.</p>` : ""}
<form method="post">
${boxes.join("\n")}
<button name="decision" value="allow">Allow</button>
<button name="decision" value="deny">Deny</button>
</form>`;
}

function page(status: number, title: string, content: string): Reply {
  const body = `<!doctype html>
<html lang="en">
<title>${title}</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 36rem; margin: 4rem auto; padding: 0 1rem }
label { display: block; margin: 0.5rem 0 }
button { font: inherit; margin: 1rem 0.5rem 0 0; padding: 0.4rem 1.5rem }
</style>
<p>This is the Triptych sandbox, not Google.</p>
<h1>${title}</h1>
${content}
</html>`;
  return { status, headers: { "content-type": "text/html; charset=utf-8" }, body };
}
