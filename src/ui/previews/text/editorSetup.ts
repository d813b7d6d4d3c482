import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StreamParser } from '@codemirror/language';
import { c } from '@codemirror/legacy-modes/mode/clike';
import { css } from '@codemirror/legacy-modes/mode/css';
import { javascript, json } from '@codemirror/legacy-modes/mode/javascript';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { properties } from '@codemirror/legacy-modes/mode/properties';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { html, xml } from '@codemirror/legacy-modes/mode/xml';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { t } from '../../../i18n';

const JASS_KEYWORDS =
  'function|endfunction|takes|returns|return|nothing|native|constant|type|extends|globals|endglobals|' +
  'local|array|set|call|if|then|elseif|else|endif|loop|exitwhen|endloop|and|or|not|debug';

const jass = simpleMode({
  start: [
    { regex: /\/\/.*/, token: 'comment' },
    { regex: /"(?:[^\\"]|\\.)*"?/, token: 'string' },
    { regex: /'[^']*'|(?:0x|\$)[\da-f]+|\d+\.?\d*/i, token: 'number' },
    { regex: new RegExp(`(?:${JASS_KEYWORDS})\\b`), token: 'keyword' },
    { regex: /(?:true|false|null)\b/, token: 'atom' },
    { regex: /\w+/, token: null },
  ],
});

const triggerStrings = simpleMode({
  start: [
    { regex: /\/\/.*/, token: 'comment', sol: true },
    { regex: /STRING \d+|[{}]$/, token: 'keyword', sol: true },
    { regex: /\|c[\da-f]{8}|\|[rn]/i, token: 'atom' },
  ],
});

const PARSERS: [StreamParser<unknown>, types: string][] = [
  [jass, 'j ai pld'],
  [triggerStrings, 'wts'],
  [lua, 'lua'],
  [xml, 'xml xsd svg sc2layout sc2style sc2components stormlayout'],
  [html, 'html htm'],
  [properties, 'ini cfg conf'],
  [c, 'galaxy fdf mdl fx hlsl'],
  [json, 'json'],
  [javascript, 'js'],
  [css, 'css'],
];

function languageFor(type: string): Extension {
  const found = PARSERS.find(([, types]) => types.split(' ').includes(type));
  return found ? StreamLanguage.define(found[0]) : [];
}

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
