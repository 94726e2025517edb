// The editor of a program that belongs to the problem, and is not the one under test.
import type { JSX } from 'preact';
import { SourcePanel } from '../debug/ProgramPanel.tsx';
import type { AnyTab } from './any-tab.ts';
import type { ProgramPart } from './own-problem.ts';

const WORDS = {
  reference: {
    title: 'Reference solution',
    placeholder: 'A right solution. It may be a slow brute force.',
  },
  checker: {
    title: 'Checker',
    placeholder: "For several right answers. It follows testlib's convention, or Kattis's.",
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

const NO_MARKS = [] as const;

interface HelperPanelProps {
  readonly tab: AnyTab;
  readonly part: Exclude<ProgramPart, 'program'>;
}

export function HelperPanel({ tab, part }: HelperPanelProps): JSX.Element {
  return (
    <div class="editor-place" data-part={part}>
      <SourcePanel
        {...WORDS[part]}
        owner={`the ${part}`}
        isNarrow
        language={tab.languages[part]}
        marks={NO_MARKS}
        onOpen={([file]) => file && tab.openFile(part, file)}
        onRun={() => tab.work.value.debugging.findBug()}
      />
    </div>
  );
}
