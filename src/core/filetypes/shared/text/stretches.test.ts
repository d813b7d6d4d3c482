import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { applyTextEdit, decodeForEditing } from './decode';

const lines = Array.from({ length: 30_000 }, (_, index) => `call 英雄(${index})${index % 7 ? '\r\n' : '\n'}`);
const edits = {
  'at the start': (all) => all.with(0, 'first\n'),
  'in the middle': (all) => all.toSpliced(15_002, 1, '新\r\n', 'lines\r\n'),
  'at the end': (all) => [...all, 'last'],
  'that removes most of it': (all) => all.toSpliced(10, 29_000),
};

test.for(['gbk', 'utf-16le'].flatMap((encoding) => Object.keys(edits).map((edit) => [edit, encoding])))(
  'an edit %s of a large text in %s leaves the rest as it was',
  async ([edit, encoding]) => {
    const [before, after] = [lines, edits[edit](lines)].map((all) => all.join(''));
    const original = iconv.encode(before, encoding);
    expect(decodeForEditing(original, encoding) === before.replaceAll('\r', '')).toBe(true);
    const edited = await applyTextEdit(original, encoding, after.replaceAll('\r', ''));
    expect(iconv.encode(after, encoding).equals(edited)).toBe(true);
  },
);
