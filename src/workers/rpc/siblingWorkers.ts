import type { Endpoint } from 'comlink';

// Firefox under remote control can hang for good in a worker's `new Worker`. So the page starts
// every worker, and one that wants a helper is handed a direct line to it.

export interface WorkerHandle extends Endpoint {
  onerror: ((event: never) => void) | null;
  terminate(): void;
}

const WANTED = 'sibling wanted';
const SERVE_ON_PORT = 'serve on port';

/** In a worker: asks the page for a sibling. */
export function requestSibling(): WorkerHandle {
  const [calls, control] = [new MessageChannel(), new MessageChannel()];
  postMessage(WANTED, { transfer: [calls.port2, control.port2] });
  const handle: WorkerHandle = Object.assign(calls.port1, {
    onerror: null,
    terminate() {
      control.port1.postMessage('terminate');
      for (const { port1 } of [calls, control]) port1.close();
    },
  });
  control.port1.onmessage = (event) => handle.onerror?.(event as never);
  return handle;
}

/** In the page: grants `worker` its requests. Terminating the result ends the siblings too. */
export function withSiblings(worker: Worker, start: () => Worker): Worker {
  const running = new Set<() => void>();
  worker.addEventListener('message', ({ data, ports: [calls, control] }) => {
    if (data !== WANTED) return;
    const sibling = start();
    function stop(): void {
      running.delete(stop);
      sibling.terminate();
      control.close();
    }
    running.add(stop);
    control.onmessage = stop;
    sibling.onerror = () => control.postMessage('error');
    sibling.postMessage(SERVE_ON_PORT, [calls]);
  });
  const terminate = worker.terminate.bind(worker);
  return Object.assign(worker, {
    terminate() {
      terminate();
      for (const stop of running) stop();
    },
  });
}

/** In a worker that may have been started as a sibling. */
export function whenGivenPort(serveOn: (port: MessagePort) => void): void {
  addEventListener(
    'message',
    ({ data, ports: [port] }: MessageEvent) => data === SERVE_ON_PORT && serveOn(port),
  );
}
