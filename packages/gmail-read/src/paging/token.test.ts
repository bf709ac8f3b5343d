import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { decodeToken, encodeToken } from "./token.ts";

const Anything = v.array(v.unknown());
const positions = fc.array(fc.oneof(fc.nat(), fc.string({ unit: "grapheme" }), fc.boolean()));

test("a token gives back its position, and only in its own scope", () => {
  fc.assert(
    fc.property(fc.string(), positions, (scope, position) => {
      const token = encodeToken(scope, position);
      expect(decodeToken(scope, token, Anything)).toEqual(position);
      expect(() => decodeToken(`${scope}!`, token, Anything)).toThrow("another call");
    }),
  );
});

test("a token with one character changed is refused", () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, at) => {
      const characters = [...encodeToken("scope", position)];
      const index = at % characters.length;
      const damaged = characters.with(index, characters[index] === "A" ? "B" : "A").join("");
      expect(() => decodeToken("scope", damaged, Anything)).toThrow("damaged");
    }),
  );
});
