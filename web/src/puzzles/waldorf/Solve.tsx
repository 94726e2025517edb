import { mdiBroom } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import type { Fault } from '../../engine/api.ts';
import { MAX_SQUARES_A_SIDE, type WaldorfEvidence } from '../../engine/api.ts';
import type { SolveProps } from '../../modes/solve/context.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, square } from '../../picture/board/shapes.ts';
import { StillStage } from '../../picture/StillStage.tsx';
import type { Capsule, Look } from './capsules.ts';
import { Edits } from './edits.ts';
import { GridEditor } from './GridEditor.tsx';
import { MakerButton } from './MakerButton.tsx';
import { useWordPage, WordList } from './WordList.tsx';
import './waldorf.css';

interface Attention {
  readonly listed: readonly number[];
  readonly selected: number | null;
  readonly pointed: number | null;
}

function capsulesFor(
  words: readonly string[],
  evidence: WaldorfEvidence,
  { listed, selected, pointed }: Attention,
): Capsule[] {
  const highlighted = [selected, pointed].filter((index) => index !== null);
  const rest: Look = selected === null ? 'plain' : 'dimmed';

  return [...new Set([...listed, ...highlighted])].flatMap((index) => {
    const word = words[index];
    const placement = evidence.placements[index];
    if (word === undefined || !placement) {
      return [];
    }
    const others = index === selected ? evidence.others : [];
    return [
      ...others.map((other): Capsule => ({ ...other, word, index, look: 'other' })),
      { ...placement, word, index, look: highlighted.includes(index) ? 'highlighted' : rest },
    ];
  });
}

/** Where the user's output says that words start, when that is not where they do. */
function wrongStarts(fault: Fault | null | undefined, { placements }: WaldorfEvidence): Shape[] {
  return (fault?.squares ?? []).flatMap((cell, index) => {
    if (cell === null || sameCell(cell, placements[index]?.start)) {
      return [];
    }
    const tag = { x: centreOf(cell).x, y: cell.row + 0.92 };
    return [
      square(cell, { stroke: 'bad', width: 0.06 }, 0.06),
      ...badge(tag, `your word ${index + 1}`, { fill: 'bad' }, { fill: 'surface' }, 0.75),
    ];
  });
}

function captionFor({ summary, others, occurrences }: WaldorfEvidence): string {
  if (others.length === 0) {
    return summary;
  }
  if (others.length < occurrences - 1) {
    return `${summary} The next ${others.length} are dotted.`;
  }
  return `${summary} ${others.length === 1 ? 'The other is' : 'The others are'} dotted.`;
}

export function View(props: SolveProps<'waldorf'>): JSX.Element {
  const { context, shown, evidence } = props;
  const { letters, words } = shown;
  const edits = new Edits(context, evidence);
  const caseIndex = context.analysis.shown.value?.index;
  const focus = context.selection.focus.value;
  const selected = focus !== null && focus < words.length ? focus : null;
  const page = useWordPage(words.length, selected);
  const capsules = capsulesFor(words, evidence, {
    listed: page.indices,
    selected,
    pointed: context.selection.pointedLine.value,
  });

  return (
    <StillStage
      tools={
        <>
          <Stepper
            key={`rows ${caseIndex}`}
            label="Rows"
            value={letters.length}
            min={1}
            max={MAX_SQUARES_A_SIDE}
            onChange={(rows) => edits.resize({ rows })}
          />
          <Stepper
            key={`columns ${caseIndex}`}
            label="Columns"
            value={letters[0]?.length ?? 1}
            min={1}
            max={MAX_SQUARES_A_SIDE}
            onChange={(columns) => edits.resize({ columns })}
          />
          <span class="spacer" />
          <MakerButton {...props} />
          <Button label="Clear" icon={mdiBroom} onClick={() => edits.clear()} />
        </>
      }
      picture={
        <div class="word-search" key={caseIndex}>
          <GridEditor
            context={context}
            edits={edits}
            letters={letters}
            capsules={capsules}
            marks={wrongStarts(context.checking.result.value?.fault, evidence)}
          />
          <WordList context={context} edits={edits} words={words} evidence={evidence} page={page} />
        </div>
      }
      summary={captionFor(evidence)}
    />
  );
}
