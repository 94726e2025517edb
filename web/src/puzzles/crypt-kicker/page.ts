import type { PuzzlePage } from '../../modes/puzzle-page.ts';

const EXAMPLE = `\
1

vtz ud xnm xugm itr pyy jttk gmv xt otgm xt xnm puk ti xnm fprxq
xnm ceuob lrtzv ita hegfd tsmr xnm ypwq ktj
frtjrpgguvj otvxmdxd prm iev prmvx xnmq
`;

export const page: PuzzlePage<'crypt-kicker'> = {
  tab: 'Crypt',
  task: 'Every letter was swapped for another. One line is “the quick brown fox jumps over the lazy dog”: use it to read the rest.',
  judges: [{ name: 'UVa 850', url: 'https://onlinejudge.org/external/8/850.pdf' }],
  readsSentences: true,
  cryptogram: 'Zit jxoeatlz vqn zg yofr q wxu ol zg dqat zit ofhxz ldqss.\n',
  example: EXAMPLE,
  statement: () => import('./statement.ts'),
  solve: () => import('./Solve.tsx'),
  watch: () => import('./Watch.tsx'),
  debug: () => import('./example-program.ts'),
  play: () => import('./Play.tsx'),
};
