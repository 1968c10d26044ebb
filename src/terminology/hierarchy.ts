/** Each node's parents, less the links that close a cycle. Sources that disagree on which is broader make such links. */
export function withoutCycles(parents: readonly (readonly number[])[]): number[][] {
  const kept = parents.map((): number[] => []);
  const state = parents.map((): 'NEW' | 'OPEN' | 'DONE' => 'NEW');
  for (let start = 0; start < parents.length; start++) {
    if (state[start] !== 'NEW') continue;
    state[start] = 'OPEN';
    const path = [{ node: start, next: 0 }];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const parent = parents[step.node]![step.next++];
      if (parent === undefined) {
        state[step.node] = 'DONE';
        path.pop();
      } else if (state[parent] !== 'OPEN') {
        kept[step.node]!.push(parent);
        if (state[parent] === 'DONE') continue;
        state[parent] = 'OPEN';
        path.push({ node: parent, next: 0 });
      }
    }
  }
  return kept;
}

/** All that can be reached from a node, without the node itself. */
export function reachable<Node>(start: Node, neighbours: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set([start]);
  for (const node of found) for (const next of neighbours(node)) found.add(next);
  found.delete(start);
  return found;
}
