import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as core from 'wheelwork';
import { csvOf } from '../shell/csv.ts';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { Series } from '../workbench/plots/series.ts';
import { numberAt, signalsOf, sourcesOf } from '../workbench/plots/signals.ts';
import { Runner } from '../workbench/run/runner.ts';
import { scatteredTimes, steppedTimes } from '../workbench/run/sampling.ts';
import { Drafts } from '../workbench/storage/drafts.ts';
import { contentsOf } from '../workbench/storage/files.ts';
import { MEASURES } from '../workbench/sweep/measures.ts';
import { variablesOf } from '../workbench/sweep/settings.ts';
import { outcomeOf } from '../workbench/sweep/trial.ts';

const STORED = resolve(import.meta.dirname, '../../native_tests/stored');

function storageOf(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const draftOf = (text) => ({ name: text, text, view: { units: {}, speed: 1 } });
const textsIn = (drafts) => drafts.list().map(({ draft }) => draft?.text);

describe('drafts', () => {
  test('of every release still open', () => {
    const files = readdirSync(STORED, { recursive: true }).filter((file) => file.endsWith('.draft'));
    expect(files).not.toEqual([]);
    for (const file of files) {
      const raw = readFileSync(resolve(STORED, file), 'utf8');
      const draft = new Drafts(() => storageOf({ 'wheelwork.draft.1': raw })).open('1');
      const { name, text, view } = JSON.parse(raw);
      expect(draft).toEqual({ name, text, view });
      expect(new core.Machine(draft.text).watch(draft.view.plots)()).toHaveLength(view.plots.length);
    }
  });

  test('keep measured data beside them, which goes when they go and never crowds them out', () => {
    const storage = storageOf();
    const drafts = new Drafts(() => storage);
    const [one, other] = ['one', 'other'].map((text) => drafts.save(undefined, draftOf(text)));
    const large = 'x'.repeat(2_000_000);
    expect([drafts.keepData(one, large), drafts.keepData(other, 'old'), drafts.keepData(other, large)]).toEqual([
      true,
      true,
      false,
    ]);
    drafts.save(one, draftOf('changed'));
    expect([drafts.dataOf(one) === large, drafts.dataOf(other), drafts.list().length]).toEqual([true, undefined, 2]);
    drafts.remove(one);
    expect([...storage.items.keys()]).toEqual([`wheelwork.draft.${other}`]);
  });

  test('of two tabs part ways when both change the text', () => {
    const storage = storageOf();
    const [one, other] = [new Drafts(() => storage), new Drafts(() => storage)];
    const id = one.save(undefined, draftOf('first'));
    other.open(id);
    expect(one.save(id, draftOf('one’s'))).toBe(id);
    const fork = other.save(id, draftOf('the other’s'));
    expect(other.save(fork, draftOf('the other’s again'))).toBe(fork);
    expect(textsIn(one).sort()).toEqual(['one’s', 'the other’s again']);
  });

  test('that cannot be read are listed, and never written over', () => {
    const unreadable = { 'wheelwork.draft.1': '{"format": 1, "te', 'wheelwork.draft.2': '{"format": 2, "text": "x"}' };
    const storage = storageOf({ ...unreadable, 'another.site': '{}' });
    const drafts = new Drafts(() => storage);
    expect(drafts.open('2')).toBeUndefined();
    drafts.save('2', draftOf('mine'));
    expect(textsIn(drafts)).toEqual(['mine', undefined, undefined]);
    expect(Object.fromEntries(storage.items)).toMatchObject(unreadable);
  });

  test('stay in the tab while storage is full or blocked', () => {
    const storage = storageOf();
    const drafts = new Drafts(() => storage);
    const id = drafts.save(undefined, draftOf('short'));
    const { setItem } = storage;
    storage.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    drafts.save(id, draftOf('long'));
    expect([drafts.fault, drafts.isStored(id), drafts.open(id).text]).toEqual(['full', false, 'long']);
    storage.setItem = setItem;
    drafts.save(undefined, draftOf('another'));
    expect(drafts.fault).toBe('full');
    expect(drafts.save(id, draftOf('longer'))).toBe(id);
    expect([drafts.fault, drafts.isStored(id)]).toEqual([undefined, true]);

    const blocked = new Drafts(() => {
      throw new DOMException('', 'SecurityError');
    });
    blocked.save(undefined, draftOf('kept'));
    expect([blocked.fault, textsIn(blocked)]).toEqual(['blocked', ['kept']]);
  });
});

test('a file gives the same text in each encoding that the core reads, and a message in another', async () => {
  const text = '{ "format": 1, "name": "Größe ⚙ 𝜔", "elements": {} }';
  const little = (content) => Buffer.from(content, 'utf16le');
  for (const content of [text, `\ufeff${text}`]) {
    for (const bytes of [Buffer.from(content), little(content), little(content).swap16()]) {
      expect(new core.Machine(new Uint8Array(bytes)).document().name).toBe('Größe ⚙ 𝜔');
      expect(await contentsOf(new Blob([bytes]))).toEqual({ text });
    }
  }
  await expect(contentsOf(new Blob([Buffer.from(text, 'latin1')]))).rejects.toThrow('Save it as UTF-8');
});

test('CSV quotes names, disarms formulas, and leaves numbers whole', () => {
  expect(
    csvOf([
      ['=1+1', 'a,"b"', '-x;y', '@z', 'plain'],
      [-0.1, 1e-21, undefined, 1 / 3, 2],
    ]),
  ).toBe(`'=1+1,"a,""b""","'-x;y",'@z,plain\n-0.1,1e-21,,0.3333333333333333,2\n`);
  expect([...steppedTimes(0, 0.35, 0.1)]).toEqual([0, 0.1, 0.2, 0.3, 0.35]);
  expect([...steppedTimes(0, 1.1, 0.1)]).toHaveLength(12);
});

test('a long series stays small, and keeps a single spike', () => {
  const series = new Series();
  for (let block = 0; block < 200; block++) {
    const times = Array.from({ length: 500 }, (_, index) => 500 * block + index);
    series.add(
      times,
      times.map((time) => (time === 777 ? 9 : Math.sin(time))),
    );
  }
  expect(series.times.length).toBeLessThanOrEqual(5000);
  expect([series.times[0], series.times.at(-1), series.values[series.times.indexOf(777)]]).toEqual([0, 99_999, 9]);
});

test('a vibration at the very rate of the samples shows as a band of its full height', () => {
  const values = [...scatteredTimes(0, 1, 4000)].map((time) => Math.sin(2 * Math.PI * 4000 * time));
  for (let start = 0; start < 4000; start += 40) {
    const stretch = values.slice(start, start + 40);
    expect(Math.max(...stretch) - Math.min(...stretch)).toBeGreaterThan(1.5);
  }
});

test('every signal that is offered can be watched, and reads as in the state', () => {
  const hostile = { format: 1, elements: { energy: { kind: 'shaft', inertia: 1, speed: 2 } } };
  for (const source of ['gearbox', 'clock', 'jack', 'motor', 'gears', hostile, ...EXAMPLES.map(({ text }) => text)]) {
    const machine = new core.Machine(source);
    const [state, report] = [machine.state(), machine.report()];
    const signals = sourcesOf(state, report).flatMap((name) => signalsOf(name, state, report));
    const watched = [...machine.watch(signals.map(({ path }) => path))()].map((value) => value + 0);
    expect(watched).toEqual(signals.map(({ steps }) => numberAt(state, steps)));
    expect(signals.filter(({ unit }) => unit.includes(','))).toEqual([]);
    machine.dispose();
  }
});

test('a replay gives each live command at its time', () => {
  const text = JSON.stringify({
    format: 1,
    elements: { w: { kind: 'shaft', inertia: 2 }, t: { kind: 'torque', on: 'w', torque: 4 } },
  });
  const commands = [{ at: 1, element: 't', command: { torque: -2 } }];
  const replay = { origin: { text }, commands, paths: ['w.speed', 't.torque'], times: steppedTimes(0, 2, 0.5) };
  const [speeds, torques] = new Runner(core, () => {}).replay(replay);
  expect([...speeds]).toEqual([0, 1, 2, 1.5, 1].map((speed) => expect.closeTo(speed, 9)));
  expect([...torques]).toEqual([4, 4, -2, -2, -2]);
});

test('a sweep can vary the numbers inside lists, signals and the script', () => {
  const document = {
    elements: {
      m: { kind: 'mesh', teeth: [10, 20] },
      t: { kind: 'torque', torque: { sine: { amplitude: 1, frequency: '2 Hz' } } },
    },
    script: [{ at: 1, element: 't', command: { torque: 3 } }],
  };
  const written = (owner, count) =>
    variablesOf(document, owner)
      .slice(0, count)
      .map(({ name, si, isCount }) => [name, si, isCount]);
  expect(written('m', 2)).toEqual([
    ['teeth.0', '', true],
    ['teeth.1', '', true],
  ]);
  expect(written('t', 2)).toEqual([
    ['torque.sine.amplitude', 'N*m', false],
    ['torque.sine.frequency', 'Hz', false],
  ]);
  expect(written('.machine', 2)).toEqual([
    ['script.0.at', 's', false],
    ['script.0.command.torque', 'N*m', false],
  ]);
});

test('the measures of a signal are those of its closed form', () => {
  const wave = { kind: 'signal', value: '=2 + 3 * sin(2 * pi * 5 * time)' };
  const trial = { text: JSON.stringify({ format: 1, elements: { wave } }), paths: ['wave.value'], until: 8 };
  const [figures] = outcomeOf(core, { ...trial, since: 4 }).figures;
  const exact = { value: 2, amplitude: 3, highest: 5, lowest: -1, mean: 2, RMS: Math.sqrt(4 + 9 / 2) };
  for (const [name, measure] of Object.entries(MEASURES)) expect(measure(figures, 0), name).toBeCloseTo(exact[name], 6);
  // As degrees Celsius that are shown in kelvins.
  expect(MEASURES.RMS(figures, -273.15) + 273.15).toBeCloseTo(Math.sqrt(275.15 ** 2 + 9 / 2), 6);
  expect(outcomeOf(core, { ...trial, until: 0.05 }).figures).toEqual([{ last: expect.closeTo(5, 9) }]);
});

test('a sweep finds a peak that is far shorter than its stretch', () => {
  // A mass strikes a stop once, and is on it for 0.1 ms of the 100 s. The peak is v·sqrt(k·m).
  const elements = {
    block: { kind: 'mass', mass: 1, speed: 2 },
    wall: { kind: 'spring', a: 'block', b: 'ground', stiffness: 1e9, backlash: 300 },
  };
  const trial = { text: JSON.stringify({ format: 1, elements }), paths: ['wall.force'], since: 0, until: 100 };
  const { figures, reason } = outcomeOf(core, trial);
  expect(reason).toBeUndefined();
  expect((2 * MEASURES.amplitude(figures[0])) / (2 * Math.sqrt(1e9))).toBeCloseTo(1, 4);
});

test('a snapshot of a machine that keeps no record opens', () => {
  const machine = new core.Machine({ format: 1, record: false, elements: { w: { kind: 'shaft', inertia: 2 } } });
  machine.set({ element: 'w', command: { impulse: 4 } });
  const { document, state } = new Runner(core, () => {}).open({ snapshot: machine.snapshot() }, 3);
  expect(Object.keys(document.elements)).toEqual(['w']);
  expect(state.elements.w.angle).toBeCloseTo(6, 9);
});
