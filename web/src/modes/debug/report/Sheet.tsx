// The page that is printed.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Grade, gradeOf } from '../../../../../wasm/judge/class/grade.ts';
import { countOf, type Outcome } from '../../../../../wasm/judge/outcome.ts';
import type { Evidence } from '../../../../../wasm/judge/verdict.ts';
import { linesOf } from '../../../controls/excerpt.ts';
import { Listing, Outputs } from '../../../controls/Listing.tsx';
import { LANGUAGE_NAMES } from '../../../session/source-code.ts';
import { pluralised } from '../../../wording.ts';
import { ToneIcon, toneOf } from '../Headline.tsx';
import type { PuzzleTab } from '../puzzle-context.tsx';
import type { TestResult } from '../task.ts';
import { verdictWords } from '../wording.ts';
import { Gotchas } from './Gotchas.tsx';
import { useFitOnPaper } from './paper.ts';
import type { OwnRun } from './reporting.ts';

/** The most lines of an input or an output: the failing one, and the student's own. */
const MOST_LINES = { failing: 10, own: 60 };
/** A longer program is printed in two columns. */
const ONE_COLUMN_LINES = 45;

function describeTested(outcome: Outcome, { tried }: Grade): string {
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

/** A right output is not printed twice. */
function PrintedRun(props: {
  readonly evidence: Evidence;
  readonly mostLines: number;
}): JSX.Element {
  const { evidence, mostLines } = props;
  const expected = evidence.wrongLine ? evidence.expected : null;
  return (
    <div class="listings">
      <Listing title="Input" text={evidence.input} mostLines={mostLines} />
      <Outputs {...evidence} expected={expected} mostLines={mostLines} />
    </div>
  );
}

function Verdict({ outcome }: { readonly outcome: Outcome }): JSX.Element {
  const grade = gradeOf(outcome);
  const { detail, mistake, evidence } = grade;
  return (
    <div class="sheet-row">
      <div>
        <p class={`sheet-verdict ${toneOf(grade)}`}>
          <ToneIcon tone={toneOf(grade)} />
          {verdictWords(grade)}
        </p>
        {detail !== '' && <p>{detail}</p>}
        {mistake && (
          <p>
            <strong>{mistake.name}</strong> {mistake.lesson}
          </p>
        )}
        <p>
          <strong>What was tested.</strong> {describeTested(outcome, grade)}
        </p>
      </div>
      {evidence && <PrintedRun evidence={evidence} mostLines={MOST_LINES.failing} />}
    </div>
  );
}

function OwnInput({ input, outcome }: OwnRun): JSX.Element {
  if (outcome.kind !== 'ran') {
    return (
      <>
        <p>The program gave no result on it. {gradeOf(outcome).detail}</p>
        <Listing title="Input" text={input} mostLines={MOST_LINES.own} />
      </>
    );
  }

  const { verdict, reason } = outcome.evidence;
  return (
    <>
      <p>{verdict === 'accepted' ? "The program's answer is right." : `${verdict}: ${reason}`}</p>
      <PrintedRun evidence={outcome.evidence} mostLines={MOST_LINES.own} />
    </>
  );
}

function Source({ source, language }: TestResult): JSX.Element {
  const lines = linesOf(source);
  return (
    <div>
      <h4>
        Program: {pluralised(lines.length, 'line')} of {LANGUAGE_NAMES[language]}
      </h4>
      <ol class={lines.length > ONE_COLUMN_LINES ? 'sheet-source long' : 'sheet-source'}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </div>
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
      <Verdict outcome={test.outcome} />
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
