import type { Statement } from '../../modes/puzzle-page.ts';

const SAMPLE = `\
O S, GOMR YPFSU/
`;

export const STATEMENT: Statement = {
  story:
    'Someone typed with both hands one key too far to the right, so every Q came out as W, and every J as K. Given what came out, print what was meant.',
  input:
    "lines of spaces, digits, capitals and the keyboard's punctuation, without the first key of any row: ` Q A Z.",
  output: 'the same lines, with each key replaced by its left neighbour. Spaces stay.',
  sample: SAMPLE,
  shortcuts: [
    { keys: ['Any key'], does: 'On the drawn keyboard: press that key' },
    { keys: ['Arrows', 'Enter'], does: 'Choose a drawn key, and press it' },
  ],
};
