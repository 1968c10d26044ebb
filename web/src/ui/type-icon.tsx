import { Activity, Coffee, Dna, FlaskConical, Microscope, Pill, Stethoscope } from 'lucide-react';
import type { MentionType } from '../api/generated/operations.ts';

const ICONS = {
  TREATMENT: Pill,
  DISEASE: Stethoscope,
  SYMPTOM: Activity,
  FACTOR: Coffee,
  TEST: Microscope,
  GENE: Dna,
  CHEMICAL: FlaskConical,
};

/** Tells types apart without colour. */
export function TypeIcon({ type }: { type: MentionType | undefined }) {
  const Icon = type && ICONS[type];
  return Icon && <Icon className="type-icon" data-type={type} />;
}
