import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Claim, claimParams, readClaim } from '../src/evidence/claim.ts';
import { address, keyParam, numberParam, parseRoute } from '../src/routing/route.ts';

const name = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.stringMatching(/^[%3A:/?#&=+. ]{1,8}$/));
const optional = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined });
const amount = fc.double({ min: 0, max: 1e9, noNaN: true });

/** As a browser stores an address and gives it back. */
const visit = (to: string) => parseRoute(new URL(to, 'http://localhost').hash);

it('gives back any names that were put in an address', () => {
  fc.assert(
    fc.property(fc.array(name), fc.array(name), (path, node) => {
      const route = visit(address(path, { node }));
      expect([route.path, route.params.getAll('node')]).toEqual([path, node]);
    }),
    { seed: 1 },
  );
});

it('gives back the claim behind any number', () => {
  const claims: fc.Arbitrary<Claim> = fc.record({
    subject: name,
    predicate: optional(fc.constantFrom('TREATS', 'CAUSES')),
    object: optional(name),
    outcome: optional(fc.constantFrom('HELPED', 'FAILED')),
    denied: optional(fc.constant(true)),
    context: optional(fc.record({ kind: optional(fc.constant('CONDITION')), concept: name })),
    dose: optional(
      fc.record({ of: name, quantity: fc.record({ value: amount, maxValue: fc.option(amount), unit: name }) }),
    ),
  });
  fc.assert(
    fc.property(claims, (claim) => {
      expect(readClaim(visit(address([], claimParams(claim))).params)).toEqual(claim);
    }),
    { seed: 1 },
  );
});

it('ignores a parameter that has been edited into nonsense', () => {
  expect(['constructor', '__proto__', '', null].map((value) => keyParam(value, { A: 1 }))).toEqual(
    Array(4).fill(undefined),
  );
  expect(['NaN', '2', '-1', '', null].map((value) => numberParam(value, 0, 1))).toEqual(Array(5).fill(undefined));
  expect(numberParam('0', 0, 1)).toBe(0);
});
