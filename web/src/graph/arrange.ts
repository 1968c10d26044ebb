import cytoscape, { type Core, type Position } from 'cytoscape';
import fcose, { type FcoseLayoutOptions } from 'cytoscape-fcose';

cytoscape.use(fcose);

const LINK_LENGTH = 70;
const GOLDEN_ANGLE = 2.4;

type Places = ReadonlyMap<string, Position>;

/** Where the last layout put each concept, before it was stretched. */
export const placesOf = (graph: Core): Places =>
  new Map(graph.nodes().map((node) => [node.id(), node.scratch('_place')]));

/** Concepts that were already drawn start where they were, and new ones around them, so the picture stays familiar. */
function startFrom(graph: Core, places: Places): void {
  graph.nodes().positions((node, index) => {
    const anchor = node
      .neighborhood('node')
      .map((other) => places.get(other.id()))
      .find(Boolean) ?? { x: 0, y: 0 };
    const angle = index * GOLDEN_ANGLE;
    return (
      places.get(node.id()) ?? {
        x: anchor.x + LINK_LENGTH * Math.cos(angle),
        y: anchor.y + LINK_LENGTH * Math.sin(angle),
      }
    );
  });
}

/** A force layout comes out round. Widening it to the shape of the frame parts the labels and costs no zoom. */
function stretch(graph: Core): void {
  const { w, h } = graph.nodes().boundingBox();
  const ratio = graph.width() / graph.height() / (w / h);
  const [across, down] = [ratio, 1 / ratio].map((factor) => Math.min(Math.max(factor, 1), 1.7));
  graph.nodes().positions((node) => {
    const { x, y } = node.position();
    node.scratch('_place', { x, y });
    return { x: x * across!, y: y * down! };
  });
}

export function arrange(graph: Core, places: Places): void {
  const isFamiliar = graph.nodes().filter((node) => places.has(node.id())).length > 3;
  if (isFamiliar) startFrom(graph, places);
  const layout: FcoseLayoutOptions = {
    name: 'fcose',
    quality: 'proof',
    randomize: !isFamiliar,
    animate: false,
    fit: false,
    nodeDimensionsIncludeLabels: true,
    idealEdgeLength: LINK_LENGTH,
    nodeRepulsion: 9000,
    initialEnergyOnIncremental: 0.8,
  };
  graph.layout(layout).run();
  stretch(graph);
}
