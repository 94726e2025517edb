// A package's own submissions, each with its verdict beside the one that its folder promises.
import { mdiDownload, mdiRefresh, mdiStop } from '@mdi/js';
import type { JSX } from 'preact';
import { isReadable, type SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import {
  describeVerified,
  type VerifiedRow,
  verifiedCsv,
} from '../../../../wasm/judge/package/verify.ts';
import type { JurySubmission } from '../../../../wasm/judge/problems/description.ts';
import { Button } from '../../controls/Button.tsx';
import { download } from '../../controls/files.ts';
import { pluralised } from '../../wording.ts';
import { Headline, type Tone, ToneIcon } from '../debug/Headline.tsx';
import { ViewBar } from '../debug/ViewBar.tsx';
import type { Verifying } from './verifying.ts';

interface VerifyProps {
  readonly verifying: Verifying;
  readonly submissions: readonly JurySubmission[];
  readonly onBack: () => void;
  readonly onEditCopy: (file: SourceFile) => void;
}

function statusOf({ verifying, submissions }: VerifyProps): string {
  const state = verifying.state.value;
  const rows = verifying.rows.value;
  if (state.kind === 'finished') {
    return `${describeVerified(rows)} The time limit is ${state.seconds} s.`;
  }
  const done = `${rows.length} of ${pluralised(submissions.length, 'submission')} done`;
  return `${state.kind === 'busy' ? 'Judging' : 'Not finished'}: ${done}`;
}

function toneOf({ agrees }: VerifiedRow): Tone {
  if (agrees === null) {
    return 'warn';
  }
  return agrees ? 'good' : 'bad';
}

function VerdictCells({ row }: { readonly row: VerifiedRow }): JSX.Element {
  const { verdict, expected, agrees, test, detail } = row;
  const tone = toneOf(row);
  return (
    <>
      <td class={`grade-verdict ${tone}`}>
        <span>
          <ToneIcon tone={tone} />
          {verdict}
        </span>
        {!agrees && <small>but its folder says {expected}</small>}
      </td>
      <td>
        <span class="detail">{detail}</span>
      </td>
      <td>{test}</td>
    </>
  );
}

function Row(props: VerifyProps & { readonly submission: JurySubmission }): JSX.Element {
  const { verifying, submission, onEditCopy } = props;
  const { program } = submission;
  const row = verifying.rows.value.find((each) => each.program === program.name);
  const state = verifying.state.value;
  const progress = state.kind === 'busy' ? state.progress : undefined;
  const activity = progress?.test ? `Running on ${progress.test}…` : 'Compiling…';

  return (
    <tr>
      <th scope="row">
        {isReadable(program) && program.files === undefined ? (
          <button
            type="button"
            class="program-link"
            title="Open a copy as your program"
            onClick={() => onEditCopy(program)}
          >
            {program.name}
          </button>
        ) : (
          program.name
        )}
      </th>
      {row ? (
        <VerdictCells row={row} />
      ) : (
        <td colSpan={3} class="muted waiting">
          {progress?.program === program.name ? activity : 'Not judged yet'}
        </td>
      )}
    </tr>
  );
}

export function VerifyView(props: VerifyProps): JSX.Element {
  const { verifying, submissions, onBack } = props;
  const state = verifying.state.value;
  const rows = verifying.rows.value;
  const busy = state.kind === 'busy';

  return (
    <div class="debug class-view">
      <ViewBar title="Verify" back="My program" onBack={onBack}>
        <Button
          label="Save CSV"
          icon={mdiDownload}
          disabled={rows.length === 0}
          onClick={() => download('verdicts.csv', verifiedCsv(rows))}
        />
      </ViewBar>
      {state.kind === 'failed' && (
        <div class="whole-width" role="alert">
          <Headline tone="warn" title="The package could not be verified">
            {state.reason}
          </Headline>
        </div>
      )}
      <section class="card panel whole-width" aria-label="Verdicts" aria-busy={busy}>
        <div class="panel-head class-progress">
          <h3>{statusOf(props)}</h3>
          {busy && (
            <progress
              aria-label="Submissions judged"
              value={rows.length}
              max={submissions.length}
            />
          )}
          <Button
            label={busy ? 'Stop' : 'Judge them all'}
            icon={busy ? mdiStop : mdiRefresh}
            onClick={() => (busy ? verifying.stop() : verifying.start())}
          />
        </div>
        <table class="grade-table">
          <thead>
            <tr>
              <th scope="col">Submission</th>
              <th scope="col">Verdict</th>
              <th scope="col">Reason</th>
              <th scope="col">Test</th>
            </tr>
          </thead>
          <tbody>
            {submissions.map((submission) => (
              <Row key={submission.program.name} {...props} submission={submission} />
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
