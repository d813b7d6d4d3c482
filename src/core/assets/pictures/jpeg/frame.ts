import { fail } from '../../../problems';
import { checkPicture } from '../picture';

export interface Component {
  id: number;
  /** Blocks across and down in one coding unit. */
  across: number;
  down: number;
  quantizerSlot: number;
  blocksPerRow: number;
  /** 64 a block, in zigzag order. */
  coefficients: Int16Array;
}

export interface Frame {
  width: number;
  height: number;
  isProgressive: boolean;
  mostAcross: number;
  mostDown: number;
  unitsPerRow: number;
  unitRows: number;
  components: Component[];
}

export function damagedJpeg(): never {
  return fail('damagedAssetData', { format: 'JPEG' });
}

export function readFrame(segment: Uint8Array, isProgressive: boolean, fileSize: number): Frame {
  const total = segment[5];
  if (segment[0] !== 8 || !(total >= 1 && total <= 4) || segment.length < 6 + 3 * total) damagedJpeg();
  const [height, width] = [(segment[1] << 8) | segment[2], (segment[3] << 8) | segment[4]];
  checkPicture(width, height);
  const declared = Array.from({ length: total }, (_, index) => {
    const [id, sampling, quantizerSlot] = segment.subarray(6 + 3 * index);
    const [across, down] = [sampling >> 4, sampling & 15];
    if (across < 1 || across > 4 || down < 1 || down > 4) damagedJpeg();
    return { id, across, down, quantizerSlot };
  });
  const mostAcross = Math.max(...declared.map(({ across }) => across));
  const mostDown = Math.max(...declared.map(({ down }) => down));
  const unitsPerRow = Math.ceil(width / 8 / mostAcross);
  const unitRows = Math.ceil(height / 8 / mostDown);
  const components = declared.map((component) => {
    const blocksPerRow = unitsPerRow * component.across;
    const blocks = blocksPerRow * unitRows * component.down;
    // A block takes at least one bit.
    if (blocks > fileSize * 8) damagedJpeg();
    return { ...component, blocksPerRow, coefficients: new Int16Array(blocks * 64) };
  });
  return { width, height, isProgressive, mostAcross, mostDown, unitsPerRow, unitRows, components };
}
