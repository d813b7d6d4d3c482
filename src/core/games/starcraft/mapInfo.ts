import { concatBytes, KiB, viewOf } from '../../base/bytes';
import { fail } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Resolve } from '../../contracts/fileType';
import type { Controller, MapInfo, MapPlayer } from '../../contracts/mapInfo';
import { readSections, type Sections } from '../../filetypes/chk/sections';
import { detectEncoding } from '../../filetypes/shared/text/encoding';
import { mapCardFrom } from '../shared/mapCard';

const PLAYABLE_SLOTS = 8;
const LONGEST_STRING = 8 * KiB;
const SAMPLED_STRINGS = 256;
const CONTROLLERS: Record<number, Controller> = {
  1: 'computer',
  2: 'human',
  3: 'rescuable',
  5: 'computer',
  6: 'human',
  7: 'neutral',
};
const RACES = ['Zerg', 'Terran', 'Protoss'];

/** Ids count from 1. The game ignores the table's own count, so protectors falsify it. */
function stringAt(sections: Sections, id: number): Uint8Array {
  const table = sections.STRx ?? sections['STR '];
  const entrySize = sections.STRx ? 4 : 2;
  if (!table || id === 0 || (id + 1) * entrySize > table.length) return new Uint8Array();
  const view = viewOf(table);
  const offset = sections.STRx ? view.getUint32(id * entrySize, true) : view.getUint16(id * entrySize, true);
  const rest = table.subarray(offset, offset + LONGEST_STRING);
  return rest.includes(0) ? rest.subarray(0, rest.indexOf(0)) : rest;
}

/** A title is too short to tell its encoding, so the map's other strings help. */
function sampleText(sections: Sections, shown: Uint8Array[]): Uint8Array {
  const others = Array.from({ length: SAMPLED_STRINGS }, (_, index) => stringAt(sections, index + 1));
  const telling = [...shown, ...others].filter((text) => text.some((byte) => byte >= 0x80));
  return concatBytes(telling.flatMap((text) => [text, Uint8Array.of(0x20)]));
}

/** Control characters set colours and alignment. */
function stripColors(text: string): string {
  return text.replace(/[^\t\n -\uffff]/g, '').trim();
}

function readPlayers({ OWNR, SIDE }: Sections): MapPlayer[] {
  return [...(OWNR?.subarray(0, PLAYABLE_SLOTS) ?? [])].flatMap((owner, index) => {
    const controller = CONTROLLERS[owner];
    return controller ? [{ slot: index + 1, name: '', controller, race: SIDE && RACES[SIDE[index]] }] : [];
  });
}

export async function readStarCraftMap(bytes: Uint8Array, _: Resolve, preset?: Encoding): Promise<MapInfo> {
  const sections = readSections(bytes);
  if (Object.keys(sections).length === 0) fail('notThisFormat', { format: 'CHK' });
  const pairOf = (section: Uint8Array): number[] => [0, 2].map((at) => viewOf(section).getUint16(at, true));
  const stored = (sections.SPRP ? pairOf(sections.SPRP) : [0, 0]).map((id) => stringAt(sections, id));
  const encoding = await detectEncoding(sampleText(sections, stored), preset);
  const [title, description] = stored.map((text) => stripColors(decodeText(text, encoding)));
  const sides = sections['DIM '] && pairOf(sections['DIM ']);
  return {
    kind: 'starcraft-map',
    title,
    author: '',
    description,
    suggestedPlayers: '',
    players: readPlayers(sections),
    size: sides && { width: sides[0], height: sides[1] },
    problems: [],
  };
}

export default mapCardFrom({ 'staredit\\scenario.chk': readStarCraftMap });
