import { mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isBlank, titleOf } from '../../../../wasm/judge/problems/own-problem.ts';
import { Button } from '../../controls/Button.tsx';
import { copy, hasShareSheet, shareOrCopy, wholeAddress } from '../../controls/clipboard.ts';
import type { AnyTab } from '../../modes/any/any-tab.ts';
import {
  linkTo,
  listParts,
  type Shared,
  sharedPart,
  USUALLY_SHARED,
} from '../../modes/any/problem-link.ts';
import { CopyField, LinkAdvice } from '../share/LinkParts.tsx';
import { ShareAssignment } from './ShareAssignment.tsx';

/** To the phone's share sheet, or else to the clipboard. */
export async function sendProblem(
  { problems, notices }: AnyTab,
  shared = USUALLY_SHARED,
): Promise<void> {
  const problem = problems.problem.value;
  const link = linkTo(sharedPart(problem, shared));
  if (link.ok) {
    const address = wholeAddress(link.fragment);
    await (hasShareSheet()
      ? shareOrCopy(`${titleOf(problem)} on Jumpboard: ${address}`, notices)
      : copy(address, notices, 'Link copied.'));
  }
}

/** Without a share sheet, each change of what goes into the link copies it again. */
export function ShareProblem({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const [shared, setShared] = useState(USUALLY_SHARED);
  const whole = tab.problems.problem.value;
  const problem = sharedPart(whole, shared);
  const link = useMemo(() => linkTo(problem), [whole, shared]);

  const toggle = (part: keyof Shared): void => {
    const changed = { ...shared, [part]: !shared[part] };
    setShared(changed);
    if (!hasShareSheet()) {
      sendProblem(tab, changed);
    }
  };
  const option = (part: keyof Shared, label: string): JSX.Element | null =>
    isBlank(whole[part].source) ? null : (
      <label class="option">
        <input type="checkbox" checked={shared[part]} onChange={() => toggle(part)} />
        {label}
      </label>
    );

  return (
    <div class="share">
      <section>
        <h2>A link to this problem</h2>
        {link.ok ? (
          <>
            <CopyField label="Link" text={wholeAddress(link.fragment)} notices={tab.notices} />
            {option('reference', 'Include the reference solution')}
            {option('program', 'Include the source of my program')}
            <p>
              Whoever has the link can read{' '}
              {new Intl.ListFormat('en').format(listParts(problem)) || 'an empty problem'}. Nothing
              runs until they press a button.
            </p>
            <LinkAdvice
              address={wholeAddress(link.fragment)}
              onSend={() => sendProblem(tab, shared)}
            />
          </>
        ) : (
          <>
            <p class="warning">{link.error.message}</p>
            <Button
              label="Download the package"
              icon={mdiDownload}
              onClick={() => tab.savePackage()}
            />
          </>
        )}
      </section>
      {link.ok && <ShareAssignment tab={tab} />}
    </div>
  );
}
