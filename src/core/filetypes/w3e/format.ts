import type { FileFormat } from '../../contracts/fileType';
import type { DecodedPicture } from '../../contracts/views/picture';
import { blankPicture } from '../shared/pixels/picture';
import { readTerrain, TILE_UNITS, type Terrain, type TerrainPoint } from './terrain';

type Rgb = readonly [red: number, green: number, blue: number];

/** The ground's textures are files of the game. An id is a tileset's letter, then three that hint at the look. */
const BY_HINT: [ids: RegExp, colour: Rgb][] = [
  [/^.(snw|sng|snr)/, [226, 234, 240]],
  [/^.(ice|dki)/, [164, 204, 222]],
  [/^[DG](lav|lvc)/, [176, 72, 34]],
  [/^Oaby/, [22, 20, 28]],
  [/^[BZ](dsr|dsd|san)/, [206, 176, 116]],
  [/^[BFQ]gr/, [140, 132, 62]],
  [/^[WN]gr/, [112, 136, 110]],
  [/^.(grd|hdg|vin|lvd|lvg|grt)/, [52, 104, 50]],
  [/^.(grs|grr|drg|crp)/, [84, 138, 60]],
  [/^.(wmb|sqd|rtl|btl|ttl|tlt|til)/, [176, 172, 160]],
  [/^.(bk|br|bt|blm|cbp|stp|sqr|sts|sqs|pb|smb|lgb|dkt|tb|rbk|lsq)/, [136, 130, 122]],
  [/^.(rok|rck|rds|gs|fl|fs)/, [122, 118, 112]],
  [/^O/, [156, 82, 52]],
  [/^[INW]/, [96, 108, 112]],
  [/^[CDG]/, [96, 84, 70]],
];
const DIRT: Rgb = [140, 110, 70];

function groundColour(id: string): Rgb {
  const [red, green, blue] = BY_HINT.find(([ids]) => ids.test(id))?.[1] ?? DIRT;
  // Two grounds of one kind should still be told apart.
  const shift = ([...id].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 21) - 10;
  return [red + shift, green + shift, blue + shift];
}

const WANTED_SIDE = 768;
const MAX_TILE_PIXELS = 16;
const BLIGHT: Rgb = [70, 58, 66];
const CLIFF: Rgb = [92, 80, 68];
const [SHALLOWS, DEEP]: Rgb[] = [
  [78, 148, 184],
  [24, 68, 132],
];
/** Ground units can wade up to about here. */
const DEEP_UNITS = 96;

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The corners are south-west, south-east, north-west and north-east. */
function tilePainter(
  corners: TerrainPoint[],
  colours: Rgb[],
): (east: number, north: number, rgba: Uint8ClampedArray, at: number) => void {
  const heights = corners.map(({ height }) => height);
  const isCliff =
    corners.some(({ layer }) => layer !== corners[0].layer) && !corners.every(({ isRamp }) => isRamp);
  const wet = corners.find(({ depth }) => depth !== undefined);
  const waterLevel = wet ? wet.height + wet.depth! : -Infinity;
  // The editor marks a tile at its south-west corner.
  const dimming = corners[0].isOutside ? 0.55 : 1;
  const [southWest, southEast, northWest, northEast] = heights;
  return (east, north, rgba, at) => {
    const [west, south] = [1 - east, 1 - north];
    const blend = (a: number, b: number, c: number, d: number): number =>
      (a * west + b * east) * south + (c * west + d * east) * north;
    const height = blend(southWest, southEast, northWest, northEast);
    const riseEast = ((southEast - southWest) * south + (northEast - northWest) * north) / TILE_UNITS;
    const riseNorth = ((northWest - southWest) * west + (northEast - southEast) * east) / TILE_UNITS;
    // The sun stands in the north-west, as on a printed map, and high ground is a little lighter.
    const light = clamp(1 + 0.45 * (riseEast - riseNorth), 0.55, 1.35) * clamp(1 + height / 3000, 0.8, 1.2);
    const depth = clamp((waterLevel - height) / DEEP_UNITS, 0, 1);
    const cover = depth > 0 ? 0.6 + 0.35 * depth : 0;
    for (let channel = 0; channel < 3; channel++) {
      const ground = isCliff
        ? CLIFF[channel]
        : blend(colours[0][channel], colours[1][channel], colours[2][channel], colours[3][channel]);
      const water = SHALLOWS[channel] + (DEEP[channel] - SHALLOWS[channel]) * depth;
      rgba[at + channel] = (ground * light * (1 - cover) + water * cover) * dimming;
    }
    rgba[at + 3] = 255;
  };
}

/** From above, with north up. */
export function drawTerrain({ version, width, height, points }: Terrain): DecodedPicture {
  const [columns, rows] = [width - 1, height - 1];
  const side = clamp(Math.round(WANTED_SIDE / Math.max(columns, rows)), 1, MAX_TILE_PIXELS);
  const picture = blankPicture(columns * side, rows * side);
  const colours = new Map(
    [...new Set(points.map(({ ground }) => ground))].map((id) => [id, groundColour(id)]),
  );
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const corners = [0, 1, width, width + 1].map((step) => points[row * width + column + step]);
      const paint = tilePainter(
        corners,
        corners.map(({ ground, isBlighted }) => (isBlighted ? BLIGHT : colours.get(ground)!)),
      );
      for (let y = 0; y < side; y++) {
        const start = (picture.height - 1 - row * side - y) * picture.width + column * side;
        for (let x = 0; x < side; x++)
          paint((x + 0.5) / side, (y + 0.5) / side, picture.rgba, (start + x) * 4);
      }
    }
  }
  return { ...picture, mipCount: 1, format: `W3E ${version} (${columns} × ${rows})` };
}

export const format: FileFormat = { decode: { picture: (bytes) => drawTerrain(readTerrain(bytes)) } };
