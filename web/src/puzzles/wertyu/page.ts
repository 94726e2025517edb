import type { PuzzlePage } from '../../modes/puzzle-page.ts';

const EXAMPLE = `\
O S, GOMR YPFSU/
KI,[NPSTF
`;

export const page: PuzzlePage<'wertyu'> = {
  tab: 'WERTYU',
  task: "The typist's hands sat one key too far to the right. Recover what they meant to type.",
  judges: [
    { name: 'UVa 10082', url: 'https://onlinejudge.org/external/100/10082.pdf' },
    { name: 'POJ 2538', url: 'http://poj.org/problem?id=2538', aliases: ['poj2538', '2538'] },
    { name: 'Kattis', url: 'https://open.kattis.com/problems/wertyu', aliases: ['kattis-wertyu'] },
  ],
  readsSentences: true,
  example: EXAMPLE,
  statement: () => import('./statement.ts'),
  solve: () => import('./Solve.tsx'),
  watch: () => import('./Watch.tsx'),
  debug: () => import('./example-program.ts'),
  play: () => import('./Play.tsx'),
};
