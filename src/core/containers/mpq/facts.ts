import type { Entry, Fact } from '../../contracts/archive';
import { hex32 } from '../../base/bytes';
import type { MpqArchive } from './archive';
import { HEADER_SIZES } from './header';
import { Flag } from './tables';

export function tableFill(used: number, slots: number): Fact {
  return {
    label: 'tableFill',
    value: `${used} / ${slots} (${slots ? Math.round((used / slots) * 100) : 0}%)`,
  };
}

export function nameHashes(entry: Entry): Fact {
  return { label: 'nameHashes', value: `${hex32(entry.hashA)} ${hex32(entry.hashB)}` };
}

export function archiveFacts(archive: MpqArchive): Fact[] {
  const { header, directory, surroundings } = archive;
  const facts: Fact[] = [
    { label: 'format', value: `MPQ v${header.version}` },
    { label: 'headerOffset', value: header.position },
    { label: 'headerSize', value: HEADER_SIZES[header.version] },
    { label: 'sectorSize', value: header.sectorSize },
    { label: 'tables', value: Object.keys(header.tables).join(', ') },
    tableFill(archive.entries.length, directory.slots?.length ?? directory.extended?.slotCount ?? 0),
    { label: 'blocks', value: directory.blocks.length },
  ];
  if (surroundings.mapTitle !== undefined) {
    facts.push({ label: 'prefix', value: 'HM3W' }, { label: 'mapTitle', value: surroundings.mapTitle });
  }
  if (surroundings.userDataSize !== undefined)
    facts.push({ label: 'userData', value: surroundings.userDataSize });
  if (surroundings.strongSignature) facts.push({ label: 'signature', value: 'NGIS' });
  else if (archive.find('(signature)').length > 0) facts.push({ label: 'signature', value: '(signature)' });
  return facts;
}

export function entryFacts(archive: MpqArchive, entry: Entry): Fact[] {
  const { flags, size } = archive.directory.blockOf(entry);
  const flagNames = Object.entries(Flag).flatMap(([name, bit]) => (flags & bit ? [name] : []));
  const facts: Fact[] = [
    { label: 'flags', value: `${hex32(flags)} (${flagNames.join(', ')})` },
    { label: 'block', value: entry.block },
    nameHashes(entry),
  ];
  if (archive.directory.slots) facts.push({ label: 'slot', value: archive.directory.slotOf[entry.id] });
  const { key } = archive.recipe(entry);
  if (key !== undefined) facts.push({ label: 'key', value: hex32(key) });
  if (entry.role === 'patch') facts.push({ label: 'patchedSize', value: size });
  return facts;
}
