import { expect, test } from "vitest";
import { classFolder } from "../../test/support/class.js";
import { usableCores } from "./cores.js";

const version1 = (quota) => ({ "cpu/cpu.cfs_quota_us": `${quota}\n`, "cpu/cpu.cfs_period_us": "100000\n" });

test.each([
  ["0::/", { "cpu.max": "max 100000\n" }, 16],
  ["0::/", { "cpu.max": "250000 100000\n" }, 2],
  ["0::/", { "cpu.max": "50000 100000\n" }, 1],
  ["0::/a/b", { "a/cpu.max": "300000 100000\n", "a/b/cpu.max": "max 100000\n" }, 3],
  ["3:cpuset:/\n2:cpu,cpuacct:/docker/1", version1(400000), 4],
  ["2:cpu:/", version1(-1), 16],
  ["", {}, 16],
])("in the control group %j with %j, %i of 16 cores are usable", (group, files, cores) => {
  expect(usableCores(classFolder({ "proc/self/cgroup": `${group}\n`, "sys/fs/cgroup": files }), 16)).toBe(
    cores,
  );
});
