/** An HTTP response, read to its end: a whole request's, or one part of a batch. */
export interface Reply {
  status: number;
  headers: { get(name: string): string | null };
  text: string;
}

export function isSuccess({ status }: Reply): boolean {
  return status >= 200 && status < 300;
}

/** When it was sent, by the clock of its sender, since this machine's may be wrong. */
export function timeOf({ headers }: Reply): number {
  return Date.parse(headers.get("date") ?? "") || Date.now();
}
