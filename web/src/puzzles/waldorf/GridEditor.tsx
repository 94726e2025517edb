// The board, with the field and the direction for typing into it.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { VERBATIM } from '../../controls/optimistic-text.ts';
import type { Cell, Direction } from '../../engine/api.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import { Board } from '../../picture/board/Board.tsx';
import { nameOf, type Rows } from '../../picture/board/rows.ts';
import type { Shape } from '../../picture/board/scene.ts';
import { square } from '../../picture/board/shapes.ts';
import type { Capsule } from './capsules.ts';
import type { Edits } from './edits.ts';
import { searchScene } from './scene.ts';
import { RIGHT, useTyping } from './typing.ts';

const DIRECTIONS: Record<string, Direction> = {
  '→ right': RIGHT,
  '↘ down right': { down: 1, right: 1 },
  '↓ down': { down: 1, right: 0 },
  '↙ down left': { down: 1, right: -1 },
  '← left': { down: 0, right: -1 },
  '↖ up left': { down: -1, right: -1 },
  '↑ up': { down: -1, right: 0 },
  '↗ up right': { down: -1, right: 1 },
};

interface GridEditorProps {
  readonly context: SolveContext<'waldorf'>;
  readonly edits: Edits;
  readonly letters: Rows;
  readonly capsules: readonly Capsule[];
  /** Drawn on top of the letters. */
  readonly marks: readonly Shape[];
}

export function GridEditor({
  context,
  edits,
  letters,
  capsules,
  marks,
}: GridEditorProps): JSX.Element {
  const typing = useTyping(letters, edits, (message) => context.notices.say(message));
  const field = useRef<HTMLInputElement>(null);
  const [inField, setInField] = useState(false);
  const pointingHere = useRef(false);
  const press = useRef({ byMouse: true, onSquare: false });

  const marker = square(typing.square, { stroke: 'accent', width: 0.07 }, 0.035);
  // A large board pans to the pointed word, but not while the pointer is on the board itself.
  const pointed = pointingHere.current ? null : context.selection.pointedLine.value;
  const followed = pointed ?? context.selection.focus.value;
  const scene = searchScene(letters, capsules, {
    over: () => (inField ? [...marks, marker] : marks),
    spotlight: capsules.find(({ index, look }) => index === followed && look === 'highlighted')
      ?.start,
  });
  const shape = scene.columns > 4 * scene.rows ? 'strip' : 'block';

  const onPress = (cell: Cell): undefined => {
    press.current.onSquare = true;
    typing.startAt(cell);
  };
  const onPoint = (cell: Cell | null): void => {
    const answers = cell ? scene.capsulesOn(cell).filter(({ look }) => look !== 'other') : [];
    pointingHere.current = cell !== null;
    context.selection.pointAt(answers[0]?.index ?? null);
  };

  // A phone raises its keyboard only for a text field, and only in answer to a finished tap.
  const takeTyping = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { byMouse, onSquare } = press.current;
    press.current.onSquare = false;
    if (onSquare) {
      const grid = currentTarget.querySelector<HTMLElement>('[role="grid"]');
      (byMouse ? grid : field.current)?.focus({ preventScroll: byMouse });
    }
  };

  return (
    <div class={`letter-grid ${shape}`}>
      <div
        onPointerDownCapture={({ pointerType }) => {
          press.current = { byMouse: pointerType === 'mouse', onSquare: false };
        }}
        onClickCapture={takeTyping}
      >
        <Board key={shape} scene={scene} onPress={onPress} onPoint={onPoint} onKey={typing.onKey} />
      </div>
      <div class="typing editing">
        <input
          ref={field}
          type="text"
          aria-label={`Letters from square ${nameOf(typing.square)}`}
          placeholder={inField ? `Type at ${nameOf(typing.square)}` : 'Press a square and type'}
          value={typing.text}
          {...VERBATIM}
          onInput={({ currentTarget }) => typing.onText(currentTarget.value)}
          onFocus={() => setInField(true)}
          onBlur={() => {
            setInField(false);
            typing.startAt(typing.square);
          }}
        />
        <select
          aria-label="Typing direction"
          title="Typing direction"
          onChange={({ currentTarget }) => typing.turn(DIRECTIONS[currentTarget.value] ?? RIGHT)}
        >
          {Object.keys(DIRECTIONS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
    </div>
  );
}
