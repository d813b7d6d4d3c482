import { message } from '../../i18n';
import { choose } from '../choosing';
import { tableReader } from '../readers';
import { words } from './words';

/** The code page that the user picks from samples. Undefined for a file that shows its own encoding. */
export async function askEncoding(csv: File, signal: AbortSignal): Promise<string | undefined> {
  const options = (await tableReader.call('sampleEncodings', csv, { signal })).map(
    ({ encoding, sample }) => ({
      value: encoding,
      label: message(words[encoding]),
      sample: [sample],
    }),
  );
  if (options.length === 0) return undefined;
  const reason = message(words.encodingUnsaid, { name: csv.name });
  return choose({ title: message(words.whichEncoding), reason, options }, signal);
}
