// What the reference says of each argument and result field. Models get only the tools' own short
// descriptions, so these live here, outside the servers' bundles.

export type Notes = Record<string, Note>;

/** A field with fields of its own has notes for those too. */
export type Note = string | { note: string; fields: Notes; isExplainedElsewhere?: boolean };

export interface ToolNotes {
  /** What the tool is for, and any flag that it needs. */
  about: string;
  arguments: Notes;
  result: Notes;
  /** More fields of the result, which `about` says where to find. */
  sharedResult?: Notes;
}

export const withFields = (note: string, fields: Notes): Note => ({ note, fields });

/** The note links to the place that lists these fields, so they are not listed again. */
export const likeElsewhere = (note: string, fields: Notes): Note => ({
  note,
  fields,
  isExplainedElsewhere: true,
});
