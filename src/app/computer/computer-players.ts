export { AUTOPILOT } from "../../autopilot/driver.js";
export { rivalDriver } from "../../autopilot/rivals/rivals.js";
export { AutopilotPar } from "./autopilot-par.js";
