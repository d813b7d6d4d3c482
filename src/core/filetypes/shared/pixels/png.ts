import type { Picture } from '../../../contracts/views/picture';

export async function encodePng({ width, height, rgba }: Picture, comment?: string): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({
    width,
    height,
    data: rgba,
    channels: 4,
    depth: 8,
    text: comment ? { Comment: comment } : undefined,
  });
}
