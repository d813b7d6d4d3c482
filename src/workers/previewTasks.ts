import { extensionOf } from '../core/archive/naming';
import { detectExtension, SNIFF_BYTES } from '../core/assets/detect';
import type { Palette } from '../core/assets/palettes';

export const previewTasks = {
  async toPng(input: {
    bytes: Uint8Array;
    path: string;
    palettes: Record<string, Palette | undefined>;
  }): Promise<{ bytes: Uint8Array } | undefined> {
    const { canConvertToPng, convertToPng } = await import('../core/assets/png');
    const type = detectExtension(
      input.bytes.subarray(0, SNIFF_BYTES),
      input.bytes.length,
      extensionOf(input.path),
    );
    return canConvertToPng(type)
      ? { bytes: await convertToPng(input.bytes, type, input.palettes[type]) }
      : undefined;
  },
};
