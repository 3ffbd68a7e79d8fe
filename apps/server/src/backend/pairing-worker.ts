import { parentPort, workerData } from "node:worker_threads";
import { pairSwiss, type SwissJob } from "@shadowdrop/tournament";

parentPort?.postMessage(pairSwiss(...(workerData as SwissJob)));
