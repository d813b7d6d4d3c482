import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { t } from '../../../i18n';
import { languageFor } from './languages';

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.tagName, tags.heading], color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.string, tags.quote], color: 'var(--success)' },
  { tag: [tags.number, tags.atom, tags.bool, tags.attributeName], color: 'var(--warning)' },
  { tag: [tags.comment, tags.meta], color: 'var(--muted)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': { flex: 1, minHeight: 0 },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontSize: '12.5px' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters, .cm-panels': {
    color: 'var(--muted)',
    background: 'var(--panel)',
    borderColor: 'var(--line)',
  },
  '.cm-button, .cm-textfield': { color: 'var(--text)', background: 'var(--page)', fontSize: '100%' },
  '.cm-panel.cm-search label': { fontSize: '100%' },
  '.cm-searchMatch': { background: 'color-mix(in srgb, var(--warning) 30%, transparent)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--text)' },
});

/** CodeMirror's own texts, by its English wording. */
const phrases = (): Record<string, string> => ({
  Find: t('text.find'),
  Replace: t('text.replaceWith'),
  next: t('text.next'),
  previous: t('text.previous'),
  all: t('text.selectAll'),
  'match case': t('text.matchCase'),
  regexp: t('text.regexp'),
  'by word': t('text.byWord'),
  replace: t('text.replace'),
  'replace all': t('text.replaceAll'),
  close: t('app.close'),
});

export function editorSetup(type: string, editable: boolean): Extension {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    search({ top: true }),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    languageFor(type),
    syntaxHighlighting(highlighting),
    theme,
    EditorView.lineWrapping,
    EditorState.readOnly.of(!editable),
    EditorState.phrases.of(phrases()),
    EditorView.contentAttributes.of({ 'aria-label': t('text.content'), tabindex: '0' }),
  ];
}
