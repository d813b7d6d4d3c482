import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import type { Plugin } from 'vite';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.55 system-ui, 'Segoe UI', sans-serif; }
body { max-width: 54em; margin: auto; padding: 1em; color: light-dark(#1b2426, #e6eaec); background: light-dark(#fff, #191c1f); }
a { color: light-dark(#0f6e66, #5fd0c2); }
nav { display: flex; flex-wrap: wrap; gap: 0.3em 1em; font-size: 14px; }
nav [aria-current] { color: inherit; font-weight: 600; text-decoration: none; }
p, li { overflow-wrap: anywhere; }
code { font: 0.9em ui-monospace, Consolas, monospace; }
pre { padding: 0.75em; overflow: auto; background: light-dark(#f4f6f6, #21252a); }
table { display: block; overflow: auto; border-collapse: collapse; }
th, td { padding: 0.3em 0.6em; border: 1px solid light-dark(#d9dfdf, #363d44); text-align: left; vertical-align: top; }`;

const FIRST = ['guide.md', 'recipes.md'];

/** As a repository's host makes it, so that one link serves there and here. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
const htmlNameOf = (link: string): string => link.replace(/^([\w-]+)\.md/, '$1.html');

/** The pages of docs/ as HTML, by their names. */
export function manualPages(): Map<string, string> {
  const marked = new Marked({
    walkTokens: (token) => void (token.type === 'link' && (token.href = htmlNameOf(token.href))),
    renderer: {
      heading({ depth, text, tokens }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
  });
  const names = new Set([...FIRST, ...readdirSync('docs').filter((name) => name.endsWith('.md'))]);
  const pages = Array.from(names, (name) => {
    const text = readFileSync(`docs/${name}`, 'utf8');
    return { name: htmlNameOf(name), text, title: marked.parseInline(/^# (.*)/.exec(text)![1]) };
  });
  const linkTo = ({ name, title }: (typeof pages)[number], shown: string): string =>
    `<a href="${name}"${name === shown ? ' aria-current="page"' : ''}>${title}</a>`;
  return new Map(
    pages.map(({ name, text, title }) => [
      name,
      `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Reliquary</title>
<link rel="icon" href="../icon.svg">
<style>${STYLE}</style>
<nav>${pages.map((page) => linkTo(page, name)).join('')}</nav>
<main>${marked.parse(text)}</main>
</html>
`,
    ]),
  );
}

/** Ships the manual with the page, so that Help can link to it on any host, and offline. */
export const manual = (): Plugin => ({
  name: 'manual',
  generateBundle() {
    for (const [name, source] of manualPages())
      this.emitFile({ type: 'asset', fileName: `manual/${name}`, source });
  },
});
