declare module "edmonds-blossom-fixed/app/blossom.js" {
  /** A matching of the greatest weight: for each vertex its mate, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs: boolean): number[];
}
