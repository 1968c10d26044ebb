/** OWL 2 EL, with the names of the functional syntax. A string is the id of a class or a property. */
export type Expression =
  | string
  | readonly ['ObjectSomeValuesFrom', property: string, filler: Expression]
  | readonly ['ObjectIntersectionOf', ...Expression[]];

export type Axiom =
  | readonly ['SubClassOf' | 'EquivalentClasses', name: string, definition: Expression]
  | readonly ['SubObjectPropertyOf', property: string, parent: string]
  | readonly ['TransitiveObjectProperty', property: string];

export const some = (property: string, filler: Expression): Expression => ['ObjectSomeValuesFrom', property, filler];

export const allOf = (parts: readonly Expression[]): Expression =>
  parts.length === 1 ? parts[0]! : ['ObjectIntersectionOf', ...parts];

export const conjunctsOf = (expression: Expression): readonly Expression[] =>
  typeof expression !== 'string' && expression[0] === 'ObjectIntersectionOf'
    ? (expression.slice(1) as Expression[])
    : [expression];

/** The classes and properties that it names. */
export const signatureOf = (it: Axiom | Expression): string[] =>
  typeof it === 'string' ? [it] : (it.slice(1) as Expression[]).flatMap(signatureOf);

export function propertiesOf(it: Axiom | Expression): string[] {
  if (typeof it === 'string') return [];
  if (it[0] === 'SubObjectPropertyOf' || it[0] === 'TransitiveObjectProperty') return signatureOf(it);
  return it[0] === 'ObjectSomeValuesFrom'
    ? [it[1], ...propertiesOf(it[2])]
    : (it.slice(1) as Expression[]).flatMap(propertiesOf);
}

/**
 * An axiom belongs to a bottom locality module once the module names all of one of these sets (Cuenca Grau et al.
 * 2008): in EL, a side of an axiom is empty as soon as one of its names is.
 */
export const triggersOf = (axiom: Axiom): string[][] =>
  axiom[0] === 'EquivalentClasses' ? [[axiom[1]], [...new Set(signatureOf(axiom[2]))]] : [[axiom[1]]];
