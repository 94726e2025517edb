import type { PuzzlePage } from '../../modes/puzzle-page.ts';

const EXAMPLE = `\
7 1 7 2 6 3 5 4
4 1 4 2 3
5 1 4 2 -1 6
`;

export const page: PuzzlePage<'jolly-jumpers'> = {
  tab: 'Jolly',
  task: 'A sequence of n numbers is jolly if the gaps between neighbours are 1 to n − 1, in any order.',
  judges: [
    { name: 'UVa 10038', url: 'https://onlinejudge.org/external/100/10038.pdf' },
    {
      name: 'Kattis',
      url: 'https://open.kattis.com/problems/jollyjumpers',
      aliases: ['jollyjumpers'],
    },
  ],
  example: EXAMPLE,
  statement: () => import('./statement.ts'),
  solve: () => import('./Solve.tsx'),
  watch: () => import('./Watch.tsx'),
  debug: () => import('./example-program.ts'),
  play: () => import('./Play.tsx'),
};
