import { fail, problem, type Problem } from '../../../base/problems';
import type { SpritePicture } from '../../../contracts/conversion';
import type { Picture } from '../../../contracts/views/picture';
import type { Box, Frame, IndexedFrame, Sprite } from '../../../contracts/views/sprite';
import { checkPaintedSize } from '../limits';
import { crop } from '../pixels/copyPixels';
import { looksTheSame } from '../pixels/likeness';
import { greyPalette } from '../pixels/palette';
import { Indexer, type PaletteRules } from './indexer';
import { renderFrame, renderSheet } from './render';
import { layOutSheet, type SheetCell } from './sheet';
import { boxAround, frameAt } from './sprite';
import { fitTransparency } from './transparency';
import { words } from './words';

export interface RepaintRules extends PaletteRules {
  alphaBits: 1 | 4 | 8;
  /** The edge that the file's offset names. It stays in place when a frame's height changes. */
  anchorOf?(frame: Frame): 'top' | 'bottom';
}

export interface Repainted {
  /** By the frame that each replaces. A frame that looks as it did is not among them. */
  frames: Map<Frame, Frame>;
  losses: Problem[];
}

/** New pixels for one frame, and the box that they fill. */
interface Patch {
  frame: Frame;
  picture: Picture;
  box: Box;
}

/** Out of 255: how far the channels of a grey pixel may be apart, after lossy saving. */
const GREY_TOLERANCE = 12;

function hasColor({ rgba }: Picture): boolean {
  for (let at = 0; at < rgba.length; at += 4) {
    const spread = Math.max(Math.abs(rgba[at] - rgba[at + 1]), Math.abs(rgba[at + 1] - rgba[at + 2]));
    if (rgba[at + 3] > 0 && spread > GREY_TOLERANCE) return true;
  }
  return false;
}

/** A frame keeps its box, and grows only to take in what was painted around it. */
function trimmed({ frame, picture, box }: Patch): Patch {
  const painted: Box[] = [frame];
  for (let row = 0; row < box.height; row++) {
    const isClear = (column: number): boolean => picture.rgba[(row * box.width + column) * 4 + 3] === 0;
    let [first, end] = [0, box.width];
    while (first < end && isClear(first)) first++;
    while (first < end && isClear(end - 1)) end--;
    painted.push({ x: box.x + first, y: box.y + row, width: end - first, height: 1 });
  }
  const kept = boxAround(painted);
  return {
    frame,
    box: kept,
    picture: crop(picture, kept.x - box.x, kept.y - box.y, kept.width, kept.height),
  };
}

function isPaintedOutside({ width, height, rgba }: Picture, cells: SheetCell[]): boolean {
  const inCell = new Uint8Array(width * height);
  for (const { left, top, box } of cells)
    for (let row = top; row < top + box.height; row++)
      inCell.fill(1, row * width + left, row * width + left + box.width);
  return inCell.some((isInside, at) => !isInside && rgba[at * 4 + 3] > 0);
}

function cutSheet(sprite: Sprite, sheet: Picture, losses: Problem[]): Patch[] {
  const { width, height, cells } = layOutSheet(sprite);
  if (sheet.width !== width || sheet.height !== height)
    fail(words.notTheSheet, {
      width: sheet.width,
      height: sheet.height,
      sheetWidth: width,
      sheetHeight: height,
    });
  const patches = sprite.directions.flat().flatMap((frame, index) => {
    const { left, top, box } = cells[index];
    if (box.width * box.height === 0) return [];
    const picture = crop(sheet, left, top, box.width, box.height);
    return looksTheSame(picture, renderFrame(sprite, frame, box)) ? [] : trimmed({ frame, picture, box });
  });
  if (isPaintedOutside(sheet, cells)) {
    if (patches.length === 0) fail(words.outsideFrames);
    losses.push(problem(words.outsideFrames));
  }
  return patches;
}

/** It was exported before the palette was found, and not touched since. */
function isGreyExport(sprite: Sprite, picture: Picture, frame?: Frame): boolean {
  const { coloring } = sprite;
  if (!coloring || coloring.hasOwn || hasColor(picture)) return false;
  const grey = { ...sprite, coloring: { ...coloring, palette: greyPalette() } };
  return looksTheSame(picture, frame ? renderFrame(grey, frame) : renderSheet(grey));
}

function patchesOf(sprite: Sprite, given: SpritePicture, rules: RepaintRules, losses: Problem[]): Patch[] {
  const all = sprite.directions.flat();
  const frame = given.frame ? frameAt(sprite, given.frame) : all.length === 1 ? all[0] : undefined;
  if (frame) checkPaintedSize(given);
  if (isGreyExport(sprite, given, frame)) return [];
  const exported = frame ? renderFrame(sprite, frame) : renderSheet(sprite);
  const { fitted: picture, notes } = fitTransparency(given, exported, rules.alphaBits);
  losses.push(...notes);
  if (!frame) return cutSheet(sprite, picture, losses);
  if (looksTheSame(picture, exported)) return [];
  const { width, height } = picture;
  if (frame.width * frame.height > 0 && (width !== frame.width || height !== frame.height))
    losses.push(
      problem(words.frameResized, { width, height, oldWidth: frame.width, oldHeight: frame.height }),
    );
  const y = rules.anchorOf?.(frame) === 'bottom' ? frame.y + frame.height - height : frame.y;
  return [{ frame, picture, box: { x: frame.x, y, width, height } }];
}

/** What the sprite's frames become with these pictures in their places. Of two for one frame, the later wins. */
export function repaint(sprite: Sprite, pictures: SpritePicture[], rules: RepaintRules): Repainted {
  const { coloring } = sprite;
  const notes: Problem[] = [];
  const patches = pictures.flatMap((picture) => patchesOf(sprite, picture, rules, notes));
  const isGrey = coloring && !coloring.hasOwn && coloring.source === '';
  // In grey, each level stands for an index. Colours would come out as noise in the game.
  if (isGrey && patches.some(({ picture }) => hasColor(picture))) fail(words.needsPalette);
  if (isGrey && patches.length > 0) notes.push(problem(words.greyAsIndexes));

  const indexer =
    coloring && new Indexer(coloring.palette, sprite.directions.flat() as IndexedFrame[], rules);
  const frames = new Map<Frame, Frame>();
  for (const { frame, picture, box } of patches)
    frames.set(
      frame,
      'rgba' in frame ? { ...box, rgba: picture.rgba } : indexer!.frameOf(picture, box, frame),
    );

  const count = isGrey ? 0 : (indexer?.approximated ?? 0);
  if (count > 0)
    notes.push(
      coloring!.source
        ? problem(words.matchedTo, { count, name: coloring!.source })
        : problem(words.matchedToOwn, { count }),
    );
  return { frames, losses: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()] };
}
