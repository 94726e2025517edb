// The page that is printed.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { gradeOf } from '../../../../../wasm/judge/class/grade.ts';
import { countOf, type Outcome } from '../../../../../wasm/judge/outcome.ts';
import { Listing } from '../../../controls/Listing.tsx';
import { pluralised } from '../../../wording.ts';
import type { PuzzleTab } from '../puzzle-context.tsx';
import type { TestResult } from '../task.ts';
import { Gotchas } from './Gotchas.tsx';
import { useFitOnPaper } from './paper.ts';
import type { OwnRun } from './reporting.ts';
import { PrintedRun, Source, Verdict } from './sheet-parts.tsx';

const MOST_OWN_LINES = 60;

function describeTested(outcome: Outcome): string {
  const { tried } = gradeOf(outcome);
  if (outcome.kind === 'failed' && outcome.found.number === 0) {
    return 'The input that Find my bug had found. It still fails.';
  }
  if (countOf(tried) === 0) {
    return 'No input was judged.';
  }

  const traps = `${pluralised(tried.fixed, 'trap')} for common mistakes`;
  const generated = pluralised(tried.generated, 'generated input');
  const inputs = tried.generated === 0 ? `${traps}.` : `${traps}, and ${generated}.`;
  return outcome.kind === 'failed'
    ? `${inputs} The smallest failing input that was found is shown.`
    : `${inputs} Passing them is no proof that the program is right.`;
}

function OwnInput({ input, outcome }: OwnRun): JSX.Element {
  if (outcome.kind !== 'ran') {
    return (
      <>
        <p>The program gave no result on it. {gradeOf(outcome).detail}</p>
        <Listing title="Input" text={input} mostLines={MOST_OWN_LINES} />
      </>
    );
  }

  const { verdict, reason } = outcome.evidence;
  return (
    <>
      <p>{verdict === 'accepted' ? "The program's answer is right." : `${verdict}: ${reason}`}</p>
      <PrintedRun evidence={outcome.evidence} mostLines={MOST_OWN_LINES} />
    </>
  );
}

interface SheetProps {
  readonly context: PuzzleTab;
  readonly test: TestResult;
  readonly ownRun: OwnRun | null;
}

export function Sheet({ context, test, ownRun }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  useFitOnPaper(sheet);

  const judge = context.judge.site.value?.name;
  const date = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });

  return (
    <div ref={sheet} class="sheet">
      <div class="sheet-head">
        <h3>{context.engine.facts.title}</h3>
        <p class="sheet-name">Name</p>
        <p class="sheet-origin">
          Tested by Jumpboard in a browser on {date}
          {judge && `, by the rules of ${judge}`}.{' '}
          <strong>This is not the judge's own report.</strong>
        </p>
      </div>
      <Verdict
        outcome={test.outcome}
        detail={gradeOf(test.outcome).detail}
        tested={describeTested(test.outcome)}
      />
      {ownRun === null ? (
        <p>Running the program on your own input…</p>
      ) : (
        <div class="sheet-row">
          <div>
            <h4>{context.document.isReadyMade ? "One of Jumpboard's inputs" : 'Own input'}</h4>
            <OwnInput {...ownRun} />
          </div>
          <div>
            <h4>Does it test the gotchas?</h4>
            <Gotchas gotchas={ownRun.gotchas} />
          </div>
        </div>
      )}
      <Source {...test} />
    </div>
  );
}
