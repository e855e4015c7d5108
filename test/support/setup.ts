import fc from "fast-check";

// Property tests repeat exactly; FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1) });
