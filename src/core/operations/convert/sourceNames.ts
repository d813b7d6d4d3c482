import { extensionOf, withoutExtension } from '../../base/paths';
import type { FramePlace } from '../../contracts/conversion';

const PICTURES = ['png', 'jpg', 'jpeg', 'webp'];
const SOUNDS = ['mp3', 'ogg', 'oga', 'opus', 'flac', 'm4a', 'aac', 'weba', 'aif', 'aiff'];

export type SourceKind = 'picture' | 'sound';

/** What a file of this name would be converted as, where it is of a kind that paint and sound programs save. */
export function sourceKindOf(path: string): SourceKind | undefined {
  const extension = extensionOf(path);
  return PICTURES.includes(extension) ? 'picture' : SOUNDS.includes(extension) ? 'sound' : undefined;
}

/** An exported frame is called X-direction-frame.png, counting from 1. */
export function frameNamed(path: string): { stem: string; frame: FramePlace } | undefined {
  const [, stem, direction, index] = /^(.*)-(0*[1-9]\d*)-(0*[1-9]\d*)$/.exec(withoutExtension(path)) ?? [];
  return stem ? { stem, frame: { direction: Number(direction) - 1, index: Number(index) - 1 } } : undefined;
}
