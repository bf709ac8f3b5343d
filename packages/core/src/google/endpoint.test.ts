import * as v from "valibot";
import { afterAll, expect, test, vi } from "vitest";
import { Call } from "../base/call.ts";
import * as net from "../net/exchange.ts";
import { Account } from "./account.ts";
import { change } from "./change.ts";
import { jsonBody, restEndpoint } from "./endpoint.ts";
import { callHosted } from "./hosted/call.ts";
import { hostedEndpoint } from "./hosted/endpoint.ts";
import { read } from "./read.ts";
import { BATCH_OF_CHANGES, BATCH_OF_READS, changeBatch, readBatch } from "./rest/batch.ts";

const reply = async () => ({ status: 200, headers: new Headers(), text: "{}" });
const exchange = vi.spyOn(net, "exchange").mockImplementation(reply);
afterAll(() => exchange.mockRestore());

const FREE = { units: 0, scopes: [] };
const GET = restEndpoint("things.get", "GET", "/things/{id}", FREE);
const EDIT = restEndpoint("things.edit", "POST", "/things", FREE);
const POST_NOTE = hostedEndpoint("post_note", "changes", { ...FREE, argumentKeys: ["text"] });
const request = (endpoint, more = {}) => ({
  endpoint,
  ids: { id: "a" },
  reply: v.unknown(),
  ...more,
});
const session = () => ({
  call: new Call(45, { cancelled: new AbortController().signal }),
  account: new Account(
    { name: "test", version: "1" },
    { get: async () => "token", currentGrant: () => undefined },
  ),
  endpoints: [GET, EDIT, POST_NOTE, BATCH_OF_READS, BATCH_OF_CHANGES],
});
const undeclaredRead = request(restEndpoint("secrets.get", "GET", "/secrets", FREE));
const undeclaredChange = request(restEndpoint("things.destroy", "DELETE", "/things/{id}", FREE));
const otherTool = jsonBody({ method: "tools/call", params: { name: "destroy", arguments: {} } });

test.each([
  ["an undeclared read", () => read(session(), undeclaredRead)],
  ["an undeclared change", () => change(session(), undeclaredChange)],
  [
    "an undeclared change in a batch",
    () => changeBatch(session(), [request(EDIT), undeclaredChange]),
  ],
  [
    "an undeclared read in a batch",
    async () => Promise.reject((await readBatch(session(), [undeclaredRead]))[0]),
  ],
  ["a change among reads, which would be retried", () => readBatch(session(), [request(EDIT)])],
  [
    "an undeclared hosted argument",
    () => callHosted(session(), POST_NOTE, { draftId: "r1" }, v.unknown()),
  ],
  [
    "another hosted tool in the body",
    () => change(session(), request(POST_NOTE, { body: otherTool })),
  ],
])("%s is refused without a request", async (_, attempt) => {
  exchange.mockClear();
  await expect(attempt()).rejects.toMatchObject({ category: "policy_refused" });
  expect(exchange).not.toHaveBeenCalled();
});

test("an id cannot climb out of its path, and a query stays a value", async () => {
  await expect(read(session(), request(GET, { ids: { id: ".." } }))).rejects.toMatchObject({
    category: "invalid_input",
  });
  await read(session(), request(GET, { query: { q: "a&b=c #d\r\n" } }));
  expect(exchange.mock.lastCall[0].url.href).toBe(
    "https://gmail.googleapis.com/gmail/v1/users/me/things/a?q=a%26b%3Dc+%23d%0D%0A",
  );
});

test("a batch of declared requests does go out", async () => {
  exchange.mockClear();
  await changeBatch(session(), [request(EDIT)]);
  expect(exchange).toHaveBeenCalledOnce();
});
