/** The numbered strings of a `.wts` file. Of two with one number, the game takes the first. */
export function parseTriggerStrings(text: string): Map<number, string> {
  const strings = new Map<number, string>();
  let id: number | undefined;
  let body: string[] | undefined;
  for (const line of text.split(/\r\n|\r|\n/)) {
    if (!body) {
      const heading = /^\s*STRING\s+(\d+)/.exec(line);
      if (heading) id = Number(heading[1]);
      else if (line.startsWith('{')) body = [];
    } else if (line.startsWith('}')) {
      if (id !== undefined && !strings.has(id)) strings.set(id, body.join('\n'));
      id = body = undefined;
    } else {
      body.push(line);
    }
  }
  return strings;
}
