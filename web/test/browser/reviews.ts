export const MIRTAZAPINE = 'MESH:D000078785';
export const SERTRALINE = 'MESH:D020280';

export const REVIEWS = `
# m1
I take [mirtazapine|T1] [15 mg|dose>T1] for [anxiety|D1]. It really helped, but it gave me [weight gain|S1].
--
T1 treats D1 helped
T1 causes S1
# m2
[Remeron|T1] [15mg|dose>T1] helped my [anxiety|D1] a lot, but it caused [weight gain|S1].
--
T1 treats D1 helped
T1 causes S1
# m3
I took [mirtazapine|T1] [30 mg|dose>T1] for [anxiety|D1] and it did not help. It gave me [nightmares|S1].
--
T1 treats D1 failed
T1 causes S1
# m4
[Mirtazapine|T1] lifted my [depression|D1], but it caused [weight gain|S1].
--
T1 treats D1 helped
T1 causes S1
# m5
When I stopped [mirtazapine|T1] I got [dizziness|S1].
--
T1 causes_on_stopping S1
# s1
[Sertraline|T1] [50 mg|dose>T1] helped my [anxiety|D1] a lot, but it gave me [nausea|S1].
--
T1 treats D1 helped
T1 causes S1
# s2
[Zoloft|T1] gave me [nausea|S1], so I switched to [mirtazapine|T2].
--
T1 causes S1
T1 followed_by T2
# s3
[Sertraline|T1] gave me [diarrhea|S1] but no [nausea|S2 neg].
--
T1 causes S1
T1 causes S2 neg
# a1
[Caffeine|F1] sets off my [anxiety|D1], and then I have [palpitations|S1].
--
F1 causes D1
D1 has_symptom S1
`;

/** A labelled post that reports one side effect of sertraline. */
export const sideEffectPost = (id: string, effect: string, ending = '.'): string =>
  `# ${id}\n[Sertraline|T1] gave me [${effect}|S1]${ending}\n--\nT1 causes S1\n`;
