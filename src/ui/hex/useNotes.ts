import { KiB } from '../../core/base/bytes';
import type { Match } from '../../core/operations/search/byteSearch';
import { useAsync } from '../common/useAsync';

/** Says what some bytes are. Where several cover a byte, the last counts. */
export interface HexNote extends Match {
  /** Picks its colour. */
  kind: string;
  text(): string;
  link?: { text: string; follow(): void };
}

export type Annotate = (range: Match, signal: AbortSignal) => Promise<HexNote[]>;

/** `isOdd` is set on every other note, so that neighbours can be told apart. */
export type NoteAt = (offset: number) => { note: HexNote; isOdd: boolean } | undefined;

/** More than is in sight, so that scrolling seldom waits. */
const WINDOW_BYTES = 2 * KiB;

/** The notes on the bytes around an offset. */
export function useNotes(annotate: Annotate | undefined, around: number): NoteAt {
  const offset = Math.max(0, Math.floor(around / WINDOW_BYTES) - 1) * WINDOW_BYTES;
  const { value } = useAsync(
    async (signal) => {
      const range = { offset, length: 4 * WINDOW_BYTES };
      const byByte = new Array<ReturnType<NoteAt>>(annotate ? range.length : 0);
      for (const note of (await annotate?.(range, signal)) ?? []) {
        const [start, end] = [Math.max(0, note.offset - offset), note.offset + note.length - offset];
        byByte.fill({ note, isOdd: byByte[start - 1]?.isOdd === false }, start, Math.max(start, end));
      }
      return { offset, byByte };
    },
    [annotate, annotate && offset],
  );
  return (at) => value?.byByte[at - value.offset];
}
