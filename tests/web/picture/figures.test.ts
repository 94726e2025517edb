import { expect, test } from 'vitest';
import { gridScene } from '../../../web/src/picture/figures/Figures.tsx';
import { drawGraph, nodesOf, placesOf } from '../../../web/src/picture/figures/graph.ts';

function graphOf(last, ...pairs) {
  const edges = pairs.map(([from, to]) => ({ from, to, label: '' }));
  return { nodes: nodesOf(edges, 1, last, 40), edges };
}

test('a tree hangs from its first node, with a lone node beside it', () => {
  const places = placesOf(graphOf(5, '21', '13', '34'));
  const depthOf = (node) => Math.round(places.get(node).y / places.get('2').y);
  expect([...'12345'].map(depthOf)).toEqual([0, 1, 1, 2, 0]);
  expect(places.get('1').x).toBe((places.get('2').x + places.get('3').x) / 2);
});

test('loops and repeated edges each get a line of their own', () => {
  const { shapes } = drawGraph(graphOf(2, '12', '21', '11', '11'));
  const lines = shapes.filter(({ stroke }) => stroke).map(({ path }) => path);
  expect(new Set(lines).size).toBe(4);
  expect(lines.join()).not.toContain('NaN');
});

test('of very many nodes, only those with an edge are drawn', () => {
  expect(graphOf(1e9, ['10', '9']).nodes).toEqual(['9', '10']);
});

test("a map's walls stand out from its ground, and each square says what it holds", () => {
  const scene = gridScene([[...'..#'], [...'...']]);
  expect([scene.background(0, 0), scene.background(0, 2)]).toEqual(['surface', 'accent-soft']);
  expect(scene.describe({ row: 0, column: 2 })).toMatch(/#$/);
});
