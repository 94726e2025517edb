// The tools that are not pieces, and the commands for the whole position.
import {
  mdiBroom,
  mdiCheckerboard,
  mdiContentCopy,
  mdiCursorMove,
  mdiEraser,
  mdiSwapVertical,
} from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import { copy } from '../../controls/clipboard.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import type { Rows } from '../../picture/board/rows.ts';
import { EMPTY } from './pieces.ts';
import { MOVE, type Tools } from './tools.ts';

const TOOLS = [
  { value: MOVE, label: 'Move', icon: mdiCursorMove },
  { value: EMPTY, label: 'Erase', icon: mdiEraser },
];

interface ToolbarProps {
  readonly context: SolveContext<'check-the-check'>;
  readonly squares: Rows;
  readonly tools: Tools;
  readonly flipped: boolean;
  readonly onFlip: () => void;
}

export function Toolbar({ context, squares, tools, flipped, onFlip }: ToolbarProps): JSX.Element {
  const { engine, editor, notices } = context;

  const flip = (): void => {
    tools.drop();
    onFlip();
  };
  const setUp = (): void => {
    tools.drop();
    editor.edit((position) => engine.act('startingPosition', position));
  };
  const clear = (): void => {
    tools.drop();
    editor.resetCase();
  };
  const copyFen = (): void => {
    copy(engine.act('toFen', { squares }), notices, 'FEN copied.');
  };

  return (
    <>
      <Choices
        label="Tool"
        choices={TOOLS}
        chosen={tools.tool}
        text="wide"
        onChoose={tools.choose}
      />
      <span class="spacer" />
      <Button label="Flip" icon={mdiSwapVertical} text="wide" pressed={flipped} onClick={flip} />
      <Button label="Starting position" icon={mdiCheckerboard} text="wide" onClick={setUp} />
      <Button label="Clear" icon={mdiBroom} text="wide" onClick={clear} />
      <Button label="Copy as FEN" icon={mdiContentCopy} text="wide" onClick={copyFen} />
    </>
  );
}
