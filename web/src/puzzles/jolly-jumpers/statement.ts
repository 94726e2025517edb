import type { Statement } from '../../modes/puzzle-page.ts';

const SAMPLE = `\
4 1 4 2 3
5 1 4 2 -1 6
`;

export const STATEMENT: Statement = {
  story:
    'Take the difference between each number of a sequence and the next, without its sign. A sequence of n numbers is a jolly jumper if those differences are all of 1 to n − 1. A single number is one too.',
  input: 'one sequence a line: first its length n, up to 3000, and then its n whole numbers.',
  output: 'Jolly or Not jolly for each line.',
  sample: SAMPLE,
  shortcuts: [
    { keys: ['↑', '↓'], does: 'In a number: add or subtract 1' },
    { keys: ['Enter', 'Esc'], does: 'Keep or drop what was typed' },
    { keys: ['←', '→'], does: 'On the handle under it: move the number' },
  ],
};
