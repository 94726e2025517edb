import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CodePane } from './CodePane.tsx';
import type { Frame } from './call-stack.ts';
import type { Method } from './context.ts';
import { type CodeLine, headOf, highlightedLines, isFolded, lineOf, remarksOf } from './listing.ts';
import { StackPane } from './StackPane.tsx';

interface CodeAndStackProps<Event extends string> {
  readonly method: Method<Event>;
  readonly steps: ReadonlyArray<{ readonly event: Event }>;
  readonly stack: readonly Frame[];
  readonly asPseudocode: boolean;
  /** The line on which the run starts. */
  readonly firstLine: number;
}

function plainLines(text: string): CodeLine[] {
  return text.split('\n').map((line, index) => ({
    number: index + 1,
    text: line,
    tokens: [{ text: line, classes: '' }],
  }));
}

export function CodeAndStack<Event extends string>(props: CodeAndStackProps<Event>): JSX.Element {
  const { method, steps, stack, asPseudocode, firstLine } = props;
  const { changed } = method;
  const lines = useMemo(() => highlightedLines(method.header), [method]);
  const unfolded = useMemo(() => lines.filter((line) => !isFolded(line)), [lines]);
  const pseudocode = useMemo(() => plainLines(method.pseudocode), [method]);

  // A caller stays chosen only until the next step.
  const [choice, setChoice] = useState({ stack, index: 0 });
  const chosen = choice.stack === stack ? choice.index : 0;
  const frame = stack[chosen];
  const lit = frame && lineOf(lines, frame);
  const event = frame && steps[frame.since]?.event;
  const isOnChange = lit !== undefined && changed?.header.includes(lit);

  return (
    <>
      {asPseudocode ? (
        <CodePane
          label="Pseudocode"
          kind="pseudocode"
          lines={pseudocode}
          lit={isOnChange ? changed?.pseudocode : event && method.lines[event]}
          top={1}
          changed={changed && [changed.pseudocode]}
        />
      ) : (
        <CodePane
          label={`The source of ${method.file}`}
          kind="source-code"
          lines={unfolded}
          lit={lit}
          top={headOf(lines, lit ?? firstLine)}
          changed={changed?.header}
          waiting={new Set(stack.slice(chosen + 1).map((caller) => lineOf(lines, caller)))}
          remarks={remarksOf(lines, stack)}
        />
      )}
      <StackPane stack={stack} chosen={chosen} onChoose={(index) => setChoice({ stack, index })} />
    </>
  );
}
