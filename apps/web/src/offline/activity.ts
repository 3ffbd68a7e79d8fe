// Read from the document, so that no page has to load code to report it.

/** A round that is being played here, or watched. */
const ROUND = ".play.live,[data-round=true],.hall-wells";
/** A local game, even one that is paused or over, a replay, and a dialog. */
const UNSAVED = ".stopwatch,.viewer,.review,.review-wait,[data-unsaved],dialog[open]";
/** These hear of a build from the relay, and know best when to take it. */
const SELF_RELOADING = ".room,.projector,.hall";

export function isInRound(): boolean {
  return document.querySelector(ROUND) !== null;
}

/** Whether a reload would cost the player nothing. */
export function isFreeToReload(): boolean {
  const fields = [...document.querySelectorAll("input")];
  const isFilledIn = fields.some(
    (field) =>
      field.checked !== field.defaultChecked ||
      (!/checkbox|radio/.test(field.type) && field.value !== field.defaultValue),
  );
  return !isFilledIn && !document.querySelector(`${ROUND},${UNSAVED},${SELF_RELOADING}`);
}
