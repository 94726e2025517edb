// Nodes and edges as shapes. A forest hangs from its roots, and any other graph stands on a circle.
import type { Size } from '../../controls/hooks.ts';
import { indexes } from '../../numbers.ts';
import type { Point, Shape } from '../board/scene.ts';
import { badge, circle, lerp } from '../board/shapes.ts';

/** In the units of a board's square, for which a badge is made. */
const SPACING = 1.2;
const MARGIN = 0.9;
const NODE_SCALE = 1.4;
/** How far apart the middles of two edges between the same nodes are. */
const BOW = 0.45;

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label: string;
}

export interface Graph {
  readonly nodes: readonly string[];
  readonly edges: readonly Edge[];
}

/** Null if the graph has a cycle, a loop or a repeated edge. */
function forestPlaces({ nodes, edges }: Graph): Map<string, Point> | null {
  const places = new Map<string, Point>();
  const seen = new Set<string>();
  let leaves = 0;

  const hang = (node: string, depth: number): number => {
    seen.add(node);
    const below: number[] = [];
    for (const { from, to } of edges.filter((edge) => [edge.from, edge.to].includes(node))) {
      const other = from === node ? to : from;
      if (!seen.has(other)) {
        below.push(hang(other, depth + 1));
      }
    }
    const x = below.length === 0 ? leaves++ : (Math.min(...below) + Math.max(...below)) / 2;
    places.set(node, { x: x * SPACING, y: depth * SPACING });
    return x;
  };

  let roots = 0;
  for (const node of nodes) {
    if (!seen.has(node)) {
      hang(node, 0);
      roots += 1;
    }
  }
  return edges.length === nodes.length - roots ? places : null;
}

function circlePlaces({ nodes }: Graph): Map<string, Point> {
  const radius = Math.max(SPACING, (nodes.length * SPACING) / (2 * Math.PI));
  // Two nodes lie side by side. Of more, the first is at the top.
  const start = nodes.length === 2 ? Math.PI : -Math.PI / 2;
  return new Map(
    nodes.map((node, index) => {
      const angle = start + (2 * Math.PI * index) / nodes.length;
      return [node, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) }];
    }),
  );
}

export function placesOf(graph: Graph): Map<string, Point> {
  return forestPlaces(graph) ?? circlePlaces(graph);
}

function joinSameNodes(one: Edge, other: Edge): boolean {
  return [one.from, one.to].sort().join() === [other.from, other.to].sort().join();
}

const STROKE = { stroke: 'accent', width: 0.05 } as const;

/** `rank` counts from 0 among `count` edges between the same nodes. Gives the label's place too. */
function edgeShape(from: Point, to: Point, rank: number, count: number): [Shape, Point] {
  if (from === to) {
    const radius = 0.24 + 0.07 * rank;
    const centre = { x: from.x + radius, y: from.y - radius };
    return [circle(centre, radius, STROKE), lerp(from, centre, 1.7)];
  }
  const [across, down] = [to.x - from.x, to.y - from.y];
  const bow = ((rank - (count - 1) / 2) * BOW) / Math.hypot(across, down);
  const control = `${across / 2 - 2 * bow * down} ${down / 2 + 2 * bow * across}`;
  const middle = { x: from.x + across / 2 - bow * down, y: from.y + down / 2 + bow * across };
  return [{ path: `M0 0Q${control} ${across} ${down}`, ...from, ...STROKE }, middle];
}

export function drawGraph(graph: Graph): Size & { readonly shapes: readonly Shape[] } {
  const { nodes, edges } = graph;
  const places = placesOf(graph);
  const xs = [...places.values()].map(({ x }) => x);
  const ys = [...places.values()].map(({ y }) => y);
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const moved = new Map([...places].map(([node, { x, y }]) => [node, { x: x - left, y: y - top }]));
  const at = (node: string): Point => moved.get(node) ?? { x: 0, y: 0 };

  const lines: Shape[] = [];
  const labels: Shape[] = [];
  for (const edge of edges) {
    const parallel = edges.filter((other) => joinSameNodes(edge, other));
    const { from, to } = parallel[0] ?? edge;
    const [line, middle] = edgeShape(at(from), at(to), parallel.indexOf(edge), parallel.length);
    lines.push(line);
    if (edge.label !== '') {
      labels.push(...badge(middle, edge.label, { fill: 'accent-soft' }, { fill: 'accent' }, 0.9));
    }
  }
  const discs = nodes.flatMap((node) =>
    badge(at(node), node, { fill: 'ink' }, { fill: 'surface' }, NODE_SCALE),
  );

  return {
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
    shapes: [...lines, ...labels, ...discs],
  };
}

/** Nodes that no edge touches are drawn too, unless there are more than `mostNodes` in all. */
export function nodesOf(
  edges: readonly Edge[],
  first: number,
  last: number,
  mostNodes: number,
): string[] {
  const all = last - first < mostNodes ? indexes(first, last + 1).map(String) : [];
  const nodes = new Set([...all, ...edges.flatMap(({ from, to }) => [from, to])]);
  return [...nodes].sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
}
