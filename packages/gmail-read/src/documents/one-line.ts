/** Numbers on two lines must not read as one with a space between its thousands. */
export function oneLine(text: string): string {
  const joined = text.replace(/\s+/g, (gap, at: number) => {
    const partsNumbers =
      /[\n\r\t]/.test(gap) && /\d\d/.test(text.charAt(at - 1) + text.charAt(at + gap.length));
    return partsNumbers ? "; " : " ";
  });
  return joined.trim();
}
