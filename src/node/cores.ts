import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { quietly } from "./system-errors.js";

/**
 * How many cores this process may keep busy. Node 20 ignores a container's CPU limit, which Linux keeps in its
 * cgroups.
 */
export function usableCores(root = "/", cores = availableParallelism()): number {
  const read = (...path: string[]): string => quietly(() => readFileSync(join(root, ...path), "utf8")) ?? "";
  // In cgroup v2 the line names no controller. In v1 the line that matters is the one for `cpu`.
  const groups = [...read("proc/self/cgroup").matchAll(/^\d+:(?:|(?:.*,)?cpu(?:,.*)?):(.*)$/gm)];
  // A limit on any group above ours holds for ours too.
  const folders = groups.flatMap(([, group = ""]) =>
    group.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/")),
  );
  const limits = folders.flatMap((folder) => [
    read("sys/fs/cgroup", folder, "cpu.max").split(" "),
    ["cpu.cfs_quota_us", "cpu.cfs_period_us"].map((name) => read("sys/fs/cgroup/cpu", folder, name)),
  ]);
  // An unlimited quota is written as `max` or as -1, and the filter drops both.
  const shares = limits.map(([quota, period]) => Number(quota) / Number(period)).filter((share) => share > 0);
  return Math.max(1, Math.floor(Math.min(cores, ...shares)));
}
