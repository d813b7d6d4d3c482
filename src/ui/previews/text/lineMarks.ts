import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { groupBy } from '../../../core/base/groupBy';

export interface LineMark {
  line: number;
  level: string;
  text: string;
}

export const setMarks = StateEffect.define<LineMark[]>();

/** Marks follow their lines through typing, until the next check brings new ones. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, state: { doc } }) {
    const fresh = effects.find((effect) => effect.is(setMarks))?.value as LineMark[] | undefined;
    if (!fresh) return old.map(changes);
    const ranges = Array.from(
      groupBy(fresh, ({ line }) => Math.min(line, doc.lines)),
      ([line, all]) => {
        const text = all.map((mark) => mark.text).join(' ');
        const attributes = { 'data-level': all[0].level, 'data-problem': text };
        return Decoration.line({ attributes }).range(doc.line(line).from);
      },
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const lineMarks: Extension = [
  marks,
  EditorView.theme({
    '[data-problem]': {
      background: 'color-mix(in srgb, var(--level, var(--muted)) 10%, transparent)',
      boxShadow: 'inset 3px 0 var(--level, var(--muted))',
    },
    '[data-problem]::after': {
      content: 'attr(data-problem)',
      display: 'block',
      color: 'var(--level, var(--muted))',
      fontFamily: 'system-ui, sans-serif',
    },
  }),
];
