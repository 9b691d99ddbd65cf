// Runs the benchmarks that are named, or all, and prints their tables as Markdown: tools/dev bench [NAME...]
import { cpus } from 'node:os';
import { atEqualAccuracy } from './equal-accuracy.ts';
import type { Result } from './result.ts';
import { balls } from './scenarios/balls.ts';
import { baseline, otherBuild } from './scenarios/baseline.ts';
import { chain } from './scenarios/chain.ts';
import { clock } from './scenarios/clock.ts';
import { commands, commandsContest } from './scenarios/commands.ts';
import { formulas } from './scenarios/formulas.ts';
import { gears } from './scenarios/gears.ts';
import { jack, jackContest } from './scenarios/jack.ts';
import { fourBarContest, linkages } from './scenarios/linkages.ts';
import { model } from './scenarios/model.ts';
import { pendulum } from './scenarios/pendulum.ts';
import { boxes, dominoes, resting } from './scenarios/piles.ts';
import { puma, pumaContest } from './scenarios/puma.ts';
import { train } from './scenarios/train.ts';
import { transaxle } from './scenarios/transaxle.ts';
import { tree } from './scenarios/tree.ts';

const BENCHMARKS = new Map<string, () => Result>(
  Object.entries({
    accuracy: () => atEqualAccuracy([fourBarContest(), pumaContest(), jackContest(), commandsContest()]),
    train,
    commands,
    formulas,
    jack,
    pendulum,
    linkages,
    balls,
    dominoes,
    boxes,
    resting,
    transaxle,
    clock,
    puma,
    chain,
    tree,
    gears,
    model,
    baseline,
  }),
);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named "${unknown}". Choose from ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, run] of BENCHMARKS) {
  if (asked.length > 0 ? !asked.includes(name) : run === baseline && !otherBuild) continue;
  const { head, rows, misses, shortfalls = [] } = run();
  console.log(`\n## ${name}\n`);
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  for (const miss of [...shortfalls, ...misses]) console.error(`Missed: ${miss}.`);
  if (misses.length > 0) process.exitCode = 1;
}
