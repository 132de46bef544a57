// Starts the page.
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/motion.css";
import { render } from "preact";
import { quickLane } from "./engine/calls.ts";
import { App } from "./shell/App.tsx";

// The engine unpacks while the first screen is drawn.
quickLane.warmUp();
render(<App />, document.getElementById("app") ?? document.body);
