import cytoscape, { type Core, type NodeSingular, type Position } from 'cytoscape';
import fcose, { type FcoseLayoutOptions } from 'cytoscape-fcose';

cytoscape.use(fcose);

const LINK_LENGTH = 70;
const HUB_SPACING = 100;
const GOLDEN_ANGLE = 2.4;
const RING = { radius: 215, seats: 22, gap: 75 };
const MOST_STRETCH = 1.7;

type Places = ReadonlyMap<string, Position>;

const ORIGIN = { x: 0, y: 0 };

const around = ({ x, y }: Position, radius: number, angle: number): Position => ({
  x: x + radius * Math.sin(angle),
  y: y - radius * Math.cos(angle),
});

/** Where the layout put a concept, before it was stretched. */
const placeOf = (node: NodeSingular): Position => node.scratch('_place');

export const placesOf = (graph: Core): Places => new Map(graph.nodes().map((node) => [node.id(), placeOf(node)]));

/** One concept in the middle and the others around it, by predicate and then by support. A crowd takes turns on rings. */
function arrangeAround(hub: NodeSingular): void {
  const others = hub
    .cy()
    .nodes()
    .difference(hub)
    .nodes()
    .map((node) => ({ node, predicate: String(node.connectedEdges().first().data('predicate')) }))
    .sort((a, b) => a.predicate.localeCompare(b.predicate));
  const rings = Math.ceil(others.length / RING.seats);
  hub.position({ ...ORIGIN });
  others.forEach(({ node }, index) =>
    node.position(around(ORIGIN, RING.radius + (index % rings) * RING.gap, (2 * Math.PI * index) / others.length)),
  );
}

/** Concepts that were already drawn start where they were, and new ones around them, so the picture stays familiar. */
function arrangeByForce(graph: Core, places: Places): void {
  const isFamiliar = graph.nodes().filter((node) => places.has(node.id())).length > graph.nodes().length / 3;
  graph.nodes().positions((node, index) => {
    const anchor = node
      .neighborhood('node')
      .map((other) => places.get(other.id()))
      .find(Boolean);
    return places.get(node.id()) ?? around(anchor ?? ORIGIN, LINK_LENGTH, index * GOLDEN_ANGLE);
  });
  const hubs = graph.nodes('[?expanded]').map((node, index, { length }) => ({
    nodeId: node.id(),
    position: around(ORIGIN, HUB_SPACING * Math.sqrt(length), 2 * Math.PI * (index / length - 0.25)),
  }));
  const layout: FcoseLayoutOptions = {
    name: 'fcose',
    quality: 'proof',
    randomize: !isFamiliar,
    animate: false,
    fit: false,
    nodeDimensionsIncludeLabels: true,
    idealEdgeLength: LINK_LENGTH,
    nodeRepulsion: 9000,
    // Left free, concepts that share most of their neighbours end up on top of each other.
    fixedNodeConstraint: hubs.length > 0 ? hubs : undefined,
    gravityRange: 1.5,
    initialEnergyOnIncremental: 0.8,
  };
  graph.layout(layout).run();
}

export function arrange(graph: Core, places: Places): void {
  const expanded = graph.nodes('[?expanded]');
  if (expanded.length === 1) arrangeAround(expanded.first());
  else arrangeByForce(graph, places);
  graph.nodes().forEach((node) => void node.scratch('_place', { ...node.position() }));
}

/** Layouts come out round. Stretching one to the shape of the frame parts the labels and costs no zoom. */
export function stretch(graph: Core): void {
  const { w, h } = graph
    .nodes()
    .positions((node) => ({ ...placeOf(node) }))
    .boundingBox();
  const ratio = graph.width() / graph.height() / (w / h);
  const factor = (wanted: number) => Math.min(Math.max(wanted, 1), MOST_STRETCH);
  graph.nodes().positions((node) => ({ x: placeOf(node).x * factor(ratio), y: placeOf(node).y * factor(1 / ratio) }));
}
