// Debug's examples, in the runtime that the page gives them, once they are mended as advised.
import { expect, test } from 'vitest';
import { examine } from '../../wasm/judge/exam.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { pages } from '../../web/src/puzzles/catalog.ts';
import { engine, PUZZLES } from '../api/support.ts';
import { loadJavaScript } from './web-worker.ts';

const runtime = await loadJavaScript();

const MENDS = {
  checkers: ['if (visited.has(landing)) return null;', ''],
  'check-the-check': [/dr === (-?1)/g, 'dr === -($1)'],
  'jolly-jumpers': [/const seen = \[\];[^{]*\{/, '$&seen.length = 0;'],
  wertyu: ['QWERTYUIOP[]', 'QWERTYUIOP[]\\\\'],
  waldorf: ['[-1, 0]', '[-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]'],
  'crypt-kicker': [
    'key[line[i]] = ',
    'if ((key[line[i]] ?? known[i]) !== known[i]) return null;\n$&',
  ],
};

test.each(PUZZLES)('%s', { timeout: 180_000 }, async (puzzle) => {
  const { EXAMPLE_PROGRAM } = await pages[puzzle].debug();
  const source = EXAMPLE_PROGRAM.replace(...MENDS[puzzle]);
  const executable = await runtime.compile({ source, language: 'javascript' });
  const outcome = await examine(await builtinProblem(engine, puzzle), executable);
  expect(outcome.evidence?.reason ?? outcome.kind).toBe('passed');
});
