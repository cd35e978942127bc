const numbers = new Intl.NumberFormat('en-US');

export const formatCount = (count: number) => numbers.format(count);

export const plural = (count: number, noun: string) =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
