export type Person = { name: string; address: string };

export const TOMAS: Person = { name: "Tomas Reyes", address: "tomas@harborlight.example" };
export const INES: Person = { name: "Ines Okafor", address: "ines@harborlight.example" };
export const PRIYA: Person = { name: "Priya Raman", address: "priya@eastquay.example" };
export const CALLUM: Person = { name: "Callum Frost", address: "callum@frostjoinery.example" };
export const HELEN: Person = { name: "Helen Adeyemi", address: "h.adeyemi@millbrook.example" };
export const DANIEL: Person = { name: "Daniel Weiss", address: "daniel@weissandco.example" };
export const NOOR: Person = { name: "Noor Haddad", address: "noor@saltandfig.example" };
export const ERIK: Person = { name: "Erik Lindqvist", address: "erik.lindqvist@example.net" };

export function mailbox(person: Person): string {
  return `${person.name} <${person.address}>`;
}
