// The parts of any input, as its format has found them: tiles, boards and graphs.
import type { JSX } from 'preact';
import { useWidth } from '../../controls/hooks.ts';
import type { Cell, FormatFigure } from '../../engine/api.ts';
import { pluralised } from '../../wording.ts';
import { Board } from '../board/Board.tsx';
import { nameOf } from '../board/rows.ts';
import { SvgShapes } from '../board/SvgShapes.tsx';
import { cellsIn, type Paint, type Scene } from '../board/scene.ts';
import { centreOf, label } from '../board/shapes.ts';
import { Fitted } from '../Figure.tsx';
import { type Tile, TileRows } from '../TileRows.tsx';
import { abridged } from '../tiles.ts';
import { drawGraph, nodesOf } from './graph.ts';
import './figures.css';

const MOST_FIGURES = 12;
const MOST_NODES = 40;
const MOST_EDGES = 100;
const PIXELS = { tileRow: 44, cutNote: 16, square: 44, graphUnit: 52, tallest: 340 };

/** The commonest symbol of a map is its ground. A grid of more kinds than this is left plain. */
const SYMBOL_PAINTS: readonly Paint[] = [
  'surface',
  'accent-soft',
  'warn-soft',
  'good-soft',
  'bad-soft',
];

interface FigureProps {
  readonly figure: FormatFigure;
}

function Values({ figure: { names, rows } }: FigureProps): JSX.Element {
  return (
    <dl class="named-values">
      {rows[0]?.map((value, place) => (
        <div key={place}>
          <dt>{names[place]}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of tiles for each name. */
function Tiles(props: {
  readonly names: readonly string[];
  readonly lists: readonly (readonly (string | undefined)[])[];
}): JSX.Element {
  const { names, lists } = props;
  const [box, width] = useWidth();
  const length = Math.max(0, ...lists.map((list) => list.length));
  const longest = lists
    .flat()
    .reduce((most, value = '') => Math.max(most, abridged(value).length), 0);
  const height = names.length * PIXELS.tileRow;
  const tiles = (first: number, end: number): Tile[] =>
    lists.flatMap((list, row) =>
      list
        .slice(first, end)
        .flatMap((value, index): Tile | [] =>
          value === undefined
            ? []
            : { row, place: first + index, value: abridged(value), look: 'given' },
        ),
    );

  return (
    <div ref={box} style={{ height: height + PIXELS.cutNote }}>
      {width > 0 && (
        <TileRows rows={{ names, length, longest, focus: 0, tiles }} size={{ width, height }} />
      )}
    </div>
  );
}

export function gridScene(rows: FormatFigure['rows']): Scene {
  const counts = new Map<string, number>();
  for (const symbol of rows.flat()) {
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  const symbols = [...counts].sort((one, other) => other[1] - one[1]).map(([symbol]) => symbol);
  const painted = symbols.length <= SYMBOL_PAINTS.length ? symbols : [];
  const textAt = ({ row, column }: Cell): string => rows[row]?.[column] ?? '';

  return {
    rows: rows.length,
    columns: Math.max(...rows.map((row) => row.length)),
    background: (row, column) =>
      SYMBOL_PAINTS[painted.indexOf(textAt({ row, column }))] ??
      ((row + column) % 2 === 0 ? 'surface' : 'sunken'),
    shapes: (area) =>
      Array.from(cellsIn(area), (cell) => {
        const text = abridged(textAt(cell));
        return label(centreOf(cell), text, Math.min(0.5, 1.3 / text.length), { fill: 'ink' });
      }),
    describe: (cell) => `${nameOf(cell)}, ${textAt(cell)}`,
  };
}

function Grid({ figure: { rows } }: FigureProps): JSX.Element {
  const height = Math.min(PIXELS.tallest, (rows.length + 0.5) * PIXELS.square);
  return (
    <div style={{ '--picture-height': `${height}px` }}>
      <Board scene={gridScene(rows)} />
    </div>
  );
}

function GraphFigure({ figure: { rows, firstNode, lastNode } }: FigureProps): JSX.Element {
  const edges = rows.map(([from = '', to = '', ...labels]) => ({
    from,
    to,
    label: labels.map(abridged).join(', '),
  }));
  const nodes = nodesOf(edges, firstNode, lastNode, MOST_NODES);
  const size = `${pluralised(Math.max(nodes.length, lastNode - firstNode + 1), 'node')} and ${pluralised(edges.length, 'edge')}`;
  if (nodes.length === 0 || nodes.length > MOST_NODES || edges.length > MOST_EDGES) {
    return <p class="muted">A graph of {size}, which is not drawn.</p>;
  }

  const { width, height, shapes } = drawGraph({ nodes, edges });
  return (
    <div style={{ height: Math.min(PIXELS.tallest, height * PIXELS.graphUnit) }}>
      <Fitted width={width} height={height} label={`A graph of ${size}`}>
        <SvgShapes shapes={shapes} />
      </Fitted>
    </div>
  );
}

function FigureView({ figure }: FigureProps): JSX.Element | null {
  const { kind, names, rows } = figure;
  if (kind !== 'graph' && rows.every((row) => row.length === 0)) {
    return null;
  }
  switch (kind) {
    case 'values':
      return <Values figure={figure} />;
    case 'array':
      return <Tiles names={names} lists={rows} />;
    case 'table':
      return (
        <Tiles names={names} lists={names.map((_, column) => rows.map((row) => row[column]))} />
      );
    case 'grid':
      return <Grid figure={figure} />;
    case 'graph':
      return <GraphFigure figure={figure} />;
  }
}

export function Figures({ figures }: { readonly figures: readonly FormatFigure[] }): JSX.Element {
  const more = figures.length - MOST_FIGURES;
  return (
    <div class="figures">
      {figures.slice(0, MOST_FIGURES).map((figure, index) => (
        <FigureView key={index} figure={figure} />
      ))}
      {more > 0 && <p class="muted">And {pluralised(more, 'more part')}.</p>}
    </div>
  );
}
