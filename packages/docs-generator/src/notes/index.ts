import { DRAFTING } from "./drafting.ts";
import { FILING } from "./filing.ts";
import { FINDING } from "./finding.ts";
import type { ToolNotes } from "./note.ts";
import { READING } from "./reading.ts";
import { SENDING } from "./sending.ts";

export const NOTES: Record<string, ToolNotes> = {
  ...FINDING,
  ...READING,
  ...SENDING,
  ...DRAFTING,
  ...FILING,
};
