/** Reads one of the server's JSON routes. Rejects with words fit to show a player. */
export async function callApi<Answer>(url: string): Promise<Answer> {
  const response = await fetch(url).catch(() => null);
  if (!response) throw new Error("The server cannot be reached. Check your connection, and try again.");
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error?.message ?? `The server's answer could not be read (status ${response.status}).`);
}
