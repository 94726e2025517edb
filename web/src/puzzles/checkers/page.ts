import type { PuzzlePage } from '../../modes/puzzle-page.ts';

// The search meets a dead end on this board, and the winning chain passes squares twice.
const EXAMPLE = `\
8
-+-+-+-+
K-o-o-o-
-+-+-+-+
+-o-o-o-
-+-+-+-+
+-o-o-o-
-+-+-+-K
+-+-+-+-
`;

export const page: PuzzlePage<'checkers'> = {
  tab: 'Checkers',
  task: 'Find one king that takes every checker in a single chain of diagonal jumps.',
  judges: [
    { name: 'USACO winchk', url: 'https://usaco.org/' },
    { name: 'USACO chkr', url: 'https://usaco.org/', aliases: ['chkr'] },
  ],
  example: EXAMPLE,
  statement: () => import('./statement.ts'),
  solve: () => import('./Solve.tsx'),
  watch: () => import('./Watch.tsx'),
  debug: () => import('./example-program.ts'),
  play: () => import('./Play.tsx'),
};
