import { randomBytes } from "node:crypto";
import { found } from "./refusal.ts";

/** Gives Gmail's 38 characters. */
const ID_BYTES = 28;

export type Criteria = {
  from?: string;
  to?: string;
  subject?: string;
  query?: string;
  negatedQuery?: string;
  hasAttachment?: boolean;
  excludeChats?: boolean;
  size?: number;
  sizeComparison?: "smaller" | "larger";
};

export type Filter = {
  id: string;
  criteria: Criteria;
  action: { addLabelIds?: string[]; removeLabelIds?: string[]; forward?: string };
};

/** A mailbox's filters. What the API refuses to create can still be added here. */
export class FilterList {
  readonly all: Filter[] = [];
  /** The verified addresses that a filter may forward to. */
  readonly forwardingAddresses: string[] = [];

  get(id: string): Filter {
    return found(this.all.find((filter) => filter.id === id));
  }

  add(rule: Omit<Filter, "id">): Filter {
    const filter = { id: randomBytes(ID_BYTES).toString("base64url"), ...rule };
    this.all.push(filter);
    return filter;
  }

  remove(id: string): void {
    this.all.splice(this.all.indexOf(this.get(id)), 1);
  }
}

/** The search that finds what a filter matches. It is empty if the filter sets no condition. */
export function toQuery(criteria: Criteria): string {
  const { from, to, subject, query, negatedQuery, hasAttachment, size, sizeComparison } = criteria;
  return [
    from && `from:(${from})`,
    to && `to:(${to})`,
    subject && `subject:(${subject})`,
    query?.trim() && `(${query})`,
    negatedQuery && `-(${negatedQuery})`,
    hasAttachment && "has:attachment",
    size && sizeComparison && `${sizeComparison}:${size}`,
  ]
    .filter(Boolean)
    .join(" ");
}
