import type { SourceRef } from '../contracts/sourceRef';
import { decodePalette } from '../filetypes/palette/decode';
import { readAsset } from '../operations/files/readAsset';
import type { Workspace } from './workspace';

/** Draws every sprite that has no colours of its own with this file's. It rejects if the file holds none. */
export async function supplyPalette(workspace: Workspace, name: string, content: SourceRef): Promise<void> {
  decodePalette(await readAsset(content), name);
  workspace.supply(name, content);
  workspace.prefer({ suppliedPalettes: [name] });
}
