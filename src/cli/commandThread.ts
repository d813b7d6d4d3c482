import { workerData } from 'node:worker_threads';
import { info } from './commands/info';
import { list } from './commands/list';
import { pack } from './commands/pack';
import { strings } from './commands/strings';
import { unpack } from './commands/unpack';
import { verify } from './commands/verify';
import { describeError } from './describeError';
import { printFailure } from './terminal';
import { useNode } from './useNode';

const COMMANDS = { info, list, pack, strings, unpack, verify };

export type CommandName = keyof typeof COMMANDS;

useNode();
const { command, options } = workerData as { command: CommandName; options: never };
COMMANDS[command](options).catch((error: unknown) => printFailure(describeError(error)));
