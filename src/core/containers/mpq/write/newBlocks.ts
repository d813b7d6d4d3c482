import { groupBy } from '../../../base/groupBy';
import type { Packer } from '../../../contracts/packing';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import type { MpqArchive } from '../archive';
import { AttributeFlag } from '../attributes';
import { baseKeyOf } from '../../shared/storm/nameHash';
import { Flag } from '../tables';
import { newBody } from './bodies';
import type { OutputBlock } from './placement';
import { storageOf } from './profiles';

/** Nameless slots that shared a block, and were replaced as one, share the new block. */
function groupsOf(files: readonly PlannedFile[]): PlannedFile[][] {
  const groups = groupBy(files, (file) => (file.rawName === undefined ? file.entry!.block : file));
  return [...groups.values()];
}

export const newBlocks = (
  plan: SavePlan<MpqArchive>,
  files: readonly PlannedFile[],
  packer: Packer,
  sectorSize: number,
): Promise<OutputBlock[]> => packedBlocks(plan, groupsOf(files), packer, sectorSize);

/** A block for each group, with the content of its first file. */
export async function packedBlocks(
  plan: SavePlan<MpqArchive>,
  groups: readonly PlannedFile[][],
  packer: Packer,
  sectorSize: number,
): Promise<OutputBlock[]> {
  const requests = groups.map(([file]) => ({
    path: file.path,
    content: file.content!,
    size: file.size,
    ...storageOf(plan, file, sectorSize),
  }));
  const packed = await packer.pack(
    requests,
    Boolean((plan.archive.attributes?.flags ?? 0) & AttributeFlag.md5),
  );
  return groups.map((group, index) => {
    const { flags, size } = requests[index];
    return {
      files: group,
      record: { offset: 0, storedSize: 0, size, flags },
      body: newBody(packed[index], flags),
      baseKey: flags & Flag.encrypted ? baseKeyOf(group[0].rawName!) : undefined,
      digest: packed[index],
    };
  });
}

/** Markers that hide the deleted and renamed files of the archives under a patch. */
export function deletionMarkers({ vacated, files }: SavePlan<MpqArchive>): OutputBlock[] {
  const written = new Set(
    files.map(({ rawName, entry }) => `${entry?.locale ?? 0} ${rawName?.toLowerCase()}`),
  );
  return vacated
    .filter(
      ({ rawName, locale }) => rawName === undefined || !written.has(`${locale} ${rawName.toLowerCase()}`),
    )
    .map((entry) => ({
      files: [{ path: entry.name ?? '', size: 0, entry, rawName: entry.rawName }],
      record: { offset: 0, storedSize: 0, size: 0, flags: (Flag.exists | Flag.deletion) >>> 0 },
      body: () => [],
      digest: { size: 0, crc32: 0 },
    }));
}
