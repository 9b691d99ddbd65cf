import { withSecondModule } from 'wheelwork/second-module';
import { messageOf } from './format';

type Message<Answer> = { answer: Answer } | { failure: string };

export interface Listeners<Answer> {
  onAnswer(answer: Answer): void;
  onFailure(cause: string): void;
}

/** On the page: gives a new worker its task. Returns the function that ends the worker, after which it is not heard. */
export function startJob<Task, Answer>(worker: Worker, task: Task, listeners: Listeners<Answer>): () => void {
  const end = () => {
    worker.onmessage = null;
    worker.terminate();
  };
  const fail = (cause: string) => {
    end();
    listeners.onFailure(cause);
  };
  worker.onmessage = ({ data }: MessageEvent<Message<Answer>>) =>
    'answer' in data ? listeners.onAnswer(data.answer) : fail(data.failure);
  worker.onerror = (error) => fail(error.message || 'The worker did not load.');
  worker.postMessage(task);
  return end;
}

/**
 * In a worker: does `work` for each task, and starts it again if it turns out to need the core's second module. The core
 * is imported late, since a task that came during its load would be lost.
 */
export function serveJob<Task, Answer>(
  work: (core: typeof import('wheelwork'), task: Task, answer: (answer: Answer) => void) => void,
): void {
  const send = (message: Message<Answer>) => postMessage(message);
  addEventListener('message', async ({ data }: MessageEvent<Task>) => {
    try {
      const core = await import('wheelwork');
      await withSecondModule(() => work(core, data, (answer) => send({ answer })));
    } catch (error) {
      send({ failure: messageOf(error) });
    }
  });
}
