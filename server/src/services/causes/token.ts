import { namesFailure } from '../../lib/english.ts';

export interface Token {
  type:
    /** May turn out to vary, as a name does. */
    | 'word'
    | 'punctuation'
    /** An id, number or the like, which a rule has masked. */
    | 'mark'
    /** A status, an errno name or an error's class. It never varies within a cause. */
    | 'code'
    | 'host'
    | 'port'
    /** A statement, or a word that says what went wrong. */
    | 'fixed'
    /** Where the jobs have shown that the text varies. */
    | 'variable';
  /** Equal for tokens that mean the same. */
  key: string;
  text: string;
  followsSpace: boolean;
  /** For a variable: whole phrases have stood here, and not only names. */
  takesPhrases?: boolean;
}

/** A token that a rule has made stands in the text as one private-use character, out of the other rules' reach. */
export const PLACEHOLDERS = { first: 0xe000, count: 0x1000, pattern: /[\ue000-\uefff]/g };

const MOST_TOKENS = 200;
const MOST_SHARED = 2000;

const MARK = String.raw`(?:<(?:id|n|host|port|path|email|time|value)>|\[redacted\])`;
const ITEM = String.raw`(?:${MARK}|"${MARK}"|'${MARK}')`;
/** An id can happen to look like a number, and a list can be of any length. */
const MARKS = String.raw`-?\p{Sc}?${ITEM}(?:(?:[-_.:]|, ?)${ITEM})*`;
/** A file that is known by its id can be of any type. */
const EXTENSION = new RegExp(String.raw`(?<=/${MARK})\.[A-Za-z][A-Za-z\d]{1,3}\b(?![.:]\w|:<)`, 'g');
const WORD = String.raw`[\p{L}\p{M}\d_]+(?:(?:['’%+-]|::|(?<=\d)\.(?=\d))[\p{L}\p{M}\d_]+)*`;
const PIECE = new RegExp(` ?(?:${WORD}|${MARKS}|[^ ])`, 'gu');
const STARTS_WORD = /^[\p{L}\p{M}\d_]/u;

const CODE = /(?<!^v)\d|::|[a-z](?:Error|Exception)$|^(?:E[A-Z]{3,}|SIG[A-Z]{3,}|[A-Z]+(?:_[A-Z]+)+)$/;
const VERB = /^(?:is|are|was|were|be|been|has|have|had|does|did|must|should|could|would)$/;

function classify(text: string): Token['type'] {
  if (!STARTS_WORD.test(text)) return text.length > 2 ? 'mark' : 'punctuation';
  return CODE.test(text) ? 'code' : VERB.test(text) || namesFailure(text) ? 'fixed' : 'word';
}

/** Errors share most of their words, and so they share those tokens. */
const byPiece = new Map<string, Token>();

function toToken(piece: string, kept: Token[]): Token {
  const followsSpace = piece.startsWith(' ');
  const text = followsSpace ? piece.slice(1) : piece;
  const standsFor = text.charCodeAt(0) >= PLACEHOLDERS.first && kept[text.charCodeAt(0) - PLACEHOLDERS.first];
  if (standsFor) return { type: standsFor.type, key: standsFor.key, text: standsFor.text, followsSpace };
  const type = classify(text);
  const token = { type, key: type === 'mark' ? '*' : text, text, followsSpace };
  if (byPiece.size === MOST_SHARED) byPiece.clear();
  byPiece.set(piece, token);
  return token;
}

/** Splits a masked message. `kept` has the tokens that its placeholders stand for. */
export function tokenize(message: string, kept: Token[]): Token[] {
  const text = message.includes('>.') ? message.replace(EXTENSION, '') : message;
  const tokens = text.match(PIECE)?.map((piece) => byPiece.get(piece) ?? toToken(piece, kept)) ?? [];
  if (tokens.length <= MOST_TOKENS) return tokens;
  // A reason is at the start or the end, so the middle need not be learned from.
  const middle = tokens.slice(MOST_TOKENS / 2, 1 - MOST_TOKENS / 2);
  const followsSpace = middle[0]?.followsSpace ?? false;
  const joined: Token = { type: 'fixed', key: joinKeys(middle), text: joinText(middle), followsSpace };
  return tokens.toSpliced(MOST_TOKENS / 2, middle.length, joined);
}

export const joinKeys = (tokens: Token[]) => tokens.map(({ key }) => key).join(' ');

export const joinText = (tokens: Token[]) =>
  tokens.map(({ text, followsSpace }, index) => (followsSpace && index > 0 ? ` ${text}` : text)).join('');
