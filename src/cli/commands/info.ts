import { infoLines } from '../../core/operations/info/info';
import { jobs, openForDocument, printEach } from '../openArchives';
import { asJson, asText } from '../plainText';
import { printDocument, terminalJob } from '../terminal';

interface InfoOptions {
  input: string[];
  json?: boolean;
  listfile?: string[];
}

export async function info({ json, ...options }: InfoOptions): Promise<void> {
  await printEach(await openForDocument(options, json && '--json'), async ({ id }) => {
    const found = await jobs.info({ id }, terminalJob());
    const lines = json
      ? [asJson(found)]
      : infoLines(found).map((line) => asText(line.replaceAll('\t', '    ')));
    printDocument(`${lines.join('\n')}\n`);
  });
}
