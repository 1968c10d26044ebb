import cytoscape, { type Core, type ElementDefinition } from 'cytoscape';
import { VERBS } from '../ui/wording.ts';
import { arrange, placesOf } from './arrange.ts';
import { stylesheet } from './look.ts';
import type { Drawing } from './use-drawing.ts';

const PADDING = 28;
const LARGEST_FIT = 1.15;

export const createGraph = (container: HTMLElement): Core =>
  cytoscape({
    container,
    style: stylesheet(),
    minZoom: 0.2,
    maxZoom: 3,
    autounselectify: true,
    boxSelectionEnabled: false,
  });

export function fit(graph: Core): void {
  graph.fit(undefined, PADDING);
  graph.zoom(Math.min(graph.zoom(), LARGEST_FIT));
  graph.center();
}

export function zoom(graph: Core, factor: number): void {
  graph.zoom({ level: graph.zoom() * factor, renderedPosition: { x: graph.width() / 2, y: graph.height() / 2 } });
}

function elementsOf({ concepts, links }: Drawing, expanded: readonly string[]): ElementDefinition[] {
  const most = Math.max(...[...links.values()].map(({ documentCount }) => documentCount));
  const nodes = [...concepts.values()].map(({ id, name, types }) => ({
    id,
    name,
    type: types[0],
    expanded: expanded.includes(id),
  }));
  const edges = [...links].map(([id, { subject, predicate, object, category, documentCount }]) => ({
    id,
    source: subject.id,
    target: object.id,
    predicate,
    category,
    weight: Math.sqrt(documentCount / most),
    label: `${VERBS[predicate].asserted} · ${documentCount}`,
  }));
  return [...nodes, ...edges].map((data) => ({ data }));
}

export function draw(graph: Core, drawing: Drawing, expanded: readonly string[]): void {
  const places = placesOf(graph);
  graph.elements().remove();
  graph.add(elementsOf(drawing, expanded));
  if (drawing.links.size > 0) arrange(graph, places);
  fit(graph);
}

/** Brings one concept or link forward and names its links. With none, links are named only where there is room. */
export function emphasise(graph: Core, id: string | undefined): void {
  const all = graph.elements().removeClass('faded named chosen');
  const chosen = graph.getElementById(id ?? '');
  if (chosen.empty()) return void (graph.edges().length <= 20 && graph.edges().addClass('named'));
  const near = chosen.nodes().closedNeighborhood().union(chosen).union(chosen.edges().connectedNodes());
  chosen.addClass('chosen');
  near.addClass('named');
  all.difference(near).addClass('faded');
}
