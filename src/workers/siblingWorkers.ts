import type { Line, Thread } from '../core/threads/protocol';

// Firefox under remote control can hang for good in a worker's `new Worker`, so the page starts every worker.
// Firefox also hangs in reading part of a large blob that came through a MessagePort. So whatever is sent to
// a helper goes by way of the page, and only what the helper sends takes a port.

type SiblingOrder = { sibling: number } & (
  { order: 'start' | 'stop' } | { order: 'send'; message: unknown; transfer: Transferable[] }
);

const ANSWER_ON_PORT = 'answer on port';
let siblingCount = 0;

/** In a worker: asks the page for a sibling. */
export function requestSibling(): Thread {
  const sibling = siblingCount++;
  const [answers, errors] = [new MessageChannel(), new MessageChannel()];
  const tellPage = (order: SiblingOrder, transfer: Transferable[] = []): void =>
    postMessage(order, { transfer });
  tellPage({ sibling, order: 'start' }, [answers.port2, errors.port2]);
  const handle: Thread = Object.assign(answers.port1, {
    onerror: null,
    postMessage: (message: unknown, transfer: Transferable[] = []) =>
      tellPage({ sibling, order: 'send', message, transfer }, transfer),
    terminate() {
      tellPage({ sibling, order: 'stop' });
      for (const { port1 } of [answers, errors]) port1.close();
    },
  });
  errors.port1.onmessage = (event) => handle.onerror?.(event as never);
  return handle;
}

/** In the page: carries out `worker`'s orders. Terminating the result ends the siblings too. */
export function withSiblings(worker: Worker, start: () => Worker): Worker {
  const running = new Map<number, Worker>();
  worker.addEventListener('message', ({ data, ports: [answers, errors] }: MessageEvent<SiblingOrder>) => {
    if (data.order === 'send') running.get(data.sibling)?.postMessage(data.message, data.transfer);
    else if (data.order === 'stop') {
      running.get(data.sibling)?.terminate();
      running.delete(data.sibling);
    } else if (data.order === 'start') {
      const sibling = start();
      running.set(data.sibling, sibling);
      sibling.onerror = () => errors.postMessage('error');
      sibling.postMessage(ANSWER_ON_PORT, [answers]);
    }
  });
  const terminate = worker.terminate.bind(worker);
  return Object.assign(worker, {
    terminate() {
      terminate();
      for (const sibling of running.values()) sibling.terminate();
      running.clear();
    },
  });
}

/** In a worker: the line to its caller, which is the page unless it was started as a sibling. */
export function lineToCaller(): Line {
  let answers: { postMessage(message: unknown, options: StructuredSerializeOptions): void } = self;
  addEventListener('message', ({ data, ports: [port] }: MessageEvent) => {
    if (data === ANSWER_ON_PORT) answers = port;
  });
  return {
    postMessage: (message, transfer) => answers.postMessage(message, { transfer }),
    addEventListener: addEventListener.bind(self),
    removeEventListener: removeEventListener.bind(self),
  };
}
