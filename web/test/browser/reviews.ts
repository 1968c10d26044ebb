export const MIRTAZAPINE = 'MESH:D000078785';
export const SERTRALINE = 'MESH:D020280';

/** Plain enough that any model fit to ship reads them alike, so the tests can expect exact counts. */
export const REVIEWS = {
  m1: 'I take mirtazapine 15 mg for anxiety. It really helped my anxiety. It gave me weight gain.',
  m2: 'Mirtazapine 15 mg helped my anxiety a lot, but it caused weight gain.',
  m3: 'I took mirtazapine 30 mg for anxiety and it did not help at all. It gave me nightmares.',
  m4: 'Mirtazapine helped my depression a lot, but it caused weight gain.',
  m5: 'When I stopped taking mirtazapine I got dizziness from the withdrawal.',
  s1: 'Sertraline 50 mg helped my anxiety a lot, but it gave me nausea.',
  s2: 'Sertraline gave me nausea.',
  s3: 'I stopped sertraline and switched to mirtazapine.',
  s4: 'Sertraline gave me diarrhea but no nausea.',
  a1: 'My anxiety symptoms include palpitations.',
  a2: 'Caffeine triggers my anxiety.',
};
