// Every worker of the class page runs this script. Its first message says which kind it is.
import { type Opening, serveBox } from "./box_worker";
import { type DeskOpening, serveDesk } from "./desk_worker";

self.onmessage = ({ data }: MessageEvent<Opening | DeskOpening>): Promise<void> =>
  ("files" in data ? serveBox(data) : serveDesk(data)).catch(reportError);
