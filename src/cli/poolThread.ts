import { parentPort } from 'node:worker_threads';
import { toProblem } from '../core/base/problems';
import { inlineRunner } from '../core/operations/jobs/tasks';
import type { Reply, Request } from './threadRunner';
import { useNode } from './useNode';

const NEVER = new AbortController().signal;

async function replyTo({ id, name, input }: Request): Promise<void> {
  try {
    const value = await inlineRunner.run(name, input as never, NEVER);
    const { bytes } = value as { bytes?: Uint8Array<ArrayBuffer> };
    parentPort!.postMessage({ id, value } satisfies Reply, bytes ? [bytes.buffer] : []);
  } catch (error) {
    parentPort!.postMessage({ id, problem: toProblem(error) } satisfies Reply);
  }
}

useNode();
parentPort!.on('message', replyTo);
