import type * as api from '../api';
import { fail } from '../base/problems';
import type { SourceRef } from '../contracts/sourceRef';
import { NEW_ARCHIVES } from '../games/registry';
import { PICTURE_FORMATS } from '../operations/convert/newFormats';
import { inlineRunner } from '../operations/jobs/tasks';
import { facadeOf } from '../workspace/jobs';
import { Workspace } from '../workspace/workspace';
import { checkPath, listOf, optionsOf, refOf } from './arguments';
import { archiveOf, refuseAny, ScriptedArchive, sourceOf, type Platform } from './scriptedArchive';
import { words } from './words';
import { archivesInZip, outOfZip } from './zips';

export const formats: typeof api.formats = NEW_ARCHIVES.map(({ id }) => id);
export const pictureFormats: typeof api.pictureFormats = PICTURE_FORMATS.map(({ id }) => id);

const IN_PLACE: Platform = {
  runner: inlineRunner,
  open: () => fail(words.noDisk),
  mod: () => fail(words.noDisk),
  extraction: () => fail(words.noDisk),
  folder: () => fail(words.noDisk),
  write: () => fail(words.noDisk),
};

export function libraryOn(
  platform = IN_PLACE,
): Pick<typeof api, 'openArchive' | 'listArchives' | 'createArchive'> {
  const isFile = (path: string): boolean => {
    try {
      return Boolean(platform.open(path));
    } catch {
      return false;
    }
  };
  return {
    listArchives: async (zip) =>
      archivesInZip(archiveOf(platform, zip, 'zip'), new Workspace(platform).pooled()),
    async openArchive(source, options) {
      const {
        name: givenName,
        member,
        listfile,
        palette,
        definitions = [],
        findNames = true,
      } = optionsOf(options);
      const given = archiveOf(platform, source, 'source');
      const list = listfile === undefined ? undefined : refOf(listfile, 'listfile');
      const fileOf = (
        file: api.OpenOptions['palette'],
        argument: string,
      ): { name: string; content: SourceRef } => ({
        name: checkPath(file?.name as string, `${argument}.name`),
        content: sourceOf(platform, file!.content, `${argument}.content`),
      });
      const supplies = {
        palette: palette ? [fileOf(palette, 'palette')] : [],
        definition: listOf(definitions, 'definitions').map((file) => fileOf(file, 'definitions[n]')),
      };
      const workspace = new Workspace(platform);
      const [jobs, job] = [facadeOf(workspace), workspace.pooled()];
      const path = typeof source === 'string' ? source : undefined;
      const { ref, name } = await outOfZip(given, job, member);
      const id = await jobs.open({ ref, name: givenName ?? name }, job);
      for (const [companion, files] of Object.entries(supplies))
        refuseAny((await jobs.supply({ companion, files }, job)).refused);
      if (list) await jobs.applyListfile({ listfile: list }, job);
      if (typeof listfile === 'string' && isFile(listfile) && !workspace.listing(id).itemAt(listfile))
        fail(words.listfileIsPath, { path: listfile });
      await jobs[findNames ? 'findNames' : 'survey']({ id, thorough: true }, job);
      return new ScriptedArchive(workspace, id, platform, path);
    },

    async createArchive(format) {
      if (!formats.includes(format)) fail(words.noSuchArchiveFormat, { format, known: formats.join(', ') });
      const workspace = new Workspace(platform);
      const { id } = await facadeOf(workspace).create({ format }, workspace.pooled());
      return new ScriptedArchive(workspace, id, platform);
    },
  };
}
