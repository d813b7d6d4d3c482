import { concatBytes } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { checkTableSize } from '../shared/limits';
import { bytesOf, u32 } from '../shared/records/record';
import { words as filetypeWords } from '../words';

export interface Import {
  /** Says whether the path is whole or lies in the editor's folder for imports, but not reliably. */
  flag: number;
  path: Uint8Array;
}

export interface ImportList {
  version: number;
  imports: Import[];
  rest: Uint8Array;
}

export const WHOLE_PATH = 13;
export const EMPTY_LIST: ImportList = { version: 1, imports: [], rest: new Uint8Array() };

export function readImportList(bytes: Uint8Array): ImportList {
  const cursor = new Cursor(bytes);
  const [version, count] = [cursor.u32(), cursor.u32()];
  if (version > 1) fail(filetypeWords.unsupportedVariant, { format: 'IMP', variant: `v${version}` });
  checkTableSize(count, 2);
  const imports: Import[] = [];
  while (imports.length < count) imports.push({ flag: cursor.u8(), path: cursor.zeroTerminated() });
  return { version, imports, rest: cursor.bytes(cursor.remaining) };
}

export function writeImportList({ version, imports, rest }: ImportList): Uint8Array {
  const records = imports.flatMap(({ flag, path }) => [Uint8Array.of(flag), path, Uint8Array.of(0)]);
  return concatBytes([bytesOf(u32, version), bytesOf(u32, imports.length), ...records, rest]);
}
