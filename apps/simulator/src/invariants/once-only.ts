import type { RequestNews } from "@shadowdrop/client";
import type { LoggedEvent } from "@shadowdrop/protocol";
import type { Run } from "../run/run";

/** No request is carried out twice, and what a page says became of a message is what did. */
export class OnceOnly {
  private readonly receipts = new Set<string>();
  private readonly said = new Set<string>();
  private readonly refused = new Set<string>();

  constructor(private readonly run: Run) {}

  stored(event: LoggedEvent): void {
    const receipt = event.receipt && JSON.stringify(event.receipt);
    if (receipt && this.receipts.has(receipt)) this.run.violate("Once only", `${receipt} was granted twice`);
    if (receipt) this.receipts.add(receipt);
    if (event.type !== "said" || event.member === "") return;
    const message = `${event.member}: ${event.text}`;
    if (this.said.has(message)) this.run.violate("Once only", `"${message}" was said twice`);
    if (this.refused.has(message)) this.run.violate("Once only", `"${message}" was said after it had failed`);
    this.said.add(message);
  }

  /** A guest's messages must all differ. */
  told(member: string, news: RequestNews): void {
    if (news.is === "pending" || news.request.type !== "say") return;
    const message = `${member}: ${news.request.text}`;
    if (news.is === "failed") this.refused.add(message);
    if (this.said.has(message) !== (news.is === "done"))
      this.run.violate("Once only", `"${message}" was wrongly shown as ${news.is}`);
  }
}
