import { Head } from '../base/head';
import type { FileKind } from '../contracts/fileType';
import { FILE_TYPES, kindOfExtension } from './registry';
import { sniffText } from './text/sniff';

export const SNIFF_BYTES = 4096;

/** The longest first, since a magic may be the start of another. */
const SIGNATURES = FILE_TYPES.flatMap((type) =>
  (type.signatures ?? []).map(([magic, ...only]) => ({
    magic,
    extensions: only.length > 0 ? only : type.extensions,
  })),
).sort((a, b) => b.magic.length - a.magic.length);

const BY_FIRST_BYTE = Array.from({ length: 256 }, (_, byte) =>
  SIGNATURES.filter(({ magic }) => magic[0] === '?' || magic.charCodeAt(0) === byte),
);

const LAYOUTS = FILE_TYPES.flatMap((type) => Object.entries(type.layouts ?? {}));
const LAYOUT_BY_EXTENSION = new Map(LAYOUTS);

function startsWith(head: Uint8Array, magic: string): boolean {
  if (head.length < magic.length) return false;
  for (let at = 0; at < magic.length; at++) {
    if (magic[at] !== '?' && head[at] !== magic.charCodeAt(at)) return false;
  }
  return true;
}

function sniffStructure(head: Head, namedKind: FileKind): string | undefined {
  const found = LAYOUTS.find(([, fits]) => fits(head, false))?.[0];
  // A palette is told by its size alone, which is too little to overrule a name that we know.
  return found && kindOfExtension(found) === 'palette' && namedKind !== 'other' ? undefined : found;
}

/**
 * A file's type as a lower-case extension, or 'bin'. `head` is its first SNIFF_BYTES bytes.
 * The content decides. The name breaks ties, and stands where the content says nothing, so that a damaged
 * picture still reaches its decoder, which can say what is wrong with it.
 */
export function detectExtension(head: Uint8Array, size: number, nameExtension = ''): string {
  const named = nameExtension.toLowerCase();
  const signed = BY_FIRST_BYTE[head[0]]?.find(({ magic }) => startsWith(head, magic))?.extensions;
  if (signed) return signed.includes(named) ? named : signed[0];
  const start = new Head(head, size);
  if (LAYOUT_BY_EXTENSION.get(named)?.(start, true)) return named;
  const kind = kindOfExtension(named);
  const sniffed = sniffText(head, named, kind === 'text') ?? sniffStructure(start, kind);
  if (sniffed) return sniffed;
  return kind === 'other' || (kind === 'text' && size > 0) ? 'bin' : named;
}
