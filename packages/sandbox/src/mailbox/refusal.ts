/** The mailbox's "no". Each service words it in its own protocol. */
export class Refusal extends Error {
  readonly kind: "invalid" | "not_found" | "conflict";

  constructor(kind: Refusal["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal("not_found", "Requested entity was not found.");
  return value;
}
