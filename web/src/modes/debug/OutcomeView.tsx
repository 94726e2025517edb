// What a test found, in words.
import { mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import {
  type Coverage,
  countOf,
  describeOldStandard,
  describeUnjudged,
  ENOUGH_GENERATED,
  NEAR_SAMPLES,
  type OtherFailure,
  RUN_OUT,
  type ShownFailure,
  type ShownOutcome,
} from '../../../../wasm/judge/outcome.ts';
import { describeFault, type Evidence } from '../../../../wasm/judge/verdict.ts';
import { Button } from '../../controls/Button.tsx';
import { Listing } from '../../controls/Listing.tsx';
import { pluralised, withCommas } from '../../wording.ts';
import { NamedMistake } from '../NamedMistake.tsx';
import { CommandLine } from './CommandLine.tsx';
import type { DebugContext } from './context.ts';
import { EvidenceView } from './EvidenceView.tsx';
import { FaultLines } from './FaultLines.tsx';
import { Headline, toneOf } from './Headline.tsx';
import type { ProgramUnderTest } from './testing.ts';
import { inputCount } from './wording.ts';

interface OutcomeProps {
  readonly context: DebugContext;
  readonly program: ProgramUnderTest;
  readonly outcome: ShownOutcome;
  /** The test was the one that is graded, whose inputs never change. */
  readonly isGraded?: boolean;
  /** The mistake has yet to be named. */
  readonly isDiagnosing?: boolean;
  /** The drawing has a player, which must not take the keys from that of the program's steps. */
  readonly isUndrawn?: boolean;
  /** Goes under the outputs. */
  readonly stepButton?: JSX.Element;
  readonly onPickLine: (line: number) => void;
  readonly onTryAgain?: () => void;
}

const RIGHT_BUT_UNSAFE =
  'Warning: the answers were right, but the program did something unsafe. It may behave differently at the judge.';
const ALSO_UNSAFE = 'The program also did something unsafe. That need not be the cause.';

/** Where a run ended, and apart from that, what else is known against the source. */
function Faults(props: OutcomeProps & { readonly evidence: Evidence }): JSX.Element {
  const { verdict, cause, otherFaults } = props.evidence;
  const note = verdict === 'accepted' ? RIGHT_BUT_UNSAFE : ALSO_UNSAFE;
  return (
    <>
      <FaultLines {...props} faults={[cause]} />
      <FaultLines {...props} faults={otherFaults} note={note} />
      <CompilerRemarks {...props} />
    </>
  );
}

function CompilerRemarks(props: OutcomeProps): JSX.Element {
  const { warnings = [], newerFeature } = props.outcome;
  const oldStandard = describeOldStandard(props.program.language);
  return (
    <>
      <FaultLines {...props} faults={warnings} note="The compiler warns:" />
      <FaultLines {...props} faults={[newerFeature]} note={oldStandard} />
    </>
  );
}

/** Without a reference solution, a pass says little. */
function isBlind({ generated, unjudged = 0 }: Coverage): boolean {
  return unjudged > generated / 2;
}

function whatNext({ hasRunOut }: Coverage): string {
  return hasRunOut ? RUN_OUT : 'Each search tries new inputs.';
}

function describeOther({ reason, cause }: OtherFailure): string {
  return cause ? `${reason} (${describeFault(cause)})` : reason;
}

/** A bad index is often met on every input, and need be told only once. */
function isOnShow(other: OtherFailure, { otherFaults }: Evidence): boolean {
  const line = other.cause?.line;
  return other.verdict === 'memory fault' && otherFaults.some((fault) => fault.line === line);
}

/** The program is not blamed for what may be the fault of the reference, or of the input. */
function titleOf({ verdict, isDisagreement }: Evidence, isUnproven = false): string {
  return isDisagreement || isUnproven ? `possible ${verdict}` : verdict;
}

function Failure(props: OutcomeProps & { readonly failed: ShownFailure }): JSX.Element {
  const { found, evidence, others, mended, mistake } = props.failed;
  const news = others.filter((other) => !isOnShow(other, evidence));
  const bytes = found.input.length;
  const shrunk =
    bytes < found.originalBytes
      ? `, and cut down from ${withCommas(found.originalBytes)} bytes`
      : '';

  return (
    <>
      <Headline
        tone={toneOf(evidence)}
        title={titleOf(evidence, found.isUnproven)}
        detail={`, on an input of ${pluralised(bytes, 'byte')}`}
      >
        {evidence.reason}
      </Headline>
      {evidence.doubt && <p class="warning">{evidence.doubt}</p>}
      {mistake && <NamedMistake mistake={mistake} />}
      {props.isDiagnosing && (
        <p class="muted">Comparing it with the mistakes that Jumpboard knows…</p>
      )}
      {mended && <p>The input that failed last time passes now. This is another one.</p>}
      {found.unusual && (
        <p class="warning">
          The problem allows this input, but the judge seems not to send it: {found.unusual.feature}
          .{' '}
          {evidence.cause
            ? 'Fix the line below all the same: it may go wrong on other inputs too.'
            : 'The judge may well accept your program.'}
        </p>
      )}
      <Faults {...props} evidence={evidence} />
      <EvidenceView context={props.context} evidence={evidence} isUndrawn={props.isUndrawn}>
        {props.stepButton}
      </EvidenceView>
      {news.map((other) => (
        <p key={other.verdict} class="muted">
          Also, on another input: {describeOther(other)}
        </p>
      ))}
      <p class="muted">
        {found.number === 0
          ? 'The input that failed last time was tried first, and still fails.'
          : `Found on try ${withCommas(found.number)}${shrunk}.`}
      </p>
    </>
  );
}

export function OutcomeView(props: OutcomeProps): JSX.Element {
  const { outcome, onTryAgain } = props;
  const again = onTryAgain && (
    <div class="toolbar">
      <Button label="Try again" icon={mdiRefresh} onClick={onTryAgain} />
    </div>
  );

  switch (outcome.kind) {
    case 'failed':
      return <Failure {...props} failed={outcome} />;

    case 'ran': {
      const { evidence } = outcome;
      const isRight = evidence.verdict === 'accepted';
      return (
        <>
          <Headline tone={toneOf(evidence)} title={isRight ? 'Right answer' : titleOf(evidence)}>
            {evidence.reason}
          </Headline>
          <Faults {...props} evidence={evidence} />
          <EvidenceView context={props.context} evidence={evidence} outputsOnly>
            {props.stepButton}
          </EvidenceView>
        </>
      );
    }

    case 'passed':
      return (
        <>
          <Headline
            tone={outcome.warning || isBlind(outcome.tried) ? 'warn' : 'good'}
            title="No mistake found"
          >
            Your program passed all {inputCount(outcome.tried)}:{' '}
            {pluralised(outcome.tried.fixed, props.context.fixedTest)} and{' '}
            {withCommas(outcome.tried.generated)} generated. {describeUnjudged(outcome.tried)}
          </Headline>
          {outcome.tried.isGuessed && <p class="warning">{NEAR_SAMPLES}</p>}
          <FaultLines {...props} faults={[outcome.warning]} note={RIGHT_BUT_UNSAFE} />
          <CompilerRemarks {...props} />
          <p class="muted">
            {outcome.tried.generated < ENOUGH_GENERATED
              ? 'That is too few to rule out a rare mistake.'
              : 'Passing them is no proof that the program is right.'}{' '}
            {props.isGraded ? 'Every program gets the same inputs.' : whatNext(outcome.tried)}
          </p>
        </>
      );

    case 'compile error':
      return (
        <>
          <Headline tone="bad" title="compile error">
            The program could not be run. Fix the first error first: it often causes the others.
          </Headline>
          <FaultLines {...props} faults={outcome.errors} />
          <Listing title="The compiler's own words" text={outcome.log} plain />
        </>
      );

    case 'unsupported':
      return (
        <>
          <Headline tone="warn" title="This program cannot be judged here">
            {outcome.reason}
          </Headline>
          <p>
            That is a limit of this page, and says nothing about whether your program is right.
            {countOf(outcome.tried) > 0 &&
              ` It passed the ${inputCount(outcome.tried)} that could be run.`}
          </p>
          <CommandLine {...props} />
        </>
      );

    case 'problem fault':
      return (
        <>
          <Headline tone="warn" title="The problem needs mending first">
            {outcome.reason}
          </Headline>
          <p>This says nothing about whether your program is right.</p>
          {outcome.input !== undefined && <Listing title="Input" text={outcome.input} />}
          {outcome.log && <Listing title="Its messages" text={outcome.log} plain />}
        </>
      );

    case 'stopped':
      return (
        <Headline tone="plain" title="Stopped">
          {countOf(outcome.tried) > 0 &&
            `Your program had passed ${inputCount(outcome.tried)} by then.`}
        </Headline>
      );

    case 'download failed':
      return (
        <>
          <Headline tone="warn" title="The download failed">
            The tools that run your program could not be fetched. Check the connection.
          </Headline>
          {again}
        </>
      );

    case 'broke down':
      return (
        <>
          <Headline tone="warn" title="The test could not be finished">
            This says nothing about your program. {outcome.reason}
          </Headline>
          {again}
          <CommandLine {...props} />
        </>
      );
  }
}
