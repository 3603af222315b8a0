import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { OperatorError } from '../operator-error.ts';
import { errorCode } from './error-code.ts';

/** A map on disk. A write that has resolved survives the death of the process. */
export interface DiskMap<Value> {
  put(key: string, value: Value): Promise<void>;
  del(key: string): Promise<void>;
  values(): { all(): Promise<Value[]> };
}

export interface DataFolder {
  readonly path: string;
  readonly tablePath: string;
  diskMap<Value>(name: string): DiskMap<Value>;
  close(): Promise<void>;
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it is a file',
  ENOTDIR: 'part of its path is a file',
};

export class FolderInUse extends OperatorError {}

export function unusable(path: string, error: unknown): OperatorError {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const code = errorCode(cause) ?? '';
  if (code === 'LEVEL_LOCKED') {
    return new FolderInUse(
      `The data folder ${path} is in use by another Backroom. Stop that one, or choose another folder with --data.`,
    );
  }
  const reason = REASONS[code] ?? (cause instanceof Error ? cause.message : String(cause));
  return new OperatorError(`The data folder ${path} cannot be used: ${reason}. Choose another with --data.`);
}

/** LevelDB's lock guards the folder. The system holds it, so it goes with the process however that ends. */
export async function openDataFolder(path: string): Promise<DataFolder> {
  try {
    // For its owner only: it holds the roles of running games.
    await mkdir(path, { recursive: true, mode: 0o700 });
    const journal = new ClassicLevel(join(path, 'journal'));
    await journal.open();
    return {
      path,
      tablePath: join(path, 'table'),
      diskMap: <Value>(name: string) => journal.sublevel<string, Value>(name, { valueEncoding: 'json' }),
      close: () => journal.close(),
    };
  } catch (error) {
    throw unusable(path, error);
  }
}
