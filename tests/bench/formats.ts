// Whether making and reading an input by its format take time in proportion to its size.
import { load } from '../../dist/package/api/index.js';
import { median, millisecondsOf, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';

const ROUNDS = 5;

/** Each gives a format whose inputs have about that many megabytes. */
const FORMATS = {
  'A list': (size) => `a[${size * 1e5}]\n10^8 <= a < 10^9`,
  'A permutation': (size) => `p[${size * 1.3e5}]\n10^6 <= p < 10^6 + ${size * 1.3e5}\ndistinct p`,
  'A tree': (size) =>
    `repeat ${size * 6.3e4}: u v\n10^6 <= u, v <= 10^6 + ${size * 6.3e4}\ntree u v`,
  'A grid': (size) => `repeat ${size * 1000}: row\nrow is [.#]{999}`,
  checktestdata: (size) =>
    `REP(${size * 5e4}) INT(10^8, 10^9) SPACE FLOATP(1, 9, 7, 7) NEWLINE END`,
};

export async function measureFormats() {
  const engine = await load();

  function workOn(format) {
    const request = { format, seed: 1, kind: 'random', samples: [], source: '' };
    const { input } = engine.call('generateInput', request);
    return {
      made: () => engine.call('generateInput', request),
      read: () => engine.call('validateInput', { format, input }),
    };
  }

  const rows = Object.entries(FORMATS).flatMap(([name, formatOf]) => {
    const [small, large] = [1, 10].map((size) => workOn(formatOf(size)));
    return ['made', 'read'].map((way) => {
      // The two sizes take turns, so that a busy moment slows both.
      const rounds = Array.from({ length: ROUNDS }, () =>
        [large[way], small[way]].map(millisecondsOf),
      );
      const [ofLarge, ofSmall] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
      return ratioRow(`${name}, ${way}`, ofLarge, ofSmall, 'ms');
    });
  });
  printTable('Formats: 10 MB, against 1 MB', RATIO_HEADINGS, rows);
}
