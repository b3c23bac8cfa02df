import { decodeFile } from '../../../scenario-schema/read/decode.ts';

/** The value of a backup's `hexwrightBackup` key. It is raised when an older release could misread the file. */
export const BACKUP_FORMAT = 1;

export const BACKUP_MEGABYTES = 200;
export const BACKUP_BYTES = BACKUP_MEGABYTES * 2 ** 20;

/** For telling a backup from a scenario without reading all of it. Some editors sort its keys. */
export async function startsAsBackup(file: Blob): Promise<boolean> {
  const start = decodeFile(new Uint8Array(await file.slice(0, 200).arrayBuffer()));
  return /^[^{]*\{\s*"(?:hexwrightBackup|drafts|versions|shelf)"/.test(start);
}
