/** Quotes a word, where needed, for a command that a person will paste into a shell. */
export function shellWord(word: string): string {
  if (process.platform === "win32") return /^[\w\\/.:,=-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w/.:,=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
