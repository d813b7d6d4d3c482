import type { Palette, Picture } from '../../../contracts/views/picture';
import type { Box, IndexedFrame } from '../../../contracts/views/sprite';
import { colorMatcher, type ColorMatcher } from '../pixels/nearestColor';

export interface PaletteRules {
  /** Index 0 stands for transparency, so nothing is painted with it. */
  reservesZero?: boolean;
  /** Only the indexes below this are painted with. */
  colorCount?: number;
  /** The game puts each player's own colours in place of these. */
  teamColors?: readonly number[];
}

const colorAt = (bytes: ArrayLike<number>, at: number): number =>
  bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);

/** Turns repainted pixels into indexes of a sprite's palette. */
export class Indexer {
  /** Of the pixels so far, how many had a colour that the palette lacks. */
  approximated = 0;
  private readonly exact = new Map<number, number>();
  private readonly teamColors: readonly number[];
  private readonly nearest: ColorMatcher;
  private readonly nearestWithTeam: ColorMatcher;

  constructor(
    private readonly palette: Palette,
    frames: readonly IndexedFrame[],
    { reservesZero = false, colorCount = 256, teamColors = [] }: PaletteRules,
  ) {
    const isPaintable = (index: number): boolean => index < colorCount && (index > 0 || !reservesZero);
    this.teamColors = teamColors;
    this.nearestWithTeam = colorMatcher(palette, isPaintable);
    this.nearest = colorMatcher(palette, (index) => isPaintable(index) && !teamColors.includes(index));
    // A palette may hold a colour twice, and the game may recolour one of the two. So the sprite's own comes first.
    const uses = new Uint32Array(256);
    for (const { indexes, alpha } of frames)
      for (let at = 0; at < indexes.length; at++) if (alpha[at] > 0) uses[indexes[at]]++;
    const isTeam = (index: number): number => Number(teamColors.includes(index));
    const leastWantedFirst = [...uses.keys()]
      .filter(isPaintable)
      .sort((a, b) => uses[a] - uses[b] || isTeam(b) - isTeam(a) || b - a);
    for (const index of leastWantedFirst) this.exact.set(colorAt(palette, index * 3), index);
  }

  /** `picture` fills `box`. A pixel that has the colour of `old` at its place keeps its index. */
  frameOf({ rgba }: Picture, box: Box, old: IndexedFrame): IndexedFrame {
    const indexes = new Uint8Array(box.width * box.height);
    const alpha = new Uint8Array(indexes.length);
    const black = this.nearestWithTeam(0, 0, 0);
    for (let y = box.y - old.y, to = 0; to < indexes.length; y++) {
      for (let x = box.x - old.x, end = to + box.width; to < end; x++, to++) {
        const from = x >= 0 && x < old.width ? y * old.width + x : -1;
        const oldIndex = old.alpha[from] > 0 ? old.indexes[from] : undefined;
        alpha[to] = rgba[to * 4 + 3];
        // A layer that is added to the scene shows the colour even of a clear pixel.
        indexes[to] = alpha[to] === 0 ? black : this.indexOf(rgba, to * 4, oldIndex);
      }
    }
    return { ...box, indexes, alpha };
  }

  private indexOf(rgba: Picture['rgba'], at: number, oldIndex?: number): number {
    const color = colorAt(rgba, at);
    if (oldIndex !== undefined && colorAt(this.palette, oldIndex * 3) === color) return oldIndex;
    const exact = this.exact.get(color);
    if (exact !== undefined) return exact;
    this.approximated++;
    // A near miss is a team colour only where there was one, as after saving as JPEG.
    const match = this.teamColors.includes(oldIndex ?? -1) ? this.nearestWithTeam : this.nearest;
    return match(rgba[at], rgba[at + 1], rgba[at + 2]);
  }
}
