/** The notes that apply, as one optional field of a result. */
export function joinNotes(notes: (string | false | undefined)[]): string | undefined {
  return notes.filter(Boolean).join(" ") || undefined;
}
