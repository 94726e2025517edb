import type { PuzzlePage } from '../../modes/puzzle-page.ts';

const EXAMPLE = `\
1

8 11
abcDEFGhigg
hEbkWalDork
FtyAwaldORm
FtsimrLqsrc
byoArBeDeyv
Klcbqwikomk
strEBGadhrb
yUiqlxcnBjf
4
Waldorf
Bambi
Betty
Dagbert
`;

export const page: PuzzlePage<'waldorf'> = {
  tab: 'Waldorf',
  task: 'Find where each word starts in the grid. Words run straight, in any of eight directions.',
  judges: [{ name: 'UVa 10010', url: 'https://onlinejudge.org/external/100/10010.pdf' }],
  example: EXAMPLE,
  statement: () => import('./statement.ts'),
  solve: () => import('./Solve.tsx'),
  watch: () => import('./Watch.tsx'),
  debug: () => import('./example-program.ts'),
  play: () => import('./Play.tsx'),
};
