import { type Method, READ_METADATA, READ_SETTINGS } from "./method.ts";

export const accountMethods: Method[] = [
  {
    name: "getProfile",
    http: "GET /profile",
    scopes: [...READ_METADATA, "gmail.compose"],
    units: 1,
    returns: "Profile",
    run: ({ mailbox: { address, store } }) => ({
      emailAddress: address,
      messagesTotal: store.messages.size,
      threadsTotal: store.threads.size,
      historyId: String(store.history.latestId),
    }),
  },
  {
    name: "sendAs.list",
    http: "GET /settings/sendAs",
    scopes: READ_SETTINGS,
    units: 1,
    returns: "SendAsList",
    run: ({ mailbox }) => ({ sendAs: mailbox.sendAs.all }),
  },
];
