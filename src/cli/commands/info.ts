import { infoLines } from '../../core/operations/info/info';
import { jobs, openArchives } from '../openArchives';
import { asJson, asText } from '../plainText';
import { attempt, printDocument, terminalJob } from '../terminal';

interface InfoOptions {
  input: string;
  json?: boolean;
  listfile?: string[];
}

export async function info({ input, json, listfile }: InfoOptions): Promise<void> {
  const [opened] = await openArchives([input], listfile);
  const found = opened && (await attempt(input, () => jobs.info({ id: opened.id }, terminalJob())));
  if (!found) return;
  const lines = json
    ? [asJson(found)]
    : infoLines(found).map((line) => asText(line.replaceAll('\t', '    ')));
  printDocument(`${lines.join('\n')}\n`);
}
