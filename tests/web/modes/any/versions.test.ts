import { expect, test } from 'vitest';
import { BLANK, problemText } from '../../../../wasm/judge/problems/own-problem.ts';
import { describeVersion } from '../../../../web/src/modes/any/versions.ts';

test('an earlier version names what was changed next', () => {
  const program = { source: 'print(1)' };
  const drafts = [
    { id: 'a', program, output: '1', seconds: '2' },
    { id: 'b' },
    { id: 'a', program },
    { id: 'a' },
  ].map((fields, age) => ({ input: problemText({ ...BLANK, ...fields }), savedAt: -age }));

  expect(drafts.map((draft) => describeVersion(draft, drafts))).toEqual([
    '',
    '',
    'Before a change of time limit and sample output',
    'Before a change of program',
  ]);
});
