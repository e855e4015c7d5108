import fc from "fast-check";
import { afterAll, vi } from "vitest";

// Property tests repeat exactly; FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1) });

// Files share their modules. One that a screen is still loading when its file ends would stay broken for the next files.
afterAll(() => vi.dynamicImportSettled());
