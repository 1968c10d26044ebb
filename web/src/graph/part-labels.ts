import type { Core } from 'cytoscape';

const ROUNDS = 30;
const CLEARANCE = 6;

/** Nudges apart concepts whose shapes or labels overlap, which no layout rules out. Expanded concepts stay put. */
export function partLabels(graph: Core): void {
  const boxes = graph.nodes().map((node) => {
    const { x1, y1, w, h } = node.boundingBox();
    return { node, x: x1 + w / 2, y: y1 + h / 2, w, h, give: node.data('expanded') ? 0 : 0.5, shift: { x: 0, y: 0 } };
  });
  type Box = (typeof boxes)[number];
  const apart = (a: Box, b: Box, axis: 'x' | 'y') => b[axis] + b.shift[axis] - a[axis] - a.shift[axis];

  function part(a: Box, b: Box): void {
    const overlap = {
      x: (a.w + b.w) / 2 + CLEARANCE - Math.abs(apart(a, b, 'x')),
      y: (a.h + b.h) / 2 + CLEARANCE - Math.abs(apart(a, b, 'y')),
    };
    const axis = overlap.x < overlap.y ? 'x' : 'y';
    if (overlap[axis] <= 0) return;
    const push = overlap[axis] * (Math.sign(apart(a, b, axis)) || 1);
    a.shift[axis] -= push * a.give;
    b.shift[axis] += push * b.give;
  }

  for (let round = 0; round < ROUNDS; round++)
    for (let a = 0; a < boxes.length; a++) for (let b = 0; b < a; b++) part(boxes[a]!, boxes[b]!);
  for (const { node, shift } of boxes) node.shift(shift);
}
