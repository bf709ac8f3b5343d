/** A read that is made once for each id, for as long as the caller keeps it. */
export function onceForEach<Found>(
  read: (id: string) => Promise<Found>,
): (id: string) => Promise<Found> {
  const known = new Map<string, Promise<Found>>();
  return (id) => {
    const found = known.get(id) ?? read(id);
    known.set(id, found);
    return found;
  };
}
