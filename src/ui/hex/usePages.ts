import { useState } from 'react';
import { KiB } from '../../core/base/bytes';
import type { Problem } from '../../core/base/problems';
import { readers } from '../../state/readers';
import { useAsync } from '../common/useAsync';
import type { HexSubject } from './HexView';

const PAGE_BYTES = 16 * KiB;
const KEPT_PAGES = 64;

export interface Pages {
  /** Undefined while its page is on its way, or where it cannot be read. */
  byteAt(offset: number): number | undefined;
  problem?: Problem;
}

/** Keeps the pages that hold these offsets loaded, and a few recent ones. */
export function usePages({ contentKey, content, size }: HexSubject, offsets: number[]): Pages {
  const [pages] = useState(() => new Map<number, Uint8Array>());
  const wanted = [...new Set(offsets.map((offset) => Math.floor(Math.min(offset, size - 1) / PAGE_BYTES)))];
  const { problem } = useAsync(
    async (signal) => {
      for (const page of wanted) {
        const range = { key: contentKey, content, offset: page * PAGE_BYTES, length: PAGE_BYTES };
        const bytes = pages.get(page) ?? (await readers.call('readRange', range, { signal })).bytes;
        // Putting it back makes it the most recent.
        pages.delete(page);
        pages.set(page, bytes);
        if (pages.size > KEPT_PAGES) pages.delete(pages.keys().next().value!);
      }
    },
    [wanted.join()],
  );
  return { byteAt: (offset) => pages.get(Math.floor(offset / PAGE_BYTES))?.[offset % PAGE_BYTES], problem };
}
