// Writes both pages to dist/.
import "./build_page";
import "./build_class";
