import fc from 'fast-check';

/** Fixed, so that a run can be repeated. FUZZ_SEED and FUZZ_RUNS search further. */
export const fuzzing = {
  seed: Number(process.env.FUZZ_SEED ?? 4747),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
};

/** Text made of these pieces, which reaches a parser's branches where random characters would not. */
export const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' });

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  textOf('"', '\\', '{', '}', '[', ']', ',', ':', ' ', '\n', '\0', 'a', '1', 'é', '😀', '\ud83d'),
);

export const bytes = fc.uint8Array({ size: 'medium' }).map((array) => Buffer.from(array));

/** Sound input with one byte overwritten and its end perhaps cut off. */
export const damaged = (sound) =>
  fc.tuple(sound, fc.nat(), fc.nat(255), fc.nat(3)).map(([input, at, byte, cut]) => {
    const copy = Buffer.from(input);
    copy[at % (copy.length || 1)] = byte;
    return copy.subarray(0, copy.length - cut);
  });
