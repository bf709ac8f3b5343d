import { expect, test } from "vitest";
import { decodeHeader, headerParameter, headerValue, headerValues } from "./headers.ts";

test("headers are found in any case, in order, and unfolded", () => {
  const headers = [
    { name: "RECEIVED", value: " one\r\n two " },
    { name: "received", value: "three" },
  ];
  expect(headerValue(headers, "Received")).toBe("one two");
  expect(headerValues(headers, "Received")).toEqual(["one two", "three"]);
  expect(headerValue(headers, "Subject")).toBeUndefined();
});

test.each([
  ["=?UTF-8?Q?5_=E2=82?= =?utf-8?B?rA==?=", "5 €"],
  ["Re: =?iso-8859-1?q?caf=E9?= at =?windows-1252*en?Q?=80?=", "Re: café at €"],
  ["=?ISO-2022-JP?B?GyRCMnEbKEI=?= =?ISO-2022-JP?B?GyRCNUQbKEI=?=", "会議"],
  ["=?ks_c_5601-1987?B?jGM=?= =?euc-kr?Q?=8Cc?=", "똠똠"],
  ["Is 2+2 =? 4", "Is 2+2 =? 4"],
])("%s decodes to %s", (value, text) => {
  expect(decodeHeader(value)).toBe(text);
});

test.each([
  ['attachment; FileName="a;b \\"c\\".txt"', 'a;b "c".txt'],
  ["attachment; filename=two words.txt; size=4", "two words.txt"],
  ["attachment; filename=old.txt; filename*=iso-8859-1'es'a%F1o.txt", "año.txt"],
  ["attachment; filename*1*=%B1o; filename*0*=utf-8''a%C3; filename*2=\"%20.txt\"", "año%20.txt"],
  ['attachment; filename="=?utf-8?Q?a=C3=B1o.txt?="', "año.txt"],
  ['attachment; note="; filename=fake.txt"', undefined],
  [undefined, undefined],
])("the file name in %s", (value, name) => {
  expect(headerParameter(value, "filename")).toBe(name);
});
