// Work is skipped only while nothing that it depends on has changed.
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { inProject, root } from '../../wasm/toolchain/paths.ts';
import { type Step, unlessDone } from '../../wasm/toolchain/steps.ts';
import { withIncludes } from '../../wasm/toolchain/tidy.ts';
import { newMachine } from './machine.ts';

let home: string;
let step: Step;
const at = (path: string): string => join(home, path);
const build = (): void => writeFileSync(at('output'), 'built');

beforeEach(() => {
  home = newMachine().home;
  step = { stamp: at('stamps/step'), inputs: [at('sources')], outputs: [at('output')] };
  mkdirSync(at('sources/deep'), { recursive: true });
  writeFileSync(at('sources/deep/a'), 'a');
});

test.each([
  ['nothing changes', () => {}, 1],
  ['an input is edited', () => writeFileSync(at('sources/deep/a'), 'edited'), 2],
  ['an input is added', () => writeFileSync(at('sources/b'), ''), 2],
  ['an input is renamed', () => renameSync(at('sources/deep/a'), at('sources/deep/b')), 2],
  ['an input is deleted', () => rmSync(at('sources/deep/a')), 2],
  ['the output is deleted', () => rmSync(at('output')), 2],
  ['the setting changes', () => Object.assign(step, { setting: 'other' }), 2],
])('a step is asked for twice, and %s in between', async (_, change, runs) => {
  const make = vi.fn(build);
  await unlessDone(step, make);
  change();
  await unlessDone(step, make);
  expect(make).toHaveBeenCalledTimes(runs);
});

test('a step runs again if it failed, or if an input was edited while it ran', async () => {
  const make = vi.fn(build);
  make.mockRejectedValueOnce(new Error('failed'));
  make.mockImplementationOnce(() => writeFileSync(at('sources/deep/a'), 'edited'));

  await expect(unlessDone(step, make)).rejects.toThrow('failed');
  await unlessDone(step, make);
  await unlessDone(step, make);
  expect(make).toHaveBeenCalledTimes(3);
});

test("a unit depends on the headers that it reaches, and not on another puzzle's", () => {
  const source = inProject('core/puzzles/wertyu/format.cpp');
  const files = withIncludes(source).map((file) => relative(root, file));
  expect(files).toContain('core/text/source.hpp');
  expect(files.filter((file) => file.includes('checkers'))).toEqual([]);
});
