import { MONSTER_FILE, NPC_FILE } from '.';
import { fail, problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { FileTexts } from '../../contracts/playerTexts';
import type { Card, CardEdit } from '../../contracts/views/card';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts } from '../shared/playerTexts/spans';
import { u16, u32 } from '../shared/records/record';
import { cardSections, writeCard } from '../shared/records/recordCard';
import { MONSTER, MOST_NAME_UNITS, NPC } from './layouts';
import { words } from './words';

const KINDS = [
  { ...NPC_FILE, name: 'NPC', sections: NPC },
  { ...MONSTER_FILE, name: 'MOB', sections: MONSTER },
];

function kindOf(bytes: Uint8Array): (typeof KINDS)[number] {
  const found = { version: u16.read(bytes, 0), size: bytes.length };
  const kind = KINDS.find(({ version, size }) => version === found.version && size === found.size);
  return kind ?? fail(words.otherLayout, found);
}

const recordOf = (bytes: Uint8Array): Uint8Array => bytes.subarray(u16.size);

function decodeCard(bytes: Uint8Array, path: string): Card {
  const { name, version, sections } = kindOf(bytes);
  const id = u32.read(recordOf(bytes), 0);
  const named = Number(/(\d+)_(npc|mob)\.dat$/i.exec(path)?.[1] ?? id);
  return {
    format: `${name} v${version}`,
    sections: cardSections(recordOf(bytes), sections),
    notes: named === id ? [] : [problem(words.otherId, { id: String(id), named: String(named) })],
  };
}

const TEXT_FIELDS = ['name', 'title'];

function texts(bytes: Uint8Array): FileTexts {
  const { name: kind, sections } = kindOf(bytes);
  const fields = cardSections(recordOf(bytes), sections).flatMap((section) => section.fields);
  const shown = fields.filter(({ key }) => TEXT_FIELDS.includes(key));
  const where = `${kind} ${u32.read(recordOf(bytes), 0)}`;
  const tooLong = new RegExp(`^[^]{${MOST_NAME_UNITS + 1}}`);
  return {
    texts: shown.map(({ key, value }) => ({ key, where: `${where} ${key}`, text: value })),
    rule: {
      forbidden: [[tooLong, problem(words.nameTooManyCharacters, { limit: MOST_NAME_UNITS })], NO_ZERO],
    },
  };
}

async function editCard(bytes: Uint8Array, edit: CardEdit): Promise<Uint8Array> {
  const edited = bytes.slice();
  writeCard(recordOf(edited), kindOf(bytes).sections, edit);
  return edited;
}

export const format: FileFormat = {
  decode: { card: (bytes, { path }) => decodeCard(bytes, path) },
  texts,
  apply: {
    card: editCard,
    texts(bytes, edit) {
      const { texts: all, rule } = texts(bytes);
      const values = changedTexts(all, edit, rule).map(([{ key }, text]) => [key, text]);
      return editCard(bytes, { values: Object.fromEntries(values) });
    },
  },
};
