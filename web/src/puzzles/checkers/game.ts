// The game's moves, and what the player is told after each. The core judges them.
import type { Cell, CheckersStanding } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import { cellAt, nameOf } from '../../picture/board/rows.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { pluralised } from '../../wording.ts';

type Props = CaseProps<'checkers'>;

export interface State extends GameState, CheckersStanding {
  readonly chain: readonly Cell[];
  readonly hinted?: boolean;
}

function messageFor(chain: readonly Cell[], { left, choices }: CheckersStanding): string {
  if (chain.length === 0) {
    return `Pick a king, and take ${pluralised(left, 'checker')} in one chain of jumps.`;
  }
  if (left === 0) {
    return `You took every checker in ${pluralised(chain.length - 1, 'jump')}.`;
  }
  if (choices.length === 0) {
    const wayOut = chain.length === 1 ? 'Pick another.' : 'Undo, and try another way.';
    return `This king has no jump left, and ${pluralised(left, 'checker')} to go. ${wayOut}`;
  }
  return `Press a ring to jump there. ${pluralised(left, 'checker')} to go.`;
}

function whyLost({ chain, lostAt }: State): string {
  const [from, to] = lostAt === null ? [] : [chain[lostAt - 1], chain[lostAt]];
  return from && to
    ? `jump ${lostAt}, from ${nameOf(from)} to ${nameOf(to)}, lost it. Undo back to before it.`
    : 'this king could never win. Try another.';
}

async function stateAfter({ workspace, shown }: Props, chain: readonly Cell[]): Promise<State> {
  const standing = await workspace.engine.act('assess', { board: shown, chain });
  return {
    ...standing,
    chain,
    message: messageFor(chain, standing),
    ending: standing.won ? 'won' : undefined,
  };
}

export async function start(props: Props): Promise<State> {
  if (props.evidence.obstacle !== null) {
    throw new Refused('No king can win on this board.');
  }
  return stateAfter(props, []);
}

/** Picks the king on this square, or jumps there. */
export async function advance(props: Props, { chain }: State, square: Cell): Promise<State> {
  const { workspace, shown } = props;
  const advanced = await workspace.engine.act('advance', { board: shown, chain, square });
  return stateAfter(props, advanced);
}

export function withHint(state: State): State {
  const advice = state.chain.length === 0 ? 'Start with the king on' : 'Jump to';
  const message = state.hint
    ? `${advice} ${nameOf(state.hint)}.`
    : `No hint can help: ${whyLost(state)}`;
  return { ...state, hinted: true, message };
}

/** Answers "Can I still win?". */
export function withOutlook(state: State): State {
  const message =
    state.lostAt === null ? 'Yes: from here you can still win.' : `No: ${whyLost(state)}`;
  return { ...state, message };
}

export async function reveal(props: Props): Promise<State> {
  const { shown, evidence } = props;
  const chain = Array.from(evidence.chain, (index) => cellAt(shown.squares, index));
  return { ...(await stateAfter(props, chain)), message: evidence.summary };
}
