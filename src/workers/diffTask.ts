import type { SourceRef } from '../core/archive/sourceRef';
import type { TextDiff } from '../core/chain/textDiff';
import type { CodePage } from '../core/io/text';

export async function diffTexts(input: {
  before: SourceRef;
  after: SourceRef;
  type: string;
  codePage?: CodePage;
}): Promise<TextDiff> {
  const { diffLinesOf, readAsText } = await import('../core/chain/textDiff');
  const [before, after] = await Promise.all(
    [input.before, input.after].map((ref) => readAsText(ref, input.type, input.codePage)),
  );
  return diffLinesOf(before, after);
}
