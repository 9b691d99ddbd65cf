import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { startJob } from '../../shell/job';
import type { Entries } from './entries';
import type { PanelProps } from './panel-props';
import type { Moment } from './response';
import type { Answer, Found, Given, TaskName } from './tasks';

// While a slider is dragged, each step is another machine.
const SETTLE_MS = 120;

export interface Progress {
  at: number;
  /** The live commands that come after `at`. */
  laterCommands: number;
  /** How much is done, while the worker is at it. */
  share?: number;
  failure?: string;
  isStopped: boolean;
  /** The result is that of the present document and choices. */
  isCurrent: boolean;
  stop(): void;
  retry(): void;
}

export interface Analysis<Name extends TaskName> extends Progress {
  /** The last one stays until the next has come, so that the page does not jump. */
  result?: { given: Given<Name>; found: Found<Name> };
}

interface Outcome<Name extends TaskName> extends Pick<Analysis<Name>, 'share' | 'failure' | 'result'> {
  key?: string;
  isStopped?: boolean;
}

/** The document with the live commands up to `at`. */
function useMoment({ bench: { player }, run }: PanelProps, at: number) {
  const [, setCount] = useState(run.commands.length);
  useLayoutEffect(() => player.subscribe(() => setCount(run.commands.length)), [player, run]);
  const given = run.commands.filter((command) => command.at <= at);
  const moment = useMemo(() => {
    const script = [...(run.document.script ?? []), ...given];
    const document = given.length > 0 ? { ...run.document, script } : run.document;
    return { document, text: JSON.stringify(document) };
  }, [run, given.length]);
  return { ...moment, laterCommands: run.commands.length - given.length };
}

/** Works an analysis out in a worker, and again whenever the machine or a choice changes. */
export function useAnalysis<Name extends TaskName>(
  props: PanelProps,
  name: Name,
  entries: Entries,
  options: Omit<Given<Name>, keyof Moment> | undefined,
): Analysis<Name> {
  const at = entries.moment();
  const { document, text, laterCommands } = useMoment(props, at);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Name>>({});
  const isAsked = options !== undefined && entries.faults.size === 0;
  const choices = JSON.stringify([at, options, attempt]);
  const key = useMemo(() => (isAsked ? choices + text : undefined), [isAsked, choices, text]);
  const isSettled = key !== undefined && outcome.key === key && outcome.share === undefined;

  useEffect(() => {
    if (key === undefined || isSettled) return;
    const given = { ...options, document, at } as Given<Name>;
    let end: (() => void) | undefined;
    const start = () => {
      const worker = new Worker(new URL('./analyses.worker.ts', import.meta.url), { type: 'module' });
      end = startJob<unknown, Answer<Name>>(
        worker,
        { name, given },
        {
          onAnswer: (answer) =>
            setOutcome(({ result }) =>
              'share' in answer
                ? { key, result, share: answer.share }
                : { key, result: { given, found: answer.found } },
            ),
          onFailure: (failure) => setOutcome({ key, failure }),
        },
      );
    };
    const timer = setTimeout(start, outcome.key === undefined ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      end?.();
    };
  }, [key, isSettled]);

  const own = outcome.key === key ? outcome : {};
  return {
    at,
    laterCommands,
    result: options && outcome.result,
    share: key === undefined || isSettled ? undefined : (own.share ?? 0),
    failure: own.failure,
    isStopped: own.isStopped === true,
    isCurrent: isSettled && own.result !== undefined && props.bench.standing === 'running',
    stop: () => setOutcome({ key, isStopped: true }),
    retry: () => setAttempt(attempt + 1),
  };
}
