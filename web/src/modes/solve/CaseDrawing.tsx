// One case of any input, drawn as Solve draws it. The user's own document is left alone.
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ReadOnly } from '../../controls/hooks.ts';
import { useLoaded } from '../../controls/loading.ts';
import { Document } from '../../document/document.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import { Analysis } from '../../session/analysis.ts';
import { Notices } from '../../session/notices.ts';
import { Player } from '../../session/player.ts';
import { Selection } from '../../session/selection.ts';
import type { PuzzlePage } from '../puzzle-page.ts';
import type { SolveContext, SolveModule } from './context.ts';
import { Editor } from './editor.ts';

interface CaseDrawingProps {
  readonly engine: PuzzleEngine<PuzzleId>;
  readonly page: PuzzlePage<PuzzleId>;
  readonly input: string;
  readonly caseIndex: number;
}

/** A drawing has no output of the user's to check, and no other mode to go to. */
function contextFor(
  { engine, input, caseIndex }: CaseDrawingProps,
  solve: SolveModule<PuzzleId>,
): SolveContext {
  const document = new Document({ input, output: '' });
  document.showCase(caseIndex);
  const selection = new Selection(document);
  const analysis = new Analysis(document, selection, engine);
  const notices = new Notices();
  const timeline = computed(() => {
    const props = analysis.caseProps.value;
    return props && solve.timeline ? solve.timeline({ ...props, context }) : null;
  });

  const context: SolveContext = {
    engine,
    document,
    analysis,
    selection,
    notices,
    player: new Player(timeline),
    editor: new Editor(document, analysis, engine, notices),
    checking: { result: signal(null) },
    setMode: () => {},
  };
  return context;
}

export function CaseDrawing(props: CaseDrawingProps): JSX.Element | null {
  const { engine, page, input, caseIndex } = props;
  const solve = useLoaded(async () => page.solve?.().catch(() => undefined), [page]);
  const context = useMemo(
    () => solve && contextFor(props, solve),
    [solve, engine, input, caseIndex],
  );
  useEffect(() => () => context?.player.pause(), [context]);

  const drawn = context?.analysis.caseProps.value;
  if (!solve || !context || !drawn) {
    return null;
  }
  const caseCount = context.analysis.answer.value?.caseCount ?? 0;
  return (
    <div class="case-drawing">
      <h4>The right answer{caseCount > 1 && ` to case ${caseIndex + 1}`}, drawn</h4>
      <ReadOnly value={true}>
        <solve.View {...drawn} context={context} />
      </ReadOnly>
    </div>
  );
}
