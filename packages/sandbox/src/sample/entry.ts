import { buildMail, type MailSpec } from "../build-mail.ts";

/** One stored message. Labels are names, not ids. */
export type SampleEntry = { raw: Buffer; labels: string[]; date: Date };

export const READ = ["INBOX"];
export const UNREAD = ["INBOX", "UNREAD"];

export function hoursBefore(now: Date, hours: number): Date {
  // A Date header holds whole seconds.
  return new Date(Math.floor(now.getTime() / 1000 - hours * 3600) * 1000);
}

export async function entry(date: Date, labels: string[], spec: MailSpec): Promise<SampleEntry> {
  return { raw: await buildMail({ ...spec, date }), labels, date };
}
