import { KiB } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { decodeText, isUtf8, type Encoding } from '../../base/text';
import type { Overview, OverviewSource } from '../../contracts/game';
import { phrase, type Card, type Phrase } from '../../contracts/views/card';
import { words as filetypeWords } from '../../filetypes/words';
import { factsSection, cardPart } from '../shared/mapCard';
import { decipherSave } from './save/cipher';
import { HERO_CLASSES, heroLabels } from './save/words';

/** A hero has 1,266 bytes, and mods add little. */
const MOST_HERO_BYTES = 64 * KiB;
const [ITEM_BYTES, NO_ITEM] = [19, 0xffff];

function heroCard(stored: Uint8Array, encoding?: Encoding): Pick<Card, 'title' | 'sections'> {
  if (stored.length > MOST_HERO_BYTES) fail(filetypeWords.notThisFormat, { format: 'hero' });
  const hero = new Cursor(decipherSave(stored));
  const name = new Cursor(Uint8Array.of(...hero.seek(16).bytes(32), 0)).zeroTerminated();
  const [heroClass, strength, magic, dexterity, vitality, level] = hero.bytes(7);
  const [experience, gold] = [hero.u32(), hero.u32()];
  // Each follows its present value, and is in 64ths.
  const [baseLife, baseMana] = [hero.skip(4).i32() >> 6, hero.skip(4).i32() >> 6];
  const spellsKnown = hero.bytes(37).filter((spellLevel) => spellLevel > 0).length;
  const countItems = (at: number, length: number): number =>
    Array.from({ length }, (_, slot) => hero.seek(at + slot * ITEM_BYTES + 6).u16()).filter(
      (base) => base !== NO_ITEM,
    ).length;

  return {
    title: decodeText(name, isUtf8(name) ? 'utf-8' : (encoding ?? 'windows-1252')),
    sections: factsSection(heroLabels, {
      class: HERO_CLASSES[heroClass] ? phrase(HERO_CLASSES[heroClass]) : heroClass,
      level,
      experience,
      gold,
      strength,
      magic,
      dexterity,
      vitality,
      baseLife,
      baseMana,
      dungeonLevel: hero.seek(11).u8(),
      spellsKnown,
      wornItems: countItems(124, 7),
      backpackItems: hero.seek(1057).u8(),
      beltItems: countItems(1058, 8),
    }),
  };
}

export default async function overview({ resolve, encoding }: OverviewSource): Promise<Overview | undefined> {
  const [file] = await resolve('hero');
  if (!file) return undefined;

  const notes: Phrase[] = [];
  const hero = await cardPart(notes, heroLabels.hero, async () => heroCard(await file.read(), encoding));
  return { kind: 'save', sections: [], ...hero, notes };
}
