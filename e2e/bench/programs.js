import { execFile } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { BUILD } from '../support/servers.js';
import { WORK } from './archives.js';
import { seconds } from './session.js';

export const LIBRARY = pathToFileURL(join(BUILD, '.cli/library.js')).href;

// Extra certificates double the time that any Node program takes to start, which would flatter ours.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const run = (program, args, options) =>
  promisify(execFile)(program, args, { env, maxBuffer: Infinity, ...options });

export const reliquary = (...args) => run(process.execPath, [join(BUILD, '.cli/main.js'), ...args]);

/** Runs `program(library, fs, path, ...args)` in a Node of its own. It can use nothing else of its file. */
export function script(program, ...args) {
  const source = `
    import * as library from '${LIBRARY}'; import fs from 'node:fs'; import path from 'node:path';
    await (${program})(library, fs, path, ...${JSON.stringify(args)});`;
  return run(process.execPath, ['--input-type=module', '-e', source]);
}

/** `work` gets an empty folder, whose removal is not timed. */
export async function secondsInFolder(work) {
  const folder = join(WORK, 'output');
  mkdirSync(folder, { recursive: true });
  return seconds(() => work(folder)).finally(() => rmSync(folder, { recursive: true }));
}
