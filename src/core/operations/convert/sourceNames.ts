import { extensionOf, withoutExtension } from '../../base/paths';
import type { FramePlace } from '../../contracts/conversion';
import { fileTypeOf } from '../../filetypes/registry';

const PICTURES = ['png', 'jpg', 'jpeg', 'webp'];
const SOUNDS = ['mp3', 'ogg', 'oga', 'opus', 'flac', 'm4a', 'aac', 'weba', 'aif', 'aiff'];

/** What a file of this name would be converted as, where it is of a kind that paint and sound programs save. */
export function sourceKindOf(path: string): 'picture' | 'sound' | undefined {
  const extension = extensionOf(path);
  return PICTURES.includes(extension) ? 'picture' : SOUNDS.includes(extension) ? 'sound' : undefined;
}

/** Whether, going by the names, the first file can be converted to the game's format that the second has. */
export function convertsTo(source: string, target: string): boolean {
  const [kind, extension] = [sourceKindOf(source), extensionOf(target)];
  return kind === 'sound'
    ? extension === 'wav'
    : kind === 'picture' && fileTypeOf(extension)?.newFormats !== undefined;
}

/** An exported frame is called X-direction-frame.png, counting from 1. */
export function frameNamed(path: string): { stem: string; frame: FramePlace } | undefined {
  const [, stem, direction, index] = /^(.*)-(0*[1-9]\d*)-(0*[1-9]\d*)$/.exec(withoutExtension(path)) ?? [];
  return stem ? { stem, frame: { direction: Number(direction) - 1, index: Number(index) - 1 } } : undefined;
}
