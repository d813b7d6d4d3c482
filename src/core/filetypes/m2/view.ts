import { hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { FileContext } from '../../contracts/fileType';
import { checkCount } from '../shared/models/limits';
import { words as shared } from '../shared/models/words';
import { viewPath } from './companions';
import { readItems, type M2File } from './m2File';
import { words } from './words';
import { words as filetypeWords } from '../words';

/** A pass over a section. The numbers are indexes into the model's arrays and lookups. */
export interface Batch {
  colour: number;
  material: number;
  textureCount: number;
  texture: number;
  mapping: number;
  opacity: number;
  textureMotion: number;
}

export interface Section {
  id: number;
  firstIndex: number;
  indexCount: number;
  batches: Batch[];
}

/** The triangles at one level of detail. */
export interface M2View {
  indexCount: number;
  vertexAt(index: number): number;
  /** In the order of drawing. */
  sections: Section[];
}

function parseView(cursor: Cursor, file: M2File): M2View {
  const [lookup, indices] = [readItems(cursor, 2), readItems(cursor, 2)];
  const [storedSections, batches] = [
    readItems(cursor.skip(8), file.isClassic ? 32 : 48),
    readItems(cursor, 24),
  ];
  checkCount('layers', Math.max(storedSections.count, batches.count));
  const sections = storedSections.map((item): Section => {
    const [id, high] = [item.u16(), item.u16()];
    return { id, firstIndex: item.skip(4).u16() + high * 0x10000, indexCount: item.u16(), batches: [] };
  });
  const drawn = batches.map((item) => {
    const section = sections[item.skip(4).u16()] ?? fail(filetypeWords.damagedAssetData, { format: 'M2' });
    section.batches.push({
      colour: item.skip(2).u16(),
      material: item.u16(),
      textureCount: item.skip(2).u16(),
      texture: item.u16(),
      mapping: item.u16(),
      opacity: item.u16(),
      textureMotion: item.u16(),
    });
    return section;
  });
  return {
    indexCount: indices.count,
    vertexAt: (index) => lookup.at(indices.at(index).u16()).u16(),
    sections: [...new Set(drawn)],
  };
}

/** The most detailed one. */
export async function readView(file: M2File, context: FileContext): Promise<M2View> {
  if (file.count('vertices') === 0) return { indexCount: 0, vertexAt: () => 0, sections: [] };
  if (file.isEarly) return parseView(file.items('views', 44).at(0), file);
  const path = viewPath(context, 0);
  const [found] = await context.resolve(path);
  const bytes = await (found ?? fail(shared.shapeMissing, { path })).read();
  if (!hasMagic(bytes, 'SKIN')) fail(words.wrongView, { path });
  return parseView(new Cursor(bytes, 4), file);
}
