import type * as api from '../api';
import type { FileProblem, Job } from '../base/job';
import { baseName, tidyPath } from '../base/paths';
import { fail, inEnglish, problem, ReliquaryError } from '../base/problems';
import type { SourceRef } from '../contracts/sourceRef';
import type { Mod } from '../operations/mods/mod';
import { changeCountOf, conflictInEnglish, openConflicts, type Side } from '../operations/mods/outcome';
import type { ModSource } from '../operations/mods/readMod';
import { words } from '../operations/mods/words';
import type { DocumentId } from '../workspace/editedArchive';
import { newContent } from '../workspace/edits';
import type { Facade } from '../workspace/jobs';
import { filesOf, refOf, refuseArgument } from './arguments';

const nameOf = (input: unknown, otherwise: string): string =>
  baseName(tidyPath(typeof input === 'string' ? input : ((input as File | undefined)?.name ?? otherwise)));

/** `atPath` finds a mod on the disk. */
export function modSourcesOf(
  mods: readonly api.ModInput[],
  atPath: (path: string) => ModSource,
): ModSource[] {
  if (!Array.isArray(mods)) refuseArgument('mods', 'Array', mods);
  return mods.map((input: api.ModInput, index): ModSource => {
    const name = nameOf(input, `mod ${index + 1}`);
    if (typeof input === 'string') return atPath(input);
    if (ArrayBuffer.isView(input) || !(Symbol.iterator in Object(input)))
      return { name, zip: refOf(input as api.Bytes, 'mods[n]') };
    const files = filesOf(input as Parameters<typeof filesOf>[0]);
    return { name, files: files.map(([path, blob]) => ({ path, ...newContent(blob) })) };
  });
}

export async function applyMods(
  jobs: Facade,
  id: DocumentId,
  sources: ModSource[],
  prefer: Side | undefined,
  job: Job,
): Promise<api.ModReport> {
  if (![undefined, 'first', 'last'].includes(prefer)) refuseArgument('prefer', '"first" | "last"', prefer);
  const mods: Mod[] = [];
  for (const source of sources) mods.push(await jobs.readMod(source, job));
  const { mods: outcomes = [] } = await jobs.edit({ id, command: { kind: 'mods', mods, prefer } }, job);
  const conflicts = outcomes.flatMap(({ name, conflicts }) =>
    conflicts.map((each) => ({
      mod: name,
      path: each.path,
      row: each.row,
      cells: each.cells,
      message: conflictInEnglish(each, name),
    })),
  );
  if (openConflicts(outcomes).length > 0)
    throw Object.assign(new ReliquaryError(problem(words.modConflictsOpen, { count: conflicts.length })), {
      conflicts,
    });
  return {
    changed: outcomes.reduce((sum, outcome) => sum + changeCountOf(outcome), 0),
    present: outcomes.reduce((sum, { present }) => sum + present, 0),
    conflicts,
    unplaced: outcomes.flatMap(({ unplaced }) =>
      unplaced.map(({ where, text, problem }) => ({ where, text, message: inEnglish(problem!) })),
    ),
    untranslated: outcomes.flatMap(({ untranslated }) => untranslated),
    warnings: outcomes.flatMap(({ warnings }) =>
      warnings.map(({ path, problem }) => ({ path, message: inEnglish(problem) })),
    ),
  };
}

/** `original` is opened beside the archive for as long as it takes. */
export async function saveMod(
  jobs: Facade,
  id: DocumentId,
  original: { input: unknown; ref: SourceRef } | undefined,
  hear: (leftOut: FileProblem[]) => void,
  job: Job,
): Promise<Blob> {
  const base =
    original && (await jobs.open({ ref: original.ref, name: nameOf(original.input, 'archive') }, job));
  try {
    const { mod, leftOut } = await jobs.makeMod({ id, base }, job);
    hear(leftOut);
    if (mod.entries.length === 0 && !mod.title) fail(words.modIsEmpty);
    const parts: Blob[] = [];
    await jobs.writeMod(mod, { ...job, sink: async (bytes) => void parts.push(new Blob([bytes])) });
    return new Blob(parts);
  } finally {
    if (base) await jobs.close({ id: base }, job);
  }
}
