export type Figures = Record<string, number>;

/** The medians of one workload: ours, and bull-board's if it took part. */
export interface Sides {
  ours?: Figures;
  theirs?: Figures;
}

export interface Row {
  work: string;
  /** A key of what `measure` answers. */
  figure: string;
  unit: string;
  against?: { name: string; pick: (sides: Sides) => number | undefined };
  target?: { words: string; isMet: (ours: number, other: number) => boolean };
}

export interface Workload {
  name: string;
  size: number;
  /** What `size` counts. */
  of: string;
  /** bull-board cannot do this work. */
  oursOnly?: boolean;
  /** It needs BullMQ's events, or does not depend on the library. */
  bullmqOnly?: boolean;
  /** An application's commands are mixed with the board's, so their durations say nothing of it. */
  sharesRedis?: boolean;
  /** Seeds, starts the board, works, and throws unless the work was really done. */
  measure: (trial) => Promise<Figures>;
  rows: Row[];
}

export const bullBoard = (figure: string) => ({
  name: 'bull-board',
  pick: ({ theirs }: Sides) => theirs?.[figure],
});
export const ownFigure = (name: string, figure: string) => ({
  name,
  pick: ({ ours }: Sides) => ours?.[figure],
});

/** The part of a sweep's time that no tuning of the server can take away. */
export const redisCpu: Row = {
  work: 'Redis CPU, with counting',
  figure: 'redisMs',
  unit: 'ms',
  against: bullBoard('redisMs'),
};

export const timesLess = (times: number) => ({
  words: `${times} times less`,
  isMet: (ours: number, other: number) => ours * times <= other,
});

export const within = (times: number) => ({
  words: times === 1 ? 'no more' : `within ${times} times`,
  isMet: (ours: number, other: number) => ours <= other * times,
});

/** A figure far below the other is no better: it means that one of the two is wrong. */
export const theSame = (times: number) => ({
  words: `the same, within ${times} times`,
  isMet: (ours: number, other: number) => ours <= other * times && other <= ours * times,
});

export const atMost = (limit: number) => ({
  words: `at most ${limit}`,
  isMet: (ours: number) => ours <= limit,
});
export const atLeast = (limit: number) => ({
  words: `at least ${limit}`,
  isMet: (ours: number) => ours >= limit,
});
