import { getSystemErrorMap } from 'node:util';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file is in the way',
  EISDIR: 'a folder stands where a file is needed',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program has it open',
  ...(process.platform === 'win32' && {
    EPERM: 'it is read-only or protected, or another program has it open',
  }),
};

/** A system's error in plain words, with its path unless that is `subject`, which the line has named already. */
export function describeError(error: unknown, subject?: string): string {
  const { code, errno, message, path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  const cause = errno && (CAUSES[code!] ?? getSystemErrorMap().get(errno)?.[1]);
  if (!cause) return message;
  return `${dest && dest !== subject ? `${dest}: ` : ''}${cause[0].toUpperCase()}${cause.slice(1)}.`;
}
