/** Fiction, like every post in this project. */
export const EXAMPLES = {
  story: {
    name: 'A treatment story',
    text: 'I have had anxiety for ten years and it wrecks my sleep. CBT did nothing, so my GP put me on Remeron 15mg at night. It worked great for the anxiety, but after a few days it gave me a dreadful loss of energy. No weight gain so far.',
  },
  switch: {
    name: 'Switching drugs',
    text: 'Paxil made me gain weight, so I moved to Wellbutrin 150 mg. It really helps my depression, although it gave me severe insomnia for the first two weeks.',
  },
  withdrawal: {
    name: 'Coming off',
    text: 'Effexor XR kept my panic attacks away for three years. When I stopped taking it I got brain zaps, dizziness and terrible nausea. Coffee makes the dizziness worse.',
  },
  doubt: {
    name: 'Doubts and relatives',
    text: 'My dad has bipolar disorder and takes lithium. I have been on sertraline for three weeks with no nausea or headaches. Can sertraline cause hair loss?',
  },
} as const;
