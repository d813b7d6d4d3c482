// Stores old blocks anew where that makes them smaller.
import { problem } from '../../../base/problems';
import { contentOf } from '../../../contracts/archive';
import type { Packer } from '../../../contracts/packing';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import { sizeOf } from '../../shared/writing/piecedFile';
import { MpqArchive } from '../archive';
import { mpqProfileOf } from '../profile';
import { Flag, PACKED_FLAGS } from '../tables';
import { chunkDigestsSize } from './bodies';
import { newBlocks, packedBlocks } from './newBlocks';
import type { OutputBlock } from './placement';
import { words } from './words';

type Plan = SavePlan<MpqArchive>;

function storedBytes({ archive }: Plan, blocks: readonly OutputBlock[]): number {
  const withDigests = (size: number): number => size + chunkDigestsSize(size, archive.header.rawChunkSize);
  const sizes = blocks.map(({ body, extent }) =>
    body ? withDigests(sizeOf(body(undefined))) : extent ? extent.end - extent.start : 0,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Whether it would be misread under a larger sector size. */
const hasSectors = ({ archive }: Plan, { record: { flags, size }, isOutside }: OutputBlock): boolean =>
  size > archive.header.sectorSize &&
  !isOutside &&
  !(flags & Flag.oneUnit) &&
  Boolean(flags & (PACKED_FLAGS | Flag.encrypted));

/** It must be the same sound file under each of its names. */
function canRepack({ archive, sound }: Plan, { files, record }: OutputBlock): boolean {
  const keys = new Set(files.map(({ entry }) => archive.recipe(entry!).key));
  // Such a file may be a video, which the game streams.
  const isUnknown =
    !(record.flags & PACKED_FLAGS) &&
    files.every(({ entry }) => entry!.name === undefined && !entry!.detectedType);
  return keys.size === 1 && !isUnknown && files.every(({ entry }) => sound!.has(entry!));
}

async function repacked(
  plan: Plan,
  blocks: readonly OutputBlock[],
  packer: Packer,
  sectorSize: number,
): Promise<Map<OutputBlock, OutputBlock>> {
  const sources = blocks.map(({ files: [file, other] }): PlannedFile[] => [
    // A key comes from one name, so a block that has several gets none.
    {
      ...file,
      size: file.entry!.size,
      content: contentOf(plan.archive, file.entry!),
      ...(other && { rawName: undefined }),
    },
  ]);
  const anew = await packedBlocks(plan, sources, packer, sectorSize);
  return new Map(
    blocks.map((block, at) => [block, { ...anew[at], files: block.files, oldIndex: block.oldIndex }]),
  );
}

/** The smaller of two archives: with its own sector size, or with the larger one that its game takes in a map. */
export async function shrunkBlocks(
  plan: Plan,
  old: readonly OutputBlock[],
  newFiles: readonly PlannedFile[],
  packer: Packer,
): Promise<{ old: OutputBlock[]; fresh: OutputBlock[]; sectorSize: number }> {
  const { header, mapGame } = plan.archive;
  const movable = new Set(old.filter((block) => canRepack(plan, block)));

  async function under(sectorSize: number): ReturnType<typeof shrunkBlocks> {
    const anew = await repacked(plan, [...movable], packer, sectorSize);
    const best = old.map((block) => {
      const mayStay = sectorSize === header.sectorSize || !hasSectors(plan, block);
      const other = anew.get(block) ?? block;
      return mayStay && storedBytes(plan, [block]) <= storedBytes(plan, [other]) ? block : other;
    });
    return { old: best, fresh: await newBlocks(plan, newFiles, packer, sectorSize), sectorSize };
  }

  const usual = await under(header.sectorSize);
  const large = (mapGame && mpqProfileOf(plan.game).maps?.largeSectorSize) ?? 0;
  if (large <= header.sectorSize) return usual;
  const stuck = old.find((block) => hasSectors(plan, block) && !movable.has(block));
  if (stuck) {
    plan.review.notes.push(problem(words.sectorsKept, { name: stuck.files[0].path }));
    return usual;
  }
  // ADPCM is lossy, so such a sound cannot be encoded again, and as plain samples it may outweigh the gain.
  const larger = await under(large);
  return storedBytes(plan, [...larger.old, ...larger.fresh]) <
    storedBytes(plan, [...usual.old, ...usual.fresh])
    ? larger
    : usual;
}
