/** For a grant that Google says will end in this many seconds: the day, and the cure. */
export function lapseNotice(seconds: number): string {
  const day = new Date(Date.now() + seconds * 1000).toISOString().slice(0, 10);
  return `This grant lapses on ${day} (UTC), because the OAuth client is in Testing or access was given for a limited time. For one that lasts, publish the app in the Cloud console (or make it Internal or Personal), then log in again.`;
}
