// The page's one list of puzzles. The compiler checks it against the core's.
import type { PuzzlePages } from '../modes/puzzle-page.ts';
import { page as checkTheCheck } from './check-the-check/page.ts';
import { page as checkers } from './checkers/page.ts';
import { page as cryptKicker } from './crypt-kicker/page.ts';
import { page as jollyJumpers } from './jolly-jumpers/page.ts';
import { page as waldorf } from './waldorf/page.ts';
import { page as wertyu } from './wertyu/page.ts';

export const pages: PuzzlePages = {
  checkers,
  'check-the-check': checkTheCheck,
  'jolly-jumpers': jollyJumpers,
  wertyu,
  waldorf,
  'crypt-kicker': cryptKicker,
};
