import { type Method, READ, READ_METADATA } from "./method.ts";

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
    scopes: [...READ, "gmail.settings.basic"],
    units: 1,
    returns: "SendAsList",
    run: ({ mailbox }) => ({
      sendAs: [
        // The primary address has no verification status.
        { sendAsEmail: mailbox.address, displayName: "", isPrimary: true, isDefault: true },
        ...mailbox.aliases.map((sendAsEmail) => ({
          sendAsEmail,
          displayName: mailbox.name,
          treatAsAlias: true,
          verificationStatus: "accepted",
        })),
      ],
    }),
  },
];
