// Every test, in one browser. Each file also runs alone.
import "./frame.test.mjs";
import "./flip.test.mjs";
import "./guerra.test.mjs";
import "./solvers.test.mjs";
import "./storage.test.mjs";
