// A scene is what a view wants on the screen, as plain data. screen.js draws it.

import { isSameCell, playerAfter } from "./rules.js";

/** @import { Cell, Disc, Explanation, Plan, Player, Rules } from "../../wasm/types/index.js" */

/**
 * @typedef {object} Scene
 * @property {string} status
 * @property {Player} [side] whose disc stands beside the status
 * @property {Picture} [picture]
 * @property {string} [heading] of the card
 * @property {string} [words] on the card
 * @property {string} [detail] in small print on the card
 * @property {Record<string, Control>} controls by the ids of their elements. A button that is left out is disabled
 */

/**
 * @typedef {object} Control
 * @property {boolean} [enabled]
 * @property {string} [label] in place of the one in index.html
 * @property {boolean} [pressed]
 * @property {boolean} [primary]
 */

/**
 * @typedef {object} Picture
 * @property {Rules} rules
 * @property {Disc[]} discs
 * @property {Cell[]} [winning]
 * @property {Note[]} [notes]
 * @property {Disc[]} [ghosts] discs that are not in the game: planned, tried or not yet confirmed
 * @property {Cell[]} [leaving] discs that are being taken back
 * @property {Cell[]} [numbered] cells to label 1, 2, 3 and so on
 * @property {Cell[]} [targets] where a line would be completed
 * @property {Cell[]} [ringed] the discs that make such a line
 * @property {Disc[]} [claims] the cells that a waiting player must take
 * @property {Cell} [blamed] the disc of a mistake
 */

/**
 * The mark above a column. `short` is drawn, `text` is its tooltip and is read aloud, and `style` is its CSS classes.
 * @typedef {object} Note
 * @property {number} column
 * @property {string} short
 * @property {string} text
 * @property {string} style
 */

/**
 * @param {number} column
 * @returns {Note}
 */
export function bestNote(column) {
  return { column, short: "✓", text: "best", style: "win best" };
}

/**
 * @param {number} column
 * @param {string} text
 * @returns {Note}
 */
export function wrongNote(column, text) {
  return { column, short: "✕", text, style: "loss" };
}

/**
 * Adds a plan to a picture: its drops numbered, the cells of its finish, and its claims.
 * @param {Picture} picture
 * @param {Plan} plan
 * @param {number} planStart how many discs come before its first drop
 * @returns {Picture}
 */
export function withPlan(picture, plan, planStart) {
  const drops = plan.drops.map((cell, index) => ({ ...cell, player: playerAfter(picture.rules, planStart + index) }));
  /** @param {Cell} cell */
  const isEmpty = (cell) => !picture.discs.some((disc) => isSameCell(disc, cell));
  return {
    ...picture,
    ghosts: drops.filter(isEmpty),
    numbered: plan.drops,
    targets: plan.cells.filter(isEmpty),
    claims: plan.claims?.filter(isEmpty).map((cell) => ({ ...cell, player: plan.player })),
  };
}

/**
 * Adds the cells that an explanation speaks of. This is for a drop that has no plan.
 * @param {Picture} picture
 * @param {Explanation} why
 * @returns {Picture}
 */
export function withReason(picture, why) {
  const cells = why.cells.length > 0 ? why.cells : (why.themes?.[0]?.cells ?? []);
  const ringed = why.discs ?? [];
  const targets = cells.filter((cell) => !ringed.some((disc) => isSameCell(disc, cell)));
  return { ...picture, targets, ringed };
}
