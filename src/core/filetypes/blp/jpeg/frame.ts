import { fail } from '../../../base/problems';
import { checkPicture } from '../../shared/pixels/picture';
import { words as filetypeWords } from '../../words';

export interface Component {
  id: number;
  /** Blocks across and down in one coding unit. */
  across: number;
  down: number;
  quantizerSlot: number;
  blocksPerRow: number;
  blockRows: number;
  /** 64 a block, in zigzag order, then a spare block for those that are not kept. */
  coefficients: Int16Array;
}

export interface Size {
  width: number;
  height: number;
}

export interface JpegFrame extends Size {
  /** The top left part that the caller wants. */
  visible: Size;
  isProgressive: boolean;
  mostAcross: number;
  mostDown: number;
  unitsPerRow: number;
  unitRows: number;
  components: Component[];
}

export function damagedJpeg(): never {
  return fail(filetypeWords.damagedAssetData, { format: 'JPEG' });
}

export function readFrame(
  segment: Uint8Array,
  isProgressive: boolean,
  fileSize: number,
  crop: Size,
): JpegFrame {
  const total = segment[5];
  if (segment[0] !== 8 || !(total >= 1 && total <= 4) || segment.length < 6 + 3 * total) damagedJpeg();
  const [height, width] = [(segment[1] << 8) | segment[2], (segment[3] << 8) | segment[4]];
  const visible = { width: Math.min(width, crop.width), height: Math.min(height, crop.height) };
  // A progressive scan cannot be followed without every block's history.
  const kept = isProgressive ? { width, height } : visible;
  checkPicture(kept.width, kept.height);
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
    const blocksPerRow = Math.ceil(kept.width / 8 / mostAcross) * component.across;
    const blockRows = Math.ceil(kept.height / 8 / mostDown) * component.down;
    const blocks = blocksPerRow * blockRows;
    // A block takes at least one bit.
    if (blocks > fileSize * 8) damagedJpeg();
    return { ...component, blocksPerRow, blockRows, coefficients: new Int16Array((blocks + 1) * 64) };
  });
  return { width, height, visible, isProgressive, mostAcross, mostDown, unitsPerRow, unitRows, components };
}
