import type { EditContext } from '../../contracts/fileType';
import type { TextsEdit } from '../../contracts/playerTexts';
import { changedTexts, spliced } from '../shared/playerTexts/spans';
import { movableRule, ReferredStrings } from '../wts/references';
import type { Details } from './detailsReader';

/** The game crashes on a longer text. */
export const DETAILS_RULE = movableRule(255);

/** A text that the file only refers to is changed in the wts. */
export async function editDetails(
  bytes: Uint8Array,
  { texts }: Details,
  edit: TextsEdit,
  context: Pick<EditContext, 'path' | 'resolve' | 'write'>,
): Promise<Uint8Array> {
  const strings = await ReferredStrings.of(context);
  const replacements = changedTexts(texts, edit).flatMap(([old, text]) => {
    const stored = strings.store(old.text, text, DETAILS_RULE);
    return stored === old.text ? [] : [[old, stored] as const];
  });
  strings.writeChanges(context);
  return spliced(bytes, replacements);
}
