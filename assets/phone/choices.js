// The squares that the guest and their team-mates have chosen and not yet confirmed. Each is kept
// under the id of the pick or the pawn that it is for.
/** @import { MateChoice } from "./types/messages.js" */
/** @import { Link } from "./link.js" */

const SHARE_MS = 70;

export class Choices {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** @type {Map<string, string>} */
    this.own = new Map();
    /** @type {Map<string, string>} What the game has been told. */
    this.shared = new Map();
    /** @type {MateChoice[]} */
    this.mates = [];
    this.shareTimer = 0;
  }

  /** @param {string | null | undefined} moveId */
  squareFor(moveId) {
    return (moveId && this.own.get(moveId)) || null;
  }

  /** @param {string | null | undefined} moveId */
  matesFor(moveId) {
    return this.mates.filter((choice) => choice.move_id === moveId);
  }

  /**
   * @param {string} moveId
   * @param {string} square
   */
  choose(moveId, square) {
    this.own.set(moveId, square);
    this.share();
  }

  /** @param {(moveId: string, square: string) => unknown} stands */
  keepOnly(stands) {
    this.own = new Map([...this.own].filter(([moveId, square]) => stands(moveId, square)));
    this.share();
  }

  /** The game forgets a phone's choices when it connects afresh. */
  reconnected() {
    this.shared = new Map();
    this.mates = [];
  }

  share() {
    this.shareTimer ||= setTimeout(() => {
      this.shareTimer = 0;
      if (!this.link.online) return;
      for (const move_id of new Set([...this.shared.keys(), ...this.own.keys()])) {
        const square = this.squareFor(move_id);
        if (square !== this.shared.get(move_id)) this.link.send({ type: "consider", move_id, square });
      }
      this.shared = new Map(this.own);
    }, SHARE_MS);
  }
}
