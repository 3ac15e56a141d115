// Writes the arguments of GTP commands, and reads the JSON of their replies.

/** @import { Replies } from './replies.js' */

/**
 * Spells any text as one argument of `comment` or `tag`.
 * @param {string} text
 */
export function spell(text) {
  const inHex = (/** @type {string} */ c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `"${text.replace(/[^!-\uffff]|["#\\\x7f]/g, inHex)}"`;
}

/**
 * Takes out what a quoted argument cannot hold.
 * @param {string} words
 */
export const tidy = (words) => words.replace(/["\p{Cc}]/gu, ' ').trim();

/** @param {string} words */
export const quote = (words) => `"${tidy(words)}"`;

/**
 * The objects of one type in a reply. A reply that ends with an error throws it.
 * @template {keyof Replies} Type
 * @param {Type} type
 * @param {string} reply
 * @returns {Replies[Type][]}
 */
export function all(type, reply) {
  const objects = reply.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  if (objects.at(-1)?.type === 'error') {
    throw new Error(objects.at(-1).message);
  }
  return objects.filter((object) => object.type === type);
}

/**
 * @template {keyof Replies} Type
 * @param {Type} type
 * @param {string} reply
 */
export const one = (type, reply) => all(type, reply)[0];

/**
 * A fault in words, without the folders that the user's files were put in.
 * @param {unknown} error
 */
export const messageOf = (error) =>
  (error instanceof Error ? error.message : String(error)).replace(
    /(^|\s)(opened|games|repertoire)\//g,
    '$1',
  );
