// The search tree so far. A large one is shown around the running call.
import type { JSX } from 'preact';
import type { Size } from '../../controls/hooks.ts';
import { clamp } from '../../numbers.ts';
import { nameOf } from '../../picture/board/rows.ts';
import { pluralised } from '../../wording.ts';
import type { TreeNode } from './search-tree.ts';

const COLUMN = 50;
const ROW = { least: 25, most: 40 };
const NODE_HEIGHT = 19;

const LOOKS = {
  running: { fill: 'accent', stroke: 'accent', ink: 'on-accent', sign: '' },
  waiting: { fill: 'accent-soft', stroke: 'accent', ink: 'accent', sign: '' },
  failed: { fill: 'bad-soft', stroke: 'bad', ink: 'bad', sign: '✕' },
  won: { fill: 'good-soft', stroke: 'good', ink: 'good', sign: '✓' },
} as const;

interface SearchTreeProps {
  readonly nodes: readonly TreeNode[];
  readonly done: number;
  readonly size: Size;
}

export function SearchTree({ nodes, done, size }: SearchTreeProps): JSX.Element {
  const grown = nodes.filter(({ born }) => born <= done);
  const running =
    grown.findLast(({ failed, won }) => Math.min(failed, won) >= done) ?? grown.at(-1);
  const deadEnds = grown.filter(({ failed }) => failed <= done).length;

  const allColumns = (nodes.at(-1)?.column ?? 0) + 1;
  const allRows = Math.max(0, ...nodes.map(({ depth }) => depth)) + 1;
  const scale = clamp(
    Math.min(size.width / allColumns / COLUMN, size.height / allRows / ROW.least),
    0.8,
    2,
  );
  const [width, height] = [size.width / scale, size.height / scale];
  const row = clamp(height / allRows, ROW.least, ROW.most);

  /** Where the view starts along one side, so that it holds the running call. */
  const start = (focus: number, all: number, side: number): number =>
    all <= side ? (all - side) / 2 : clamp(focus - 0.7 * side, 0, all - side);
  const xOf = ({ column }: TreeNode): number => (column + 0.5) * COLUMN;
  const yOf = ({ depth }: TreeNode): number => (depth + 0.5) * row;
  const left = start(running ? xOf(running) : 0, allColumns * COLUMN, width);
  const top = start(running ? yOf(running) : 0, allRows * row, height);
  const near = grown.filter((node) => yOf(node) > top - row && yOf(node) < top + height + row);

  const lookOf = (node: TreeNode): keyof typeof LOOKS => {
    if (Math.min(node.failed, node.won) <= done) {
      return node.failed <= done ? 'failed' : 'won';
    }
    return node === running ? 'running' : 'waiting';
  };

  const edge = (node: TreeNode): JSX.Element | undefined =>
    node.parent && (
      <path
        key={node.born}
        d={`M${xOf(node.parent)} ${yOf(node.parent)}H${xOf(node)}V${yOf(node)}`}
        stroke={`var(--${LOOKS[lookOf(node)].stroke})`}
        stroke-dasharray={lookOf(node) === 'failed' ? '3 2' : undefined}
      />
    );

  const pill = (node: TreeNode): JSX.Element => {
    const { fill, stroke, ink, sign } = LOOKS[lookOf(node)];
    const text = `${nameOf(node.square)} ${sign}`.trim();
    return (
      <g
        key={node.born}
        data-look={lookOf(node)}
        transform={`translate(${xOf(node)} ${yOf(node)})`}
      >
        <rect
          x={3 - COLUMN / 2}
          y={-NODE_HEIGHT / 2}
          width={COLUMN - 6}
          height={NODE_HEIGHT}
          rx={7}
          fill={`var(--${fill})`}
          stroke={`var(--${stroke})`}
        />
        <text y={4} fill={`var(--${ink})`} font-size={Math.min(12, 70 / text.length)}>
          {text}
        </text>
      </g>
    );
  };

  return (
    <svg
      role="img"
      aria-label={`The search tree: ${pluralised(grown.length, 'call')}, of which ${deadEnds} failed`}
      {...size}
      viewBox={`${left} ${top} ${width} ${height}`}
      font-family="var(--sans)"
      font-weight={650}
      text-anchor="middle"
    >
      <g fill="none" stroke-width={1.5}>
        {near.toReversed().map(edge)}
      </g>
      {near
        .filter((node) => xOf(node) > left - COLUMN && xOf(node) < left + width + COLUMN)
        .map(pill)}
      {grown.length === 0 && (
        <text x={left + width / 2} y={top + height / 2} fill="var(--muted)" font-size={11}>
          Search tree
        </text>
      )}
    </svg>
  );
}
