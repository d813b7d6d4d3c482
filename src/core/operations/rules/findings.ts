// What is done with findings once they are made: telling the new from the old, folding, and wording them.
import type * as api from '../../api';
import { groupBy } from '../../base/groupBy';
import { pathKey } from '../../base/paths';
import { followedBy, inEnglish, problem, type Problem } from '../../base/problems';
import { warned, type Finding } from '../../contracts/rules';
import { words } from './words';

/** The gravest first. */
export const LEVEL_NAMES = { error: 'error', warning: 'warning', note: 'note', notChecked: 'not checked' };
export const LEVELS = Object.keys(LEVEL_NAMES) as Finding['level'][];

/** Of a file whose bytes could not be had. */
export const unread = (cause: Problem): Finding =>
  cause.code === 'previewTooLarge'
    ? { level: 'notChecked', problem: cause }
    : warned(followedBy(problem(words.notUnpacked), cause));

const positionOf = ({ at }: Finding): number => at?.row ?? at?.line ?? 0;

/** Of findings that say the same, those that the earlier ones account for. Rows may have moved since. */
function matched(found: Finding[], earlier: Finding[]): Finding[] {
  if (found.length <= earlier.length) return found;
  const [now, then] = [found, earlier].map((all) => all.toSorted((a, b) => positionOf(a) - positionOf(b)));
  const shifts = [0, ...[0, -1].map((end) => positionOf(now.at(end)!) - positionOf(then.at(end)!))];
  const waiting = groupBy(now, positionOf);
  const hits = (shift: number): number => then.filter((old) => waiting.has(positionOf(old) + shift)).length;
  const likeliest = shifts.toSorted((a, b) => hits(b) - hits(a) || Math.abs(a) - Math.abs(b));
  const placed = new Set<Finding>();
  let left = then;
  for (const shift of likeliest)
    left = left.filter((old) => {
      const partner = waiting.get(positionOf(old) + shift)?.pop();
      return !partner || !placed.add(partner);
    });
  return [...placed, ...now.filter((each) => !placed.has(each)).slice(0, left.length)];
}

/** Those of `found` that the original had too. `formerPath` undoes a rename. */
export function oldAmong(
  found: readonly Finding[],
  original: readonly Finding[],
  formerPath: (path: string) => string,
): Set<Finding> {
  const gistOf = ({ level, problem: { code, values }, at }: Finding, path = at?.path ?? ''): string =>
    JSON.stringify([level, code, values, pathKey(path), at?.column]);
  const earlier = groupBy(original, (finding) => gistOf(finding));
  const alike = groupBy(
    found.filter(({ stopsSave }) => !stopsSave),
    (finding) => gistOf(finding, finding.at && formerPath(finding.at.path)),
  );
  return new Set(
    [...alike].flatMap(([gist, all]) => (earlier.has(gist) ? matched(all, earlier.get(gist)!) : [])),
  );
}

/** What was not checked is said once for each reason and `groupOf`, since it can run to thousands of names. */
export function folded<Found extends Finding>(
  findings: readonly Found[],
  groupOf: (finding: Found) => unknown,
): Found[] {
  const groups = groupBy(findings, (finding) =>
    finding.level === 'notChecked' ? `${finding.problem.code} ${groupOf(finding)}` : finding,
  );
  return Array.from(groups.values(), (alike) =>
    alike.length === 1
      ? alike[0]
      : { ...alike[0], stands: alike.reduce((sum, { stands = 1 }) => sum + stands, 0) },
  );
}

/** With a word on the others that it stands for. */
export const sentenceOf = ({ problem: found, stands = 1 }: Finding): Problem =>
  stands > 1 ? followedBy(found, problem(words.moreAlike, { count: stands - 1 })) : found;

/** As the command line and the library give it. */
export function plainFinding(finding: Finding): api.Finding {
  const { path = '', row, column, line } = finding.at ?? {};
  return {
    level: finding.level,
    path,
    message: inEnglish(sentenceOf(finding)),
    ...(row !== undefined && { row }),
    ...(column !== undefined && { column }),
    ...(line !== undefined && { line }),
  };
}

/** Such as "armor.txt, row 3, type: The game…". */
export function findingLine(finding: Finding): string {
  const { path, row, column, line, message } = plainFinding(finding);
  const place = [path, finding.at?.subject, row && `row ${row}`, column, line && `line ${line}`]
    .filter(Boolean)
    .join(', ');
  return place ? `${place}: ${message}` : message;
}

/** For those who only hear warnings: what was not checked is said once for each reason. */
export const inBrief = <Found extends Finding>(findings: readonly Found[]): Found[] =>
  folded(findings, () => '');
