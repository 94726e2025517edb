import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import type { JollyJumpersStep as Step } from '../../engine/api.ts';
import { Lesson, type Narration } from '../../modes/watch/Lesson.tsx';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { SortingPicture } from './SortingPicture.tsx';

const CODE = `for each pair of neighbours: note |a - b|
sort the differences
for i from 1 to n - 1:
  if the i-th difference is not i: print Not jolly
print Jolly`;

function narrate(values: BigInt64Array, { event, place, jump, size }: Step): Narration | undefined {
  switch (event) {
    case 'difference':
      return { line: 1, sentence: `${values[jump]} and ${values[jump + 1]} are ${size} apart.` };
    case 'sorted':
      return {
        line: 2,
        sentence: `The smallest difference left is ${size}: it goes to place ${place + 1}.`,
      };
    case 'match':
      return { line: 3, sentence: `Place ${place + 1} holds ${size}, as it should.` };
    case 'mismatch':
      return {
        line: 4,
        sentence: `Place ${place + 1} holds ${size}, not ${place + 1}: Not jolly.`,
      };
    case 'jolly':
      return { line: 5, sentence: 'Every place holds its own number: Jolly.' };
    // These belong to the table of flags, which the page does not show.
    case 'flagged':
    case 'rejected':
      return undefined;
  }
}

export function View({ workspace, shown }: CaseProps<'jolly-jumpers'>): JSX.Element {
  const trace = workspace.traces.current.value;
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={CODE}
      opening="Take the differences, sort them, and match them against 1 to n − 1."
      narrate={(step) => narrate(shown.values, step)}
      picture={(position) => (
        <div ref={frame}>
          {width > 0 && (
            <SortingPicture
              values={shown.values}
              steps={trace?.steps ?? []}
              position={position}
              width={width}
            />
          )}
        </div>
      )}
      wide
    />
  );
}
