import { expect, test } from "vitest";
import { DOCUMENTS } from "./documents";

test.each(Object.keys(DOCUMENTS))(
  "schemas/%s is what the code generates; if not, run `npm run schemas`",
  async (name) => {
    await expect(`${JSON.stringify(DOCUMENTS[name], null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}`);
  },
);
