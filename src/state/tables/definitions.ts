import { create } from 'zustand';
import type { FileProblem } from '../../core/base/job';
import { baseName, withoutExtension } from '../../core/base/paths';
import { toProblem } from '../../core/base/problems';
import { dbc } from '../../core/filetypes/dbc';
import { checkDefinitionSize, readDefinition } from '../../core/filetypes/dbc/definition';
import type { FileHandle } from '../../core/workspace/describing';
import { message } from '../../i18n';
import { recallDefinition, rememberDefinition } from '../../platform/definitionStore';
import { notify } from '../notices';
import { supplyFile } from '../workspace';
import { words } from './words';

type Bytes = Uint8Array<ArrayBuffer>;

/** Counts the times that definitions were given, so that a table on show is read again. */
export const useDefinitionsGiven = create(() => 0);

/** By name. People drop hundreds at once, so each reaches the workspace only when its table is opened. */
const given = new Map<string, Bytes>();
const supplied = new Map<string, Promise<void>>();

/** A browser calls a second download "Map (1).dbd". */
const nameFor = (path: string): string =>
  `${withoutExtension(baseName(path)).replace(/ ?\(\d+\)$/, '')}.dbd`.toLowerCase();

export async function takeDefinitions(files: File[]): Promise<void> {
  const refused: FileProblem[] = [];
  let areRemembered = true;
  for (const file of files) {
    try {
      checkDefinitionSize(file.size);
      const [name, bytes] = [nameFor(file.name), new Uint8Array(await file.arrayBuffer())];
      readDefinition(bytes);
      given.set(name, bytes);
      supplied.delete(name);
      await rememberDefinition(name, bytes).catch(() => (areRemembered = false));
    } catch (error) {
      refused.push({ path: file.name, problem: toProblem(error) });
    }
  }
  useDefinitionsGiven.setState((times) => times + 1, true);
  const count = files.length - refused.length;
  if (count > 0)
    notify({
      tone: areRemembered ? 'success' : 'warning',
      title: message(words.definitionsTaken, { count }),
      lines: areRemembered ? [] : [message(words.notRemembered)],
    });
  if (refused.length > 0)
    notify({
      tone: 'error',
      title: message(words.definitionsRefused),
      lines: refused.slice(0, 1).map(({ problem }) => problem),
      lists: [{ heading: message('edit.refused'), files: refused }],
    });
}

/** Lets a table find its definition, if one was ever given. */
export async function supplyDefinitionOf({ path, type = '' }: FileHandle): Promise<void> {
  if (!dbc.extensions.includes(type)) return;
  const name = `${withoutExtension(baseName(path))}.dbd`;
  const supply = async (): Promise<void> => {
    const bytes = given.get(nameFor(path)) ?? (await recallDefinition(nameFor(path)).catch(() => undefined));
    if (bytes) await supplyFile(name, new Blob([bytes]));
  };
  if (!supplied.has(nameFor(path))) supplied.set(nameFor(path), supply());
  await supplied.get(nameFor(path));
}
