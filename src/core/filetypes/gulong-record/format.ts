import { MONSTER_FILE, NPC_FILE } from '.';
import { fail, problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { Card } from '../../contracts/views/card';
import { u16, u32 } from '../shared/records/record';
import { cardSections, writeCard } from '../shared/records/recordCard';
import { MONSTER, NPC } from './layouts';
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

export const format: FileFormat = {
  decode: { card: (bytes, { path }) => decodeCard(bytes, path) },
  apply: {
    async card(bytes, edit) {
      const edited = bytes.slice();
      writeCard(recordOf(edited), kindOf(bytes).sections, edit);
      return edited;
    },
  },
};
