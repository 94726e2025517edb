// The editor of a program that belongs to the problem, and is not the one under test.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../../../wasm/judge/outcome.ts';
import type { ProgramPart } from '../../../../wasm/judge/problems/own-problem.ts';
import { SourcePanel } from '../debug/ProgramPanel.tsx';
import type { LineMark } from '../debug/source-extensions.ts';
import type { AnyTab } from './any-tab.ts';

const WORDS = {
  reference: {
    title: 'Reference solution',
    placeholder: 'A right solution. It may be a slow brute force.',
  },
  checker: {
    title: 'Checker',
    placeholder:
      "For several right answers. Its arguments name the input, the output and the answer, and it exits with 0 if the output is right. Kattis's convention works too.",
  },
  generator: {
    title: 'Generator',
    placeholder: 'It takes a seed as its argument, and prints an input.',
  },
  validator: {
    title: 'Validator',
    placeholder: 'It reads an input, and exits with 0 or 42 if that is legal.',
  },
};

interface HelperPanelProps {
  readonly tab: AnyTab;
  readonly part: Exclude<ProgramPart, 'program'>;
}

function marksIn(part: HelperPanelProps['part'], outcome: Outcome): LineMark[] {
  const isAtFault = outcome.kind === 'problem fault' && outcome.part === part;
  return isAtFault && outcome.line !== undefined
    ? [{ line: outcome.line, message: outcome.reason, tone: 'bad' }]
    : [];
}

export function HelperPanel({ tab, part }: HelperPanelProps): JSX.Element {
  const task = tab.work.value.debugging.latest.value;
  const result = task?.result.value;
  const isCurrent = result?.rules === tab.judging.rules.value;
  const marks = useMemo(
    () => (isCurrent ? marksIn(part, result.outcome) : []),
    [result, isCurrent, part],
  );

  return (
    <div class="editor-place" data-part={part}>
      <SourcePanel
        {...WORDS[part]}
        owner={`the ${part}`}
        isNarrow
        language={tab.languages[part]}
        marks={marks}
        onOpen={([file]) => file && tab.openFile(part, file)}
        onRun={() => tab.work.value.debugging.findBug()}
      />
    </div>
  );
}
