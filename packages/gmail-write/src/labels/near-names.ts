const MOST_OFFERED = 3;

/** The names that a word may be a slip for: a typo of one, or of its last part, or its start. */
export function nearNames(word: string, names: string[]): string[] {
  const wanted = plain(word);
  const mostEdits = wanted.length < 6 ? 1 : 2;
  const distanceTo = (name: string): number => {
    const forms = [name, name.replace(/^(CATEGORY_|.*\/)/s, "")].map(plain);
    const distances = forms.map((form) => {
      if (Math.abs(form.length - wanted.length) <= mostEdits) return editDistance(wanted, form);
      return Number.POSITIVE_INFINITY;
    });
    const begins = wanted.length >= 3 && forms.some((form) => form.startsWith(wanted));
    return Math.min(...distances, begins ? mostEdits : Number.POSITIVE_INFINITY);
  };
  return names
    .map((name) => ({ name, distance: distanceTo(name) }))
    .filter(({ distance }) => distance <= mostEdits)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_OFFERED)
    .map(({ name }) => name);
}

function plain(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
}

/** Two neighbours that are swapped count as one edit. */
function editDistance(a: string, b: string): number {
  const table = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => table[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= a.length; i += 1) {
    const row = [i];
    table.push(row);
    for (let j = 1; j <= b.length; j += 1) {
      const replaced = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row.push(
        Math.min(
          replaced,
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
          isSwap ? at(i - 2, j - 2) + 1 : replaced,
        ),
      );
    }
  }
  return at(a.length, b.length);
}
