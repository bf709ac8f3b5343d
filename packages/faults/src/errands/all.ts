import { createDraft, createDrafts, updateDraft } from "./drafting.ts";
import { moveThreads, relabel, trashOne } from "./filing.ts";
import { createFilter, createLabel, deleteFilter, deleteLabel, renameLabel } from "./labels.ts";
import { saveAndDie, saveFiles } from "./saving.ts";
import type { Errand } from "./scene.ts";
import { forward, reply, sendDraft, sendNew } from "./sending.ts";
import { sweepAndUndo } from "./sweeping.ts";

interface Listed {
  /** For `--only`. */
  name: string;
  run: Errand;
  /** How often it is drawn. Those that take many requests or a restart are drawn least. */
  weight: number;
  needsRest?: boolean;
}

export const ERRANDS: Listed[] = [
  { name: "send", run: sendNew, weight: 40 },
  { name: "reply", run: reply, weight: 1.5 },
  { name: "forward", run: forward, weight: 1.5 },
  { name: "send-draft", run: sendDraft, weight: 1.5 },
  { name: "create-draft", run: createDraft, weight: 5 },
  { name: "create-drafts", run: createDrafts, weight: 3 },
  { name: "update-draft", run: updateDraft, weight: 4 },
  { name: "relabel", run: relabel, weight: 7 },
  { name: "move", run: moveThreads, weight: 7 },
  { name: "trash", run: trashOne, weight: 14 },
  { name: "create-label", run: createLabel, weight: 4 },
  { name: "rename-label", run: renameLabel, weight: 4 },
  { name: "delete-label", run: deleteLabel, weight: 3, needsRest: true },
  { name: "sweep", run: sweepAndUndo, weight: 4, needsRest: true },
  { name: "create-filter", run: createFilter, weight: 4, needsRest: true },
  { name: "delete-filter", run: deleteFilter, weight: 3, needsRest: true },
  { name: "save", run: saveFiles, weight: 3, needsRest: true },
  { name: "save-killed", run: saveAndDie, weight: 0.3, needsRest: true },
];
