export { numberedName, safeFileName } from "./file-name.ts";
export {
  FILES_DIR_FLAG,
  FileName,
  filesDirCheck,
  isSecret,
  MAX_ATTACHMENTS,
  Sha256,
} from "./files-dir.ts";
export { attachableFiles, type FolderFile } from "./list.ts";
export { checkAttachedSize, type FileRequest, loadAttachments, sha256Of } from "./load.ts";
export { typedFileName } from "./typed-name.ts";
