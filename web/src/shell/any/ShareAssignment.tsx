// The part of Share that hands the user's own problem out to a class.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isBlank } from '../../../../wasm/judge/problems/own-problem.ts';
import { Button } from '../../controls/Button.tsx';
import { copy, hasShareSheet, wholeAddress } from '../../controls/clipboard.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { AnyTab } from '../../modes/any/any-tab.ts';
import { answersToHandOut, assignmentOf } from '../../modes/any/assignment.ts';
import { linkTo, listParts } from '../../modes/any/problem-link.ts';
import { messageOf } from '../../wording.ts';
import { CopyField, InstructionsBox, LengthWarning } from '../share/LinkParts.tsx';

const NOT_COPIED = 'A link that was copied before may hold the reference solution.';

interface ShareProps {
  readonly tab: AnyTab;
}

type Made = { readonly answers: ReadonlyMap<string, string> } | { readonly trouble: string };

async function makeTests({ judging, client }: AnyTab, signal: AbortSignal): Promise<Made> {
  try {
    const problem = await judging.open(judging.rules.value, { engine: client, signal });
    return { answers: await answersToHandOut(problem, signal) };
  } catch (error) {
    return { trouble: messageOf(error) };
  }
}

function AssignmentLink({ tab }: ShareProps): JSX.Element {
  const [withReference, setWithReference] = useState(false);
  const whole = tab.problems.problem.value;
  const made = useLoaded((signal) => makeTests(tab, signal), [tab.judging.rules.value]);
  const answers = made && 'answers' in made ? made.answers : undefined;
  const problem = useMemo(
    () => assignmentOf(whole, answers ?? new Map(), withReference),
    [whole, answers, withReference],
  );
  const link = useMemo(() => linkTo(problem), [problem]);
  const address = answers && link.ok ? wholeAddress(link.fragment) : undefined;

  // Share has copied the ordinary link, which holds the reference and must not go out by mistake.
  useEffect(() => {
    if (address !== undefined && !hasShareSheet()) {
      copy(address, tab.notices, 'Assignment link copied.');
    }
  }, [address]);

  if (made === undefined) {
    return <p role="status">Making tests, and their answers…</p>;
  }
  if ('trouble' in made) {
    return (
      <p class="warning">
        {made.trouble} {NOT_COPIED}
      </p>
    );
  }

  return (
    <>
      {address === undefined ? (
        <p class="warning">With its tests, this problem is too large for a link. {NOT_COPIED}</p>
      ) : (
        <CopyField label="Assignment link" text={address} notices={tab.notices} />
      )}
      {!isBlank(whole.reference.source) && (
        <label class="option">
          <input
            type="checkbox"
            checked={withReference}
            onChange={() => setWithReference(!withReference)}
          />
          Give students the reference solution's source
        </label>
      )}
      {problem.samples.length === whole.samples.length && (
        <p class="warning">
          No test was added to your samples. That takes a reference solution, and a format that is
          not a guess and allows small inputs.
        </p>
      )}
      {address && <LengthWarning address={address} advice="Put it on your course's page." />}
      <p class="muted">
        A page keeps no secrets: students can read{' '}
        {new Intl.ListFormat('en').format(listParts(problem))}, with the answers. Grade with your
        own copy of the problem.
      </p>
    </>
  );
}

/** The tests take a run of the reference solution, so they are made only on a press. */
export function ShareAssignment({ tab }: ShareProps): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const { problems } = tab;

  return (
    <section>
      <h2>An assignment</h2>
      <InstructionsBox
        label="Statement and instructions"
        text={problems.problem.value.statement}
        onEdit={(text) => problems.writeText('statement', text)}
      />
      {isAsked ? (
        <AssignmentLink tab={tab} />
      ) : (
        <Button label="Make a link with tests" onClick={() => setAsked(true)} />
      )}
    </section>
  );
}
