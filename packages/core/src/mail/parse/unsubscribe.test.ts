import { expect, test } from "vitest";
import { unsubscribeMail } from "./unsubscribe.ts";

const address = "leave+7@list.example";

test.each([
  [`<https://list.example/u>, <MAILTO:${address}>`, { address }],
  [
    "<mailto:leave%2B7@list.\r\n example?Subject=a+b%20c&body=one%0D%0Atwo>",
    { address, subject: "a+b c", body: "one\ntwo" },
  ],
  [`<mailto:${address}?cc=a@x.example&bcc=b@x.example&to=c@x.example&attach=/a>`, { address }],
  [
    `<mailto:${address}?subject=go%0D%0ABcc:%20b@x.example%F3%A0%81%81>`,
    { address, subject: "go Bcc: b@x.example" },
  ],
  [`<mailto:${address}?subject=100%>`, { address, subject: "100%" }],
  [`<mailto:a@x.example,b@x.example>, <mailto:${address}>`, { address }],
  ["<mailto:a@x.example%0ABcc:b@x.example>", undefined],
  [`mailto:${address}?subject=go, https://list.example/u`, { address, subject: "go" }],
  [`https://list.example/u, mailto:${address}`, { address }],
  ["<mailto:?to=a@x.example>", undefined],
  ["<https://list.example/?u=mailto:a@x.example>", undefined],
])("List-Unsubscribe: %j", (value, mail) => {
  expect(unsubscribeMail([{ name: "List-Unsubscribe", value }])).toEqual(mail);
});
