import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import type { WertyuStep } from '../../engine/api.ts';
import { Lesson, type Narration } from '../../modes/watch/Lesson.tsx';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { Picture } from './Picture.tsx';
import { Strokes } from './strokes.ts';
import { strokeCaption } from './wording.ts';
import './wertyu.css';

const CODE = `for each character, look for it in the rows of keys:
  if a key lies to its left: print that key
  otherwise: print the character as it is`;

export function View({ workspace, shown, evidence }: CaseProps<'wertyu'>): JSX.Element {
  const { keyboard, meant } = evidence;
  const trace = workspace.traces.current.value;
  const strokes = useMemo(() => new Strokes(shown.line, meant), [shown.line, meant]);
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);

  const tell = ({ event, key }: WertyuStep, index: number): Narration => {
    const stroke = strokes.at(index + 1);
    const caption = stroke ? strokeCaption(stroke, keyboard) : '';
    return event === 'shifted'
      ? { line: 2, sentence: `Row ${key.row + 1}, key ${key.column + 1}: ${caption}` }
      : { line: 3, sentence: caption };
  };

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={CODE}
      opening="Each character is looked up on the keyboard, and moved one key to the left."
      narrate={tell}
      picture={(position) => (
        <div class="wertyu-picture" ref={frame}>
          {width > 0 && (
            <Picture strokes={strokes} keyboard={keyboard} position={position} width={width} />
          )}
        </div>
      )}
      wide
    />
  );
}
