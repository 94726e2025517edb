// The user's own problem, as Debug sees it.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { problemLinker } from '../../../../wasm/judge/class/failure-links.ts';
import {
  cameWithTests,
  type OwnProblem,
  titleOf,
} from '../../../../wasm/judge/problems/own-problem.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { EngineClient } from '../../engine/client.ts';
import { Figures } from '../../picture/figures/Figures.tsx';
import type { Notices } from '../../session/notices.ts';
import type { DebugContext, LinkedStep } from '../debug/context.ts';
import type { ProgramLanguage } from '../debug/language.ts';
import type { FormatBox } from './format-box.ts';
import type { Judging } from './judging.ts';
import type { ProblemDocument } from './problem-document.ts';
import { ANY } from './problem-drafts.ts';
import { linkTo } from './problem-link.ts';

const LONGEST_FILE_NAME = 40;

interface TabParts {
  readonly client: EngineClient;
  readonly notices: Notices;
  readonly problems: ProblemDocument;
  readonly format: FormatBox;
  readonly judging: Judging;
  readonly languages: { readonly program: ProgramLanguage };
  readonly linkedStep: ReadonlySignal<(LinkedStep & { readonly problem: string }) | null>;
  savePackage(): void;
}

/** The package format allows only these characters in a name. */
export function packageName({ name }: OwnProblem): string {
  const letters = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  return `${letters.slice(0, LONGEST_FILE_NAME) || 'problem'}.zip`;
}

function InputDrawing(props: {
  readonly format: FormatBox;
  readonly input: string;
}): JSX.Element | null {
  const { format, input } = props;
  const figures = useLoaded((abort) => format.figuresOf(input, abort), [input]);
  if (!figures?.length) {
    return null;
  }
  return (
    <div class="case-drawing">
      <h4>The input, drawn</h4>
      <Figures figures={figures} />
    </div>
  );
}

export function problemContext(id: string, tab: TabParts): DebugContext {
  const { client, notices, problems, judging } = tab;
  const { problem } = problems;

  return {
    client,
    notices,
    program: tab.languages.program.program,

    id: `${ANY}/${id}`,
    get title() {
      return titleOf(problem.value);
    },
    get fixedTest() {
      return cameWithTests(problem.value) ? 'test' : 'sample';
    },
    firstInput: { text: computed(() => problem.value.input), label: 'Use the sample' },

    rules: judging.rules,
    hasRules: (rules) => rules === judging.rules.value,
    describeRules: () => undefined,
    openProblem: (rules, options) => judging.open(rules, options),
    commandTarget: () => packageName(problem.value),
    downloadTarget: () => tab.savePackage(),
    async linkToStep({ source, language }, step) {
      const link = linkTo({ ...problem.value, program: { source, language } }, step);
      return link.ok ? link.fragment : null;
    },
    stepLinkHolds: "your program's source, this input and the problem, with any reference solution",
    linkedStep: computed(() =>
      tab.linkedStep.value?.problem === id ? tab.linkedStep.value : null,
    ),
    failureLinker: () => judging.describe().then(problemLinker),
    save: () => problems.autosave.flush(),

    Drawing: ({ evidence }) => <InputDrawing format={tab.format} input={evidence.input} />,
  };
}
