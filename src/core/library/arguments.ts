// A script has no compiler to stop it, and `new Blob` makes text of anything: "[object Promise]".
import type * as api from '../api';
import { fail } from '../base/problems';
import type { SourceRef } from '../contracts/sourceRef';
import { words } from './words';

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export function refuseArgument(name: string, wanted: string, value: unknown): never {
  const isShort = ['string', 'number'].includes(typeof value) && String(value).length < 80;
  return fail(words.wrongArgument, { name, wanted, found: isShort ? `“${value}”` : kindOf(value) });
}

/** Bytes are copied, so that what the caller does with them afterwards cannot spoil a save. */
export function blobOf(input: api.Bytes | string, name: string): Blob {
  if (input instanceof Blob) return input;
  const isContent = typeof input === 'string' || ArrayBuffer.isView(input) || kindOf(input) === 'ArrayBuffer';
  return isContent
    ? new Blob([input as BlobPart])
    : refuseArgument(name, 'Uint8Array | ArrayBuffer | Blob | string', input);
}

export const refOf = (input: api.Bytes | string, name: string): SourceRef => ({
  kind: 'blob',
  blob: blobOf(input, name),
});

export function checkPath(path: string, name = 'path'): string {
  if (typeof path !== 'string') refuseArgument(name, 'string', path);
  return /(^|[\\/])\.?$/.test(path) ? fail(words.pathLacksName, { path }) : path;
}

export function checkCallback(callback: unknown, name: string): void {
  if (typeof callback !== 'function') refuseArgument(name, 'function', callback);
}

export const listOf = <Value>(list: readonly Value[], name: string): Value[] =>
  Array.isArray(list) ? list : refuseArgument(name, 'Array', list);

export function filesOf(files: Parameters<api.Archive['importFiles']>[0]): [path: string, content: Blob][] {
  const wanted = 'Iterable<[path, content]>';
  if (typeof files !== 'object' || !files?.[Symbol.iterator]) refuseArgument('files', wanted, files);
  return Array.from(files, (pair) => {
    if (!Array.isArray(pair)) refuseArgument('files[n]', '[path, content]', pair);
    return [checkPath(pair[0]), blobOf(pair[1], pair[0])];
  });
}

const OPTIONS = {
  boolean:
    'findNames onlyChanges compact shrink writeNames unsure everyPlace png overwrite deleteMissing asIs pastLimits',
  string: 'name member format encoding',
  number: 'offset length',
  function: 'onWarning',
  object: 'frame palette',
};

/** An option has the same type in every call that takes it. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined) return {};
  if (kindOf(options) !== 'Object') refuseArgument('options', 'object', options);
  for (const [type, names] of Object.entries(OPTIONS)) {
    for (const name of names.split(' ')) {
      const value = (options as Record<string, unknown>)[name];
      if (value !== undefined && (typeof value !== type || value === null)) refuseArgument(name, type, value);
    }
  }
  return { ...options };
}
