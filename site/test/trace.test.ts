import { expect, test } from 'vitest';
import { stretchesOf } from '../workbench/plots/trace.ts';

const inFives = (index) => Math.floor(index / 5);

test('a dense ramp keeps both ends of each column, and a spike its peaks', () => {
  expect(stretchesOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0, 9, inFives)).toEqual([[0, 4, 5, 9]]);
  expect(stretchesOf([0, 9, 1, -9, 0], 0, 4, inFives)).toEqual([[0, 1, 3, 4]]);
});

test('a line bridges a sample of another curve, and breaks at one that could not be had', () => {
  expect(stretchesOf([null, 1, undefined, 2, null, 3, 4], 0, 6, inFives)).toEqual([
    [1, 3],
    [5, 6],
  ]);
});
