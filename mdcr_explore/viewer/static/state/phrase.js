// A phrase that the resolver has been asked about, and its answer once that arrives.

import { messageOf } from "../wording.js";

/** @import { PhraseQuestion, Resolution } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */

export class TriedPhrase {
  /** @type {Resolution | null} */
  resolution = null;
  /** @type {string | null} */
  failure = null;
  #key;

  /**
   * @param {Source} source
   * @param {PhraseQuestion} question
   * @param {() => void} onSettled
   */
  constructor(source, question, onSettled) {
    this.#key = JSON.stringify(question);
    source
      .resolve(question)
      .then(
        (resolution) => Object.assign(this, { resolution }),
        (error) => Object.assign(this, { failure: messageOf(error) }),
      )
      .then(onSettled);
  }

  /** @param {PhraseQuestion} question */
  asks(question) {
    return this.#key === JSON.stringify(question);
  }
}
