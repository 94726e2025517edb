// One of the six puzzles, as Debug sees it.
import { mdiEyeOutline, mdiOpenInApp } from '@mdi/js';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { languageOfFile } from '../../../../wasm/api/languages.ts';
import { puzzleLinker } from '../../../../wasm/judge/class/failure-links.ts';
import { builtinProblem } from '../../../../wasm/judge/problems/builtin.ts';
import { Button } from '../../controls/Button.tsx';
import type { Origin } from '../../document/origin.ts';
import type { Language, PuzzleId } from '../../engine/api.ts';
import type { Judge } from '../../session/judge.ts';
import type { Mode, Modes } from '../../session/modes.ts';
import type { Program } from '../../session/program.ts';
import type { Tab } from '../../session/tab.ts';
import { JudgeChoice } from '../JudgeChoice.tsx';
import type { PuzzlePage } from '../puzzle-page.ts';
import { CaseDrawing } from '../solve/CaseDrawing.tsx';
import type { DebugContext, EditedProgram, ShownRun } from './context.ts';

/** What Debug uses of a puzzle's tab. The report and the test by hand are for puzzles only. */
export interface PuzzleTab
  extends Pick<Tab, 'engine' | 'document' | 'autosave' | 'examples' | 'notices' | 'setMode'> {
  readonly page: PuzzlePage<PuzzleId>;
  readonly program: Program;
  readonly judge: Judge;
  readonly modes: Pick<Modes, 'current' | 'available'>;
}

function editedProgram(program: Program): EditedProgram {
  const { document } = program;
  const { origin } = document;
  const chosen = signal<{ language: Language; origin: Origin } | null>(null);

  return {
    source: program.source,
    origin,
    // The user's choice holds until the whole program is replaced.
    statedLanguage: computed(() =>
      chosen.value?.origin === origin.value
        ? chosen.value.language
        : languageOfFile(origin.value.name),
    ),
    get isEntered() {
      return document.edited || origin.value.savedAtOnce;
    },
    chooseLanguage(language) {
      chosen.value = { language, origin: origin.value };
    },
    write: (source, how) => program.write(source, how),
  };
}

function OpenButtons(props: { readonly tab: PuzzleTab; readonly run: ShownRun }): JSX.Element {
  const { tab } = props;
  const { input, output, caseIndex = 0 } = props.run;

  const openIn = (mode: Mode): void => {
    tab.document.replace({ input, output }, 'example', 'From Debug');
    tab.document.showCase(caseIndex);
    tab.setMode(mode);
    scrollTo(0, 0);
  };

  return (
    <>
      <Button label="Open in Solve" icon={mdiOpenInApp} onClick={() => openIn('solve')} />
      {tab.modes.available.includes('watch') && (
        <Button label="Open in Watch" icon={mdiEyeOutline} onClick={() => openIn('watch')} />
      )}
    </>
  );
}

export function puzzleContext(tab: PuzzleTab): DebugContext {
  const { engine, page, judge } = tab;
  const { sites } = judge;

  return {
    client: engine.client,
    notices: tab.notices,
    program: editedProgram(tab.program),

    id: engine.puzzle,
    title: engine.facts.title,
    fixedTest: 'trap',
    firstInput: { text: tab.document.input, label: "Use Solve's input" },

    rules: judge.alias,
    hasRules: () => true,
    describeRules(alias) {
      const site = sites.find(({ aliases }) => aliases?.includes(alias)) ?? sites[0];
      return sites.length > 1 ? site?.name : undefined;
    },
    openProblem: (alias, options) => builtinProblem(options.engine, alias),
    commandTarget: (alias) => alias,
    linkToStep: ({ source, rules }, step) =>
      engine.client.fragmentOf({
        puzzle: engine.puzzle,
        mode: 'debug',
        judge: rules === engine.puzzle ? undefined : rules,
        source,
        ...step,
      }),
    stepLinkHolds: "your program's source and this input",
    linkedStep: tab.program.linkedStep,
    failureLinker: (alias) => builtinProblem(engine.client, alias).then(puzzleLinker),
    save() {
      tab.program.autosave.flush();
      tab.autosave.flush();
    },

    Drawing: ({ evidence: { input, expected, caseIndex = 0 } }) =>
      expected === null ? null : (
        <CaseDrawing engine={engine} page={page} input={input} caseIndex={caseIndex} />
      ),
    OpenButtons: ({ run }) => <OpenButtons tab={tab} run={run} />,
    RulesChoice: () => <JudgeChoice judge={judge} />,
  };
}
