import { isPhrase, LONGEST_VALUE, mayVary } from './variation.ts';
import type { Token } from './token.ts';

// A template is the tokens of a cause, some of them variable.

export const isTemplate = (tokens: Token[]) => tokens.some(({ type }) => type === 'variable');

/** Of a URL whose host is before `from`. A colon that a space follows is the sentence's. */
export function endOfPath(tokens: Token[], from: number): number {
  const isPart = ({ key, followsSpace }: Token, next?: Token) =>
    !followsSpace && !/^["')]$/.test(key) && !(/^[:,.]$/.test(key) && (next?.followsSpace ?? true));
  let end = from;
  for (let token; (token = tokens[end]) && isPart(token, tokens[end + 1]);) end++;
  return end;
}

/** What another template has found constant is its own wording, unless it is only the rest of a name. */
function holdsWording(tokens: Token[], from: number, to: number): boolean {
  const value = tokens.slice(from, to);
  return value.some(({ type }) => type === 'word') && value.some(({ key }) => key === '/');
}

/** Whether every error of `tokens`, which may be a template too, is one of this template's. */
export function covers(template: Token[], tokens: Token[]): boolean {
  /** Spares a template of many variables from trying the same rest again and again. */
  let deadEnds: Set<number> | undefined;

  // Rules know a host only by a common ending, so some of a place's hosts may have been learned as names.
  const isPartOfValue = (at: number) =>
    mayVary(tokens, at) || tokens[at]?.type === 'host' || /^[()]$/.test(tokens[at]?.key ?? '');

  function coversFrom(index: number, at: number): boolean {
    for (; ; index++, at++) {
      const [wanted, token] = [template[index], tokens[at]];
      if (wanted?.key === '<path>') return coversFrom(index + 1, endOfPath(tokens, at));
      if (!wanted || !token) return wanted === token;
      if (wanted.type === 'variable' && wanted.key === '<value>') return coversValue(wanted, index, at);
      const isTarget = wanted.type === 'variable' && wanted.key === `<${token.type}>`;
      if (wanted.key !== token.key && !isTarget) return false;
    }
  }

  function coversValue({ takesPhrases }: Token, index: number, from: number): boolean {
    const place = index * tokens.length + from;
    if (deadEnds?.has(place)) return false;
    for (let to = from + 1; to <= from + LONGEST_VALUE && isPartOfValue(to - 1); to++) {
      if (!coversFrom(index + 1, to)) continue;
      if (to > from + 1 && isTemplate(tokens) && holdsWording(tokens, from, to)) continue;
      if (takesPhrases || !isPhrase({ tokens, from, to })) return true;
    }
    (deadEnds ??= new Set()).add(place);
    return false;
  }

  // Most templates that do not fit end differently.
  const last = template.at(-1);
  return (last?.type === 'variable' || last?.key === tokens.at(-1)?.key) && coversFrom(0, 0);
}
