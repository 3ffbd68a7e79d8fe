import fc from "fast-check";

// Every property is seeded, so a failure repeats. PROPERTY_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
