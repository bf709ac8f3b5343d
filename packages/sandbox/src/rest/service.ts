import type { Accounts } from "../accounts.ts";
import { Refusal } from "../mailbox/refusal.ts";
import { GoogleError } from "../net/google-error.ts";
import type { RecordedRequest } from "../net/record.ts";
import { json, type Reply, type Service, urlOf } from "../net/service.ts";
import type { OAuth } from "../oauth/oauth.ts";
import { FULL_ACCESS, fullScope } from "../oauth/scopes.ts";
import { refusals } from "../refusals.ts";
import type { Settings } from "../settings.ts";
import { answerBatch } from "./batch.ts";
import { runBreached } from "./breaches.ts";
import { applyMask, parseMask } from "./fields.ts";
import type { Method } from "./method.ts";
import { isBatch, routeOf } from "./routes.ts";
import { formatOf } from "./shapes.ts";

const REFUSAL_STATUS = { invalid: 400, not_found: 404, conflict: 409 };

type Google = { accounts: Accounts; oauth: OAuth; settings: Settings };

/** gmail.googleapis.com. */
export function gmailService(google: Google): Service {
  return {
    name: (request) => (isBatch(request) ? "batch" : (routeOf(request)?.method.name ?? "unknown")),
    async answer(request, runPart): Promise<Reply> {
      try {
        return await (isBatch(request) ? answerBatch(request, runPart) : call(request, google));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new GoogleError(REFUSAL_STATUS[error.kind], error.message);
      }
    },
  };
}

async function call(request: RecordedRequest, google: Google): Promise<Reply> {
  const { accounts, oauth, settings } = google;
  const route = routeOf(request);
  if (!route) throw new GoogleError(404);
  const { method, userId, id, attachmentId } = route;
  const query = urlOf(request).searchParams;

  const access = oauth.accessOf(request.headers.authorization);
  if (!access) throw new GoogleError(401, "Request had invalid authentication credentials.");
  if (!settings.apiEnabled) {
    const message = "Gmail API has not been used in this project before or it is disabled.";
    throw new GoogleError(403, message, "accessNotConfigured");
  }
  if (access.account === undefined) throw refusals.precondition();
  const { mailbox, quota } = accounts.of(access.account);
  if (userId !== "me" && userId !== mailbox.address) {
    throw new GoogleError(403, `Delegation denied for ${mailbox.address}`);
  }
  const bodyUnits = ["full", "raw"].includes(formatOf(query)) ? method.unitsWithBody : undefined;
  checkScopes(method, access.scopes, bodyUnits !== undefined || query.has("q"));
  quota.charge(request, bodyUnits ?? method.units);
  if (method.sends) quota.checkSending(mailbox.sent());

  const selector = query.get("fields");
  const mask = selector && method.returns ? parseMask(selector, method.returns) : undefined;
  const result = await runBreached(
    method,
    { request, query, id, attachmentId, mailbox, settings },
    settings.broken,
  );
  request.applied = request.method !== "GET";
  const body = mask ? applyMask(result, mask) : result;
  return body === undefined ? { status: 204 } : json(body);
}

function checkScopes(method: Method, granted: string[], readsContent: boolean): void {
  const accepted = method.scopes.filter((scope) => !readsContent || scope !== "gmail.metadata");
  if (!method.refusesFullAccess) accepted.push(FULL_ACCESS);
  if (accepted.some((scope) => granted.includes(fullScope(scope)))) return;
  const message = "Request had insufficient authentication scopes.";
  throw new GoogleError(403, message, "insufficientPermissions");
}
