import { ANONYMOUS } from '../../core/base/httpSource';
import { baseName } from '../../core/base/paths';
import { fail } from '../../core/base/problems';
import type { Brought } from '../../core/operations/open/unzip';
import { runJob } from '../jobs';
import { message } from '../../i18n';
import { notify } from '../notices';
import { supplyFiles } from '../workspace';
import { words } from './words';

export async function takeDefinitions(files: Pick<Brought, 'path' | 'content'>[]): Promise<void> {
  const { refused, areRemembered } = await supplyFiles(
    'definition',
    files.map(({ path, content }) => ({ name: baseName(path), content })),
  );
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

/** Only ever at the user's press of a button that names the host. */
export async function fetchDefinition(url: string): Promise<void> {
  const [{ host }, name] = [new URL(url), decodeURIComponent(baseName(url))];
  const spec = {
    label: message(words.fetchingDefinition, { name }),
    failure: message(words.notFetched, { name }),
    key: url,
  };
  await runJob(spec, async ({ signal }) => {
    const unreachable = (): never => (signal.throwIfAborted(), fail(words.hostUnreachable, { host }));
    const response = await fetch(url, { ...ANONYMOUS, signal }).catch(unreachable);
    if (response.status === 404) fail(words.noSuchDefinition, { host });
    if (!response.ok) fail(words.hostRefused, { host, status: String(response.status) });
    const blob = await response.blob().catch(unreachable);
    await takeDefinitions([{ path: name, content: { kind: 'blob', blob } }]);
  });
}
