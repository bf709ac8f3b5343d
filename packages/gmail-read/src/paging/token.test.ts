import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { Offset, tokenKind } from "./token.ts";

const Token = tokenKind({
  id: v.optional(v.string()),
  start: Offset,
  isWhole: v.optional(v.boolean()),
});
const positions = fc.record(
  { id: fc.string({ unit: "grapheme" }), start: fc.nat(), isWhole: fc.boolean() },
  { requiredKeys: ["start"] },
);

test("a token gives back its position, and only in its own scope", () => {
  fc.assert(
    fc.property(fc.string(), positions, (scope, position) => {
      const token = Token.write(scope, position);
      expect(Token.read(scope, token)).toEqual(position);
      expect(() => Token.read(`${scope}!`, token)).toThrow("another call");
    }),
  );
});

test("a token with one character changed is refused", () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, at) => {
      const characters = [...Token.write("scope", position)];
      const index = at % characters.length;
      const damaged = characters.with(index, characters[index] === "A" ? "B" : "A").join("");
      expect(() => Token.read("scope", damaged)).toThrow("damaged");
    }),
  );
});
