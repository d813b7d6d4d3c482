import type { FileProblem } from '../../base/job';
import { inLanguage, problem } from '../../base/problems';
import type { Language } from '../../base/wording';
import type { ExtractTarget } from '../../contracts/extractTarget';
import { FAILURE_NOTE } from './exportPaths';
import type { ExtractReport } from './extract';
import { words } from './words';

export interface NoteWording {
  failed: string;
  doubtful: string;
  language: Language;
}

export const ENGLISH_NOTE: NoteWording = {
  failed: 'These files could not be extracted:',
  doubtful: 'These files were extracted, with a warning:',
  language: 'en',
};

/** Adds a note that lists the problems, so that the output does not pass for complete once the page is closed. */
export async function addFailureNote(
  target: Pick<ExtractTarget, 'add' | 'forgetProblems'>,
  report: ExtractReport,
  wording = ENGLISH_NOTE,
): Promise<void> {
  const section = (heading: string, files: FileProblem[]): string[] =>
    files.length === 0
      ? []
      : [
          heading,
          ...files.map(({ path, problem }) => `${path}\t${inLanguage(problem, wording.language)}`),
          '',
        ];
  const lines = [
    ...section(wording.failed, report.failures),
    ...section(wording.doubtful, report.warnings),
    ...section(inLanguage(problem(words.unconverted), wording.language), report.unconverted),
  ];
  if (lines.length === 0) return target.forgetProblems?.();
  const bytes = new TextEncoder().encode(lines.join('\r\n'));
  await target.add({ path: FAILURE_NOTE, size: bytes.length }, bytes);
}

export const pathsInNote = (note: string): string[] => note.match(/^[^\t\n]+(?=\t)/gm) ?? [];
