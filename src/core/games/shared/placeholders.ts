import type { Check, Finding } from '../../contracts/rules';
import { OpenFile } from '../../filetypes/openFile';
import { words } from '../../filetypes/shared/text/words';
import { optionalPart } from './optionalPart';

/** A file's own check compares its placeholders with the opened archive's. This is for an original in another. */
export const placeholdersIn =
  (paths: RegExp): Check =>
  async ({ changes, game, resolve, before }) => {
    const findings = changes.map(async ({ from, to: path = '', content }): Promise<Finding[]> => {
      const [original] = paths.test(path) && (!from || content === 'saved') ? await before(path) : [];
      const bytes = original && (await optionalPart([], (await resolve(path))[0].read));
      const file = bytes && new OpenFile({ bytes, path, game, options: {}, resolve });
      return (await file?.check(original.read)) ?? [];
    });
    return (await Promise.all(findings))
      .flat()
      .flatMap((finding) =>
        finding.problem.code === words.wrongPlaceholders.code ? { ...finding, stopsSave: false } : [],
      );
  };
