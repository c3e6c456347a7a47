import { render } from "preact";
import "./ui/theme.css";
import { App } from "./app";

render(<App />, document.body);
