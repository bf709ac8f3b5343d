import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAddresses } from "./addresses.ts";

const BO = { address: "bo@example.org" };

test.each([
  ['"Lee, Ann" <ann@example.com>', "Lee, Ann"],
  ["Lee, Ann <ann@example.com>", "Lee, Ann"],
  ["Ann@Home <ann@example.com>", "Ann@Home"],
  ["Ann@Acme, Inc. <ann@example.com>", "Ann@Acme, Inc."],
  ['Ann 5" Lee <ann@example.com>', 'Ann 5" Lee'],
  ["Ann (away <ann@example.com>", "Ann (away"],
  ["Ann <3 <ann@example.com>", "Ann <3"],
  ["ann@example.com (Ann Lee)", "Ann Lee"],
  ["=?utf-8?Q?Ren=C3?= =?utf-8?Q?=A9e?= <ann@example.com>", "Renée"],
  ['"Boss <boss@example.net>, " <ann@example.com>', "Boss <boss@example.net>,"],
  ["=?utf-8?Q?x=40example.net=2C?= <ann@example.com>", "x@example.net,"],
])("%s is one mailbox and leaves the next alone", (header, name) => {
  expect(parseAddresses(`${header}, bo@example.org`)).toEqual([
    { name, address: "ann@example.com" },
    BO,
  ]);
});

test("groups are flattened and entries without an address dropped", () => {
  expect(parseAddresses("Crew: zoë@bücher.example, bo@example.org;, Nobody:;, <>, root")).toEqual([
    { address: "zoë@bücher.example" },
    BO,
  ]);
  expect(parseAddresses(undefined)).toEqual([]);
});

test("whatever a quoted name holds, the addresses are the ones written", () => {
  const mailbox = fc.record({ name: fc.string(), local: fc.stringMatching(/^[a-z]{1,8}$/) });
  fc.assert(
    fc.property(fc.array(mailbox), (list) => {
      const header = list
        .map(({ name, local }) => `"${name.replace(/["\\]/g, "\\$&")}" <${local}@example.com>`)
        .join(", ");
      expect(parseAddresses(header).map((each) => each.address)).toEqual(
        list.map(({ local }) => `${local}@example.com`),
      );
    }),
  );
});

test("any header gives only entries with an address", () => {
  const unit = fc.constantFrom(...'ab@.,;:<>()"\\ ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (header) =>
      parseAddresses(header).every(({ address }) => address.includes("@")),
    ),
  );
});

test("an escaped bracket does not close a nested comment", () => {
  expect(parseAddresses("ana@example.com (a (b \\) c), d), bo@example.org")).toMatchObject([
    { address: "ana@example.com" },
    { address: "bo@example.org" },
  ]);
});
