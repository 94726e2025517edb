import { mdiBroom } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { SolveProps } from '../../modes/solve/context.ts';
import type { Change } from '../../modes/solve/editor.ts';
import { Stage } from '../../picture/Stage.tsx';
import type { Timeline } from '../../session/player.ts';
import { LineField } from './LineField.tsx';
import { BACKSPACE } from './layout.ts';
import { Picture } from './Picture.tsx';
import { inCapitals, Strokes, withoutLastCharacter } from './strokes.ts';
import { strokeCaption } from './wording.ts';

/** A text field lays out all that it holds, so a longer line would make the page slow. */
const LONGEST_IN_A_FIELD = 20_000;
const TOO_LONG = 'This line is too long for the text fields. Edit it in the input box.';
const EMPTY_HINT = 'An empty line stays empty. Press some keys, or type the plain text.';

export function timeline({ shown, evidence }: SolveProps<'wertyu'>): Timeline {
  return { steps: new Strokes(shown.line, evidence.meant).length, restsAt: 'end' };
}

export function View({ context, shown, evidence }: SolveProps<'wertyu'>): JSX.Element {
  const { engine, editor, analysis, player, selection } = context;
  const { keyboard, meant } = evidence;
  const strokes = useMemo(() => new Strokes(shown.line, meant), [shown.line, meant]);
  // The judge sends capitals, so that is what is typed, unless the line already has lower case.
  const capsLock = useMemo(() => !/[a-z]/.test(shown.line), [shown.line]);
  const highlighted = selection.pointedLine.value !== null;

  const [warning, setWarning] = useState<string | null>(null);

  const strike = (value: string): void => {
    const character = capsLock ? inCapitals(value) : value.toLowerCase();
    editor.edit(({ line }) => ({
      line: value === BACKSPACE ? withoutLastCharacter(line) : line + character,
    }));
  };

  /** The picture rests on the last character; an edit further in shows its own key instead. */
  const editAt = async (
    field: string,
    text: string,
    caret: number,
    change: Change<'wertyu'>,
  ): Promise<boolean> => {
    const made = await editor.setField(field, change);
    if (made && caret < [...text].length) {
      player.seek(caret);
    }
    return made;
  };

  const reword = (plain: string, caret: number): Promise<boolean> =>
    editAt('plain text', plain, caret, async (typed) => {
      const { line, warning } = await engine.act('reword', { typed, plain });
      setWarning(warning);
      return { line };
    });

  const fields = (
    <>
      <LineField
        label="Plain text"
        placeholder="What was meant"
        value={meant}
        capsLock={capsLock}
        onInput={reword}
        result={() => analysis.shown.value}
        warning={warning}
      />
      <LineField
        label="Garbled text"
        placeholder="What was typed"
        value={shown.line}
        capsLock={capsLock}
        onInput={(line, caret) => editAt('garbled text', line, caret, () => ({ line }))}
        result={() => analysis.shown.value}
      />
    </>
  );

  return (
    <Stage
      player={player}
      tools={
        <div key={analysis.shown.value?.index} class="wertyu-tools">
          {strokes.length > LONGEST_IN_A_FIELD ? <p class="muted">{TOO_LONG}</p> : fields}
          <Button
            label="Clear"
            icon={mdiBroom}
            text="wide"
            onClick={() => editor.edit(() => ({ line: '' }))}
          />
        </div>
      }
      picture={(position) => (
        <Picture
          strokes={strokes}
          keyboard={keyboard}
          position={position}
          highlighted={highlighted}
          onStrike={strike}
          onSeek={(step) => player.seek(step)}
          onPoint={(atLine) => {
            selection.pointAt(atLine ? 0 : null);
          }}
        />
      )}
      summary={strokes.length === 0 ? EMPTY_HINT : evidence.summary}
      caption={(step) => {
        const stroke = strokes.at(step);
        return stroke && strokeCaption(stroke, keyboard);
      }}
    />
  );
}
