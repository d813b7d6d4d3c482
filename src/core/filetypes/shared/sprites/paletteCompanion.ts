import type { Companion } from '../../../contracts/fileType';

export const PALETTE: Companion = {
  id: 'palette',
  names: /(\.(pal|pl2|wpe|pcx)|(^|\/|-)pal\.dat)$/i,
  check: async (bytes, name) => (await import('../../palette/decode')).decodePalette(bytes, name),
};
