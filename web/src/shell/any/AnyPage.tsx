// The Any problem tab, and its buttons in the header.
import { mdiBookOpenVariantOutline, mdiHistory, mdiShareVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseProblem, titleOf } from '../../../../wasm/judge/problems/own-problem.ts';
import { MenuItem } from '../../controls/MenuItem.tsx';
import { Popover } from '../../controls/Popover.tsx';
import { AnyMode } from '../../modes/any/AnyMode.tsx';
import type { AnyTab } from '../../modes/any/any-tab.ts';
import { EXAMPLE } from '../../modes/any/example.ts';
import { describeVersion } from '../../modes/any/versions.ts';
import { HelpButton, ThemeButton, UndoButtons } from '../header/buttons.tsx';
import { BackupButtons, DraftList, HelpPanel } from '../header/panels.ts';
import { describeDraft } from '../state/saved-work.ts';
import type { Session } from '../state/session.ts';
import { ShareProblem, sendProblem } from './ShareProblem.tsx';
import { anyTabOf } from './tab.ts';

interface AnyProps {
  readonly session: Session;
}

function SavedProblems(
  props: AnyProps & { readonly tab: AnyTab; readonly onDone: () => void },
): JSX.Element {
  const { session, tab, onDone } = props;
  const [, redraw] = useState({});
  return (
    <>
      <h2>Your problems</h2>
      <DraftList
        session={session}
        work={tab.problems}
        describe={(draft) => {
          const problem = parseProblem(draft.input);
          if (problem === undefined) {
            return { name: 'A problem', detail: 'It is damaged, or a newer Jumpboard saved it.' };
          }
          const facts = describeDraft({ ...draft, input: problem.input });
          const version = describeVersion(draft, tab.problems.drafts.list());
          return { name: titleOf(problem), detail: `${facts}\n${version}`.trimEnd() };
        }}
        onOpen={(draft) => {
          const problem = parseProblem(draft.input);
          if (problem !== undefined) {
            tab.problems.open(problem, 'saved work');
            onDone();
          }
        }}
      />
      <BackupButtons session={session} onMerged={() => redraw({})} />
    </>
  );
}

export function AnyActions({ session }: AnyProps): JSX.Element {
  const tab = anyTabOf(session);
  return (
    <div class="header-actions">
      <Popover label="Examples" icon={mdiBookOpenVariantOutline}>
        {(close) => (
          <>
            <h2>Examples</h2>
            <MenuItem
              name={EXAMPLE.name}
              detail="A program that passes its sample, and is wrong."
              onClick={() => {
                tab.problems.open(EXAMPLE, 'example');
                close();
              }}
            />
          </>
        )}
      </Popover>
      <Popover label="Saved work" icon={mdiHistory} onOpen={() => session.saveAll()}>
        {(close) => <SavedProblems session={session} tab={tab} onDone={close} />}
      </Popover>
      <UndoButtons history={tab.problems.document} />
      <ThemeButton />
      <HelpButton>{() => <HelpPanel notices={session.notices} />}</HelpButton>
      <Popover
        label="Share"
        icon={mdiShareVariant}
        class="primary share-work"
        onOpen={() => sendProblem(tab)}
      >
        {() => <ShareProblem tab={tab} />}
      </Popover>
    </div>
  );
}

export function AnyPage({ session }: AnyProps): JSX.Element {
  return (
    <main class="debugging any">
      <AnyMode tab={anyTabOf(session)} />
    </main>
  );
}
