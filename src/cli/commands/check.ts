import { findingLine, LEVEL_NAMES, plainFinding } from '../../core/operations/rules/findings';
import { openAside } from '../../core/workspace/sides';
import { findInputs, findOneInput, openable } from '../inputs';
import { jobs, openBeside, openOneArchive, workspace } from '../openArchives';
import { asJson } from '../plainText';
import { attempt, counted, print, printDocument, terminalJob } from '../terminal';

interface CheckOptions {
  input: string[];
  base?: string;
  with?: string[];
  json?: boolean;
  listfile?: string[];
}

export async function check({
  input: typed,
  base,
  with: others = [],
  json,
  listfile,
}: CheckOptions): Promise<void> {
  const job = terminalJob('checking');
  const [opened, beneath] = [await openOneArchive(typed, 'check', listfile), await findInputs(others)];
  if (!opened || !beneath.isWhole || !(await openBeside(beneath.archives))) return;
  const input = opened.file;
  const { name, game } = workspace.archive(opened.id);
  const before = base === undefined ? undefined : await findOneInput([base], '--base');
  const original =
    before &&
    (await attempt(before.file, async () => openAside((await openable(before)).ref, name, job, game)));
  if (base !== undefined && !original) return;
  const findings = await attempt(input, () =>
    jobs.check({ id: opened.id, base: original, all: !original }, job),
  );
  if (!findings) return;

  const countOf = (level: string): number => findings.filter((finding) => finding.level === level).length;
  if (countOf('error') > 0) process.exitCode = 1;
  if (json) return printDocument(`${asJson(findings.map(plainFinding))}\n`);
  for (const finding of findings) print(`${LEVEL_NAMES[finding.level]}: ${findingLine(finding)}`);
  const [errors, warnings] = ['error', 'warning'].map((level) =>
    counted(countOf(level), original ? `new ${level}` : level),
  );
  print(`${input}: ${errors}, ${warnings}, ${countOf('notChecked')} not checked`);
}
