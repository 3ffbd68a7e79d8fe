import { t } from "../../ui/words";
import { errorText } from "./error-text";
import { replaceTabToken, tabToken } from "./tab-guest";

/** Reads one of the server's JSON routes, or posts `body` to it. Rejects with words fit to show a player. */
export async function callApi<Answer>(url: string, body?: object): Promise<Answer> {
  const token = tabToken();
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  // A post goes through even if the page is being left.
  const post = body && { method: "POST", body: JSON.stringify(body), keepalive: true };
  const response = await fetch(url, { headers, ...post }).catch(() => null);
  if (!response) throw new Error(t("The server cannot be reached. Check your connection, and try again."));
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  // It has been signed out. The server would give a browser with cookies a new one.
  if (answer?.error?.code === "badToken" && token === tabToken()) replaceTabToken();
  if (answer?.error?.message) throw new Error(await errorText(answer.error));
  throw new Error(t("The server's answer could not be read (status {status}).", { status: response.status }));
}
