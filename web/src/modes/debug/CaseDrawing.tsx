// The failing case, as Solve draws it. It has a workspace of its own, so the user's input stays.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ReadOnly } from '../../controls/read-only.ts';
import { NO_STORE } from '../../document/drafts.ts';
import type { Evidence } from '../../engine/testing/outcome.ts';
import { Notices } from '../../session/notices.ts';
import { Workspace } from '../../session/workspace.ts';

interface CaseDrawingProps {
  readonly workspace: Workspace;
  readonly evidence: Evidence;
}

export function CaseDrawing({ workspace, evidence }: CaseDrawingProps): JSX.Element | null {
  const { input, caseIndex } = evidence;
  const aside = useMemo(
    () =>
      new Workspace(
        workspace.engine,
        { ...workspace.page, example: input },
        new Notices(),
        () => NO_STORE,
      ),
    [workspace, input],
  );
  useLayoutEffect(() => {
    aside.document.showCase(caseIndex);
    aside.modes.fetchCurrent();
    return () => aside.player.pause();
  }, [aside, caseIndex]);

  const { solve } = aside.modes.modules.value;
  const props = aside.caseProps.value;
  const caseCount = aside.analysis.answer.value?.caseCount ?? 0;
  if (solve === undefined || props === null) {
    return null;
  }
  return (
    <div class="case-drawing">
      <h4>The right answer{caseCount > 1 && ` to case ${caseIndex + 1}`}, drawn</h4>
      <ReadOnly value={true}>
        <solve.View {...props} />
      </ReadOnly>
    </div>
  );
}
