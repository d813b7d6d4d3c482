import type { Extraction } from '../core/workspace/batches';
import { isUtf8 } from 'node:buffer';
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { tidyPath } from '../core/base/paths';
import { isClutter, type IncomingFile } from '../core/operations/edit/staged';
import { diskFile, fileIdentity } from './files';

export interface FolderFile extends IncomingFile {
  diskPath: string;
  identity?: string;
}

function pathsBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true, encoding: 'buffer' as 'utf8' }).flatMap((each) => {
    const path = join(folder, String(each.name));
    if (!isUtf8(each.name as unknown as Buffer))
      throw new Error(`${path} has a name that is not in UTF-8, so its letters are unknown. Rename it.`);
    return each.isDirectory() ? pathsBelow(path) : path;
  });
}

/** Every file below a folder. A link to a file counts as that file. */
export function folderFiles(folder: string): FolderFile[] {
  return pathsBelow(folder)
    .sort()
    .flatMap((diskPath) => {
      const path = tidyPath(relative(folder, diskPath));
      const stats = statSync(diskPath, { throwIfNoEntry: false });
      if (!stats?.isFile() && isClutter(path)) return [];
      if (!stats) throw new Error(`${diskPath} is a link that leads nowhere.`);
      if (stats.isDirectory())
        throw new Error(
          `${diskPath} is a link to a folder, and those are not followed. Copy the folder there.`,
        );
      const content = diskFile(diskPath);
      const { size, modified } = content;
      return { path, content, size, modified, diskPath, identity: fileIdentity(diskPath) };
    });
}

/** A folder, a zip or a manifest. */
export const extractionAt = (path: string): Extraction =>
  statSync(path).isDirectory()
    ? { name: path, files: folderFiles(path) }
    : { name: path, file: diskFile(path) };
