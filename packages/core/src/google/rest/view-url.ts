import * as v from "valibot";
import { unlessAborted } from "../../base/abort.ts";
import { Failure, orFailure } from "../../base/failure.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { PROFILE_GET } from "./shared-endpoints.ts";

const Owner = v.object({ emailAddress: v.string() });

/**
 * What makes a link to a place in Gmail, such as `all/THREAD`. Without the account's address, a link
 * would open whichever account the browser lists first, so then there is none. Needs `PROFILE_GET`.
 */
export async function viewUrls(session: Session): Promise<(place: string) => string | undefined> {
  const address = await orFailure(ownAddress(session));
  if (address instanceof Failure) return () => undefined;
  const user = encodeURIComponent(address).replace("%40", "@");
  return (place) => `https://mail.google.com/mail/?authuser=${user}#${place}`;
}

/** Asked once for each token, since a new token may be another account's. */
async function ownAddress(session: Session): Promise<string> {
  const { account, call } = session;
  const token = await unlessAborted(account.tokens.get(), call.signal);
  if (account.owner?.token === token) return account.owner.address;
  const { emailAddress } = await read(session, { endpoint: PROFILE_GET, reply: Owner });
  account.owner = { token, address: emailAddress };
  return emailAddress;
}
