import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import { findByName } from "./lookup.ts";
import type { Label } from "./model.ts";
import { nearNames } from "./near-names.ts";
import { createWithParents, missingParents } from "./nesting.ts";
import { LabelName } from "./schemas.ts";

/** The system labels that mail can gain or lose. Their ids are their names, so they need no look-up. */
const FILING_LABELS = [
  ...["INBOX", "UNREAD", "STARRED", "IMPORTANT", "TRASH", "SPAM"],
  ...["PERSONAL", "SOCIAL", "PROMOTIONS", "UPDATES", "FORUMS"].map((name) => `CATEGORY_${name}`),
];

/** Names that Gmail's own pages show like labels, with what to do instead. */
const NOT_LABELS: [RegExp, string][] = [
  [/^(snoozed?|muted?)$/i, "Gmail's API cannot snooze or mute. Archive it, or do that in Gmail."],
  // In other letter case these are names that people give to labels of their own.
  [
    /^(READ|ARCHIVED?)$/,
    "That is no label. To mark read, remove UNREAD. To archive, remove INBOX.",
  ],
  [/^(sent|drafts?)$/i, "Only Gmail sets SENT and DRAFT. Leave them out."],
];

/** The mailbox's labels during one call, and those that the call means to create. */
export class Catalogue {
  readonly #labels: Label[];
  readonly #planned: Label[] = [];
  readonly #ifMissing: string;
  #createdCount = 0;

  /** `ifMissing` is the next step for a caller who names a label that does not exist. */
  constructor(listed: Label[], ifMissing = "createMissing creates a label that is being added.") {
    this.#ifMissing = ifMissing;
    const unlisted = FILING_LABELS.filter((id) => !listed.some((label) => label.id === id));
    this.#labels = [...listed, ...unlisted.map((id) => ({ id, name: id, type: "system" }))];
  }

  /** Gmail is asked only if one of the words needs it. */
  static async for(mailbox: Pick<Mailbox, "listLabels">, words: string[]): Promise<Catalogue> {
    const needsLookup = words.some((word) => !FILING_LABELS.includes(word));
    return new Catalogue(needsLookup ? await mailbox.listLabels() : []);
  }

  /** Parents included. */
  get createdCount(): number {
    return this.#createdCount;
  }

  /**
   * The label that a name or id means, always as the same object. One that is still to be created
   * has no id until `createPlanned`. `argument` says where the word stood, for errors.
   */
  resolve(word: string, argument: string, { mayCreate = false } = {}): Label {
    const label = this.#find(word);
    const refusal = NOT_LABELS.find(([pattern]) => pattern.test(word.trim()))?.[1];
    if (refusal && label?.type !== "user") throw invalidInput(refusal);
    if (label) return label;
    if (mayCreate && !/^(Label_\d+|CATEGORY_[A-Z]+)$/.test(word)) return this.#plan(word, argument);

    // An error holds no address, and some people name labels for them.
    const names = this.#labels.map(({ name }) => name).filter((name) => !name.includes("@"));
    const near = nearNames(word, names).map((name) => JSON.stringify(name));
    const guess = near.length > 0 ? ` Did you mean ${near.join(" or ")}?` : "";
    throw new Failure(
      "not_found",
      `${argument} is no label's name or id, so nothing was changed.${guess} See gmail-read's list_labels. ${this.#ifMissing}`,
    );
  }

  async createPlanned(mailbox: Pick<Mailbox, "listLabels" | "createLabel">): Promise<void> {
    for (const label of this.#planned) {
      // It may have been made as the parent of an earlier one.
      label.id = (this.#find(label.name) ?? (await this.#create(mailbox, label.name))).id;
    }
  }

  #find(word: string): Label | undefined {
    const exact = findByName(this.#labels, word) ?? this.#labels.find(({ id }) => id === word);
    if (exact) return exact;
    const [label, twin] = this.#labels.filter(isNamedLike(word));
    if (!twin) return label;
    throw new Failure(
      "conflict",
      "Two labels have that name in other letter case. Give the exact name from gmail-read's list_labels.",
    );
  }

  #plan(word: string, argument: string): Label {
    const name = this.#underKnownParent(word.trim());
    if (!v.is(LabelName, name) || name.split("/").some((part) => part.trim() === "")) {
      throw invalidInput(
        `${argument} cannot name a new label. Use up to 200 characters, with a name on each side of any /.`,
      );
    }
    const label = this.#planned.find(isNamedLike(name)) ?? { id: "", name, type: "user" };
    if (!this.#planned.includes(label)) this.#planned.push(label);
    return label;
  }

  /** `trips/Oslo` is spelled `Trips/Oslo` where there is a `Trips`, so that Gmail nests it there. */
  #underKnownParent(name: string): string {
    const slash = name.lastIndexOf("/");
    const above = name.slice(0, slash);
    if (slash <= 0 || above !== above.trim()) return name;
    const toCome = this.#planned.flatMap((label) => [
      ...missingParents([], label.name),
      label.name,
    ]);
    const own = this.#labels.filter(({ type }) => type === "user");
    const parent = [...own, ...toCome.map((name) => ({ name }))].find(isNamedLike(above));
    return (parent?.name ?? this.#underKnownParent(above)) + name.slice(slash);
  }

  async #create(
    mailbox: Pick<Mailbox, "listLabels" | "createLabel">,
    name: string,
  ): Promise<Label> {
    const known = this.#labels.length;
    const created = await orFailure(createWithParents(mailbox, this.#labels, name));
    this.#createdCount += this.#labels.length - known;
    if (!(created instanceof Failure)) return created;
    // Another call may have made it a moment ago.
    const listed = created.category === "conflict" ? await mailbox.listLabels() : [];
    const label = listed.find(isNamedLike(name));
    if (label) return label;
    throw created;
  }
}

function isNamedLike(word: string): (label: { name: string }) => boolean {
  const fold = (name: string): string => name.trim().normalize().toLowerCase();
  const wanted = fold(word);
  return ({ name }) => fold(name) === wanted;
}
