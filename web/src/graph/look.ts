import type { Css, StylesheetJson } from 'cytoscape';
import type { Category, MentionType } from '../api/generated/operations.ts';

/** Shapes and dashes say what colours say. The legend in graph.css draws the same ones. */
const SHAPES: Partial<Record<MentionType, Css.NodeShape>> = {
  TREATMENT: 'ellipse',
  DISEASE: 'round-rectangle',
  SYMPTOM: 'round-diamond',
  FACTOR: 'round-triangle',
  TEST: 'round-hexagon',
};
export const DRAWN_TYPES = Object.keys(SHAPES) as MentionType[];

const LINES = { FUNCTIONAL: 'solid', CAUSAL: 'dashed', ASSOCIATIVE: 'dotted', RISK_FACTOR: 'dashed' } as const;
export const DRAWN_CATEGORIES = Object.keys(LINES) as (Category & keyof typeof LINES)[];

const UNDIRECTED = ['ASSOCIATED_WITH', 'INTERACTS_WITH', 'COMBINED_WITH'];

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name.toLowerCase()}`).trim();

export function stylesheet(): StylesheetJson {
  const text = {
    'font-family': 'Inter Variable, sans-serif',
    'text-background-color': token('surface'),
    'text-background-opacity': 1,
    'text-background-padding': '2px',
    'text-background-shape': 'roundrectangle',
  } as const;
  return [
    {
      selector: 'node',
      style: {
        ...text,
        label: 'data(name)',
        width: 20,
        height: 20,
        color: token('ink'),
        'background-color': token('muted'),
        'font-size': 14,
        'text-valign': 'bottom',
        'text-margin-y': 5,
        'text-wrap': 'wrap',
        'text-max-width': '120px',
      },
    },
    ...DRAWN_TYPES.map((type) => ({
      selector: `node[type = "${type}"]`,
      style: { shape: SHAPES[type], 'background-color': token(type) },
    })),
    { selector: 'node[?expanded]', style: { width: 34, height: 34, 'font-weight': 600, 'font-size': 16 } },
    { selector: 'node.chosen', style: { 'outline-width': 3, 'outline-offset': 3, 'outline-color': token('ink') } },
    {
      selector: 'edge',
      style: {
        ...text,
        width: 'mapData(weight, 0, 1, 0.8, 4)',
        color: token('muted'),
        'line-opacity': 0.75,
        'curve-style': 'bezier',
        'control-point-step-size': 28,
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.9,
        'font-size': 11,
        'text-rotation': 'autorotate',
      },
    },
    ...DRAWN_CATEGORIES.map((category) => ({
      selector: `edge[category = "${category}"]`,
      style: { 'line-style': LINES[category], 'line-color': token(category), 'target-arrow-color': token(category) },
    })),
    { selector: 'edge[category = "RISK_FACTOR"]', style: { 'line-dash-pattern': [16, 5] } },
    {
      selector: UNDIRECTED.map((name) => `edge[predicate = "${name}"]`).join(),
      style: { 'target-arrow-shape': 'none' },
    },
    { selector: 'edge.named', style: { label: 'data(label)' } },
    { selector: '.faded', style: { opacity: 0.18 } },
  ];
}
