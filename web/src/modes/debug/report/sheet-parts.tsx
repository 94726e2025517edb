// What a student's report and a graded row both print.
import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '../../../../../wasm/api/languages.ts';
import { gradeOf, verdictWords } from '../../../../../wasm/judge/class/grade.ts';
import type { ShownOutcome } from '../../../../../wasm/judge/outcome.ts';
import type { SourceCode } from '../../../../../wasm/judge/runner.ts';
import type { Evidence } from '../../../../../wasm/judge/verdict.ts';
import { linesOf } from '../../../controls/excerpt.ts';
import { Listing, Outputs } from '../../../controls/Listing.tsx';
import { pluralised } from '../../../wording.ts';
import { ToneIcon, toneOf } from '../Headline.tsx';
import './report.css';

const MOST_FAILING_LINES = 10;
/** A longer program is printed in two columns. */
const ONE_COLUMN_LINES = 45;

/** A right output is not printed twice. */
export function PrintedRun(props: {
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

interface VerdictProps {
  readonly outcome: ShownOutcome;
  readonly detail: string;
  readonly tested?: string;
}

export function Verdict({ outcome, detail, tested }: VerdictProps): JSX.Element {
  const grade = gradeOf(outcome);
  const { mistake, evidence } = grade;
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
        {tested && (
          <p>
            <strong>What was tested.</strong> {tested}
          </p>
        )}
      </div>
      {evidence && <PrintedRun evidence={evidence} mostLines={MOST_FAILING_LINES} />}
    </div>
  );
}

export function Source({ source, language }: SourceCode): JSX.Element {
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
