import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function ReplayPage({ page }: PageProps<"replay">): VNode {
  return <Frame>{page.kind}</Frame>;
}
