import { message } from '../../i18n';
import { notify } from '../notices';
import { supplyFiles } from '../workspace';
import { words } from './words';

export async function takeDefinitions(files: File[]): Promise<void> {
  const { refused, areRemembered } = await supplyFiles('definition', files);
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
