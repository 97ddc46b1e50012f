import { part } from "../chat/dom.js";
import { keepFresh } from "./live.js";

keepFresh(part(document, "queues"));
