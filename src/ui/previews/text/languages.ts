import { StreamLanguage, type StreamParser } from '@codemirror/language';
import { c } from '@codemirror/legacy-modes/mode/clike';
import { css } from '@codemirror/legacy-modes/mode/css';
import { javascript, json } from '@codemirror/legacy-modes/mode/javascript';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { properties } from '@codemirror/legacy-modes/mode/properties';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { html, xml } from '@codemirror/legacy-modes/mode/xml';
import type { Extension } from '@codemirror/state';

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

export function languageFor(type: string): Extension {
  const found = PARSERS.find(([, types]) => types.split(' ').includes(type));
  return found ? StreamLanguage.define(found[0]) : [];
}
