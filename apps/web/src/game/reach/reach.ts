const ANSWER_WITHIN_MS = 4000;

/** Whether the server answers at that address, even with a refusal. A proxy answers for one that is gone with 502 or above. */
export function answersAt(url: string): Promise<boolean> {
  // The service worker leaves a HEAD to the network.
  return fetch(url, { method: "HEAD", signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).then(
    ({ status }) => status < 502,
    () => false,
  );
}
